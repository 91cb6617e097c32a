//! A finished round's words, grouped by root, to learn from.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use super::attempt::Attempt;
use super::lexicon::Rank;
use super::puzzle::{Analysis, Puzzle, Tile};

#[derive(Clone, Debug, Serialize)]
pub struct Lesson {
    pub lexicon: String,
    pub tiles: Vec<Tile>,
    /// Whether others can still play the grid, so that only found words are listed.
    pub sealed: bool,
    /// Common roots first; within a rank, those with a found word, and then by points.
    pub families: Vec<Family>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Family {
    pub link: Option<String>,
    /// Never empty. The commonest comes first.
    pub members: Vec<Member>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Member {
    /// Its place among the puzzle's words.
    pub index: usize,
    pub analysis: Analysis,
    pub rank: Rank,
    pub points: u32,
    pub found: bool,
    pub path: Vec<usize>,
}

impl Lesson {
    /// Lists obscure words only if they were found. A `sealed` grid lists only found words.
    pub fn new(puzzle: &Puzzle, attempt: &Attempt, sealed: bool) -> Self {
        let mut by_root = BTreeMap::<_, Vec<Member>>::new();
        for (index, word) in puzzle.words.iter().enumerate() {
            let find = attempt.found().iter().find(|find| find.text == word.text);
            if find.is_some() || !sealed && word.rank != Rank::Obscure {
                let as_found =
                    word.analyses.iter().find(|analysis| find.is_some_and(|find| find.form == analysis.form));
                let analysis = as_found.unwrap_or(&word.analyses[0]).clone();
                let (points, path) = (word.points.total(), puzzle.grid.path(&word.text).unwrap_or_default());
                let family = by_root.entry(puzzle.root_key(&analysis)).or_default();
                family.push(Member { index, analysis, rank: word.rank, points, found: find.is_some(), path });
            }
        }
        let family = |mut members: Vec<Member>| {
            members.sort_by_key(|member| (member.rank, member.points));
            Family { link: puzzle.link(&members[0].analysis), members }
        };
        let mut families: Vec<_> = by_root.into_values().map(family).collect();
        families.sort_by_key(|Family { members, .. }| {
            (
                members[0].rank,
                members.iter().all(|member| !member.found),
                Reverse(members.iter().map(|member| member.points).max()),
            )
        });
        Self { lexicon: puzzle.lexicon.clone(), tiles: puzzle.tiles(), sealed, families }
    }

    pub fn member(&self, index: usize) -> Option<&Member> {
        self.families.iter().flat_map(|family| &family.members).find(|member| member.index == index)
    }
}
