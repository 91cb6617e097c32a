//! The 4x4 grid.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::text::folding::letters;

pub const SIDE: usize = 4;
pub const CELLS: usize = SIDE * SIDE;

/// For each cell, the cells that touch it, as bits.
pub const NEIGHBOURS: [u16; CELLS] = {
    let mut neighbours = [0; CELLS];
    let mut pair = 0;
    while pair < CELLS * CELLS {
        let (a, b) = (pair / CELLS, pair % CELLS);
        if a != b && (a / SIDE).abs_diff(b / SIDE) <= 1 && (a % SIDE).abs_diff(b % SIDE) <= 1 {
            neighbours[a] |= 1 << b;
        }
        pair += 1;
    }
    neighbours
};

/// The cells whose bits are set.
pub fn cells(mut bits: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(cell)
    })
}

/// Sixteen folded tiles, row by row. Written as `pers/latg/sine/te[qu]s`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Grid(pub [String; CELLS]);

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{0:?} is not a grid: write four rows of four tiles, such as pers/latg/sine/te[qu]s")]
pub struct NotAGrid(String);

impl Grid {
    /// Finds cells that make a folded word, each touching the one before and none used twice.
    pub fn path(&self, word: &str) -> Option<Vec<usize>> {
        let tiles = self.0.each_ref().map(|tile| letters(tile).collect::<Vec<_>>());
        let mut path = Vec::new();
        let word: Vec<_> = letters(word).collect();
        let spellable = word.iter().all(|letter| tiles.iter().any(|tile| tile.contains(letter)));
        (spellable && trace(&tiles, &word, u16::MAX, 0, &mut path)).then_some(path)
    }

    /// The text of every straight line of two tiles or more, in every direction.
    pub fn lines(&self) -> impl Iterator<Item = String> {
        let rays = (0..CELLS).flat_map(|from| cells(NEIGHBOURS[from]).map(move |next| (from, next)));
        rays.flat_map(move |(from, next)| {
            let onward = move |&(a, b): &(usize, usize)| {
                let c = (2 * b).checked_sub(a).filter(|&c| c < CELLS && NEIGHBOURS[b] >> c & 1 == 1)?;
                Some((b, c))
            };
            std::iter::successors(Some((from, next)), onward).scan(self.0[from].clone(), |text, (_, cell)| {
                text.push_str(&self.0[cell]);
                Some(text.clone())
            })
        })
    }

    /// A key that a grid shares with its rotations and mirror images, which all hold the same words.
    pub fn signature(&self) -> String {
        let images = (0..8).map(|symmetry| {
            let flip = |bit: u8, at| if symmetry & bit == 0 { at } else { SIDE - 1 - at };
            Self(std::array::from_fn(|cell| {
                let (row, column) = (flip(1, cell / SIDE), flip(2, cell % SIDE));
                self.0[if symmetry & 4 == 0 { row * SIDE + column } else { column * SIDE + row }].clone()
            }))
        });
        images.map(|image| image.to_string()).min().unwrap_or_default()
    }
}

fn trace(tiles: &[Vec<&str>; CELLS], rest: &[&str], near: u16, used: u16, path: &mut Vec<usize>) -> bool {
    rest.is_empty()
        || cells(near & !used).any(|cell| {
            let Some(rest) = rest.strip_prefix(tiles[cell].as_slice()) else { return false };
            path.push(cell);
            let found = trace(tiles, rest, NEIGHBOURS[cell], used | 1 << cell, path);
            if !found {
                path.pop();
            }
            found
        })
}

impl FromStr for Grid {
    type Err = NotAGrid;

    fn from_str(text: &str) -> Result<Self, NotAGrid> {
        let rows: Option<Vec<_>> = text.trim().split('/').map(parse_row).collect();
        let tiles = rows.and_then(|rows| rows.into_iter().flatten().collect::<Vec<_>>().try_into().ok());
        tiles.map(Self).ok_or_else(|| NotAGrid(text.chars().take(80).collect()))
    }
}

fn parse_row(mut text: &str) -> Option<[String; SIDE]> {
    let mut tiles = Vec::with_capacity(SIDE);
    while let Some(letter) = letters(text).next() {
        let (tile, rest) = match text.strip_prefix('[') {
            Some(bracketed) => bracketed.split_once(']').filter(|(tile, _)| !tile.is_empty())?,
            None => text.split_at(letter.len()),
        };
        tiles.push(tile.to_owned());
        text = rest;
    }
    tiles.try_into().ok()
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (cell, tile) in self.0.iter().enumerate() {
            if cell > 0 && cell % SIDE == 0 {
                f.write_str("/")?;
            }
            // A letter that would merge with the next one, as a half consonant does, needs brackets too.
            let is_plain = letters(&tile.repeat(2)).count() == 2 && letters(tile).count() == 1;
            if is_plain { f.write_str(tile)? } else { write!(f, "[{tile}]")? }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grid(text: &str) -> Grid {
        text.parse().unwrap()
    }

    #[test]
    fn grids_read_back_as_written() {
        for text in ["pers/latg/sine/te[qu]s", "किताबेंक/[क्]षमल/abcd/éñßø"] {
            assert_eq!(grid(text).to_string(), text);
        }
        for text in
            ["", "abc/defg/hijk/lmnop", "abcd/efgh/ijkl", "abcd/efgh/ijkl/mno[", "abcd/efgh/ijkl/mno[]"]
        {
            assert!(text.parse::<Grid>().is_err(), "{text}");
        }
    }

    #[test]
    fn a_path_joins_neighbours_and_never_reuses_a_cell() {
        let grid = grid("cats/xxxx/[qu]itx/qxxx");
        assert_eq!(grid.path("cats"), Some(vec![0, 1, 2, 3]));
        assert_eq!(grid.path("quit"), Some(vec![8, 9, 10]));
        assert_eq!([grid.path("cast"), grid.path("tat"), grid.path("uit")], [None, None, None]);
    }

    #[test]
    fn lines_run_straight_in_all_directions() {
        let lines: Vec<_> = grid("abcd/efgh/ijkl/mnop").lines().collect();
        for line in ["abcd", "dcb", "aeim", "afkp", "mjgd", "bgl", "ifc"] {
            assert!(lines.iter().any(|found| found == line), "{line}");
        }
        assert!(!lines.iter().any(|line| line == "cde" || line == "abf" || line == "bei"));
    }

    #[test]
    fn a_rotated_grid_has_the_same_signature() {
        assert_eq!(grid("miea/njfb/okgc/plhd").signature(), "abcd/efgh/ijkl/mnop");
    }
}
