//! A view goes in; a PNG and its alt text come out.

mod artwork;
mod bars;
mod board;
mod cache;
mod canvas;
mod deflate;
mod fonts;
mod grid;
mod help;
mod histogram;
mod mosaic;
pub mod plot;
mod podium;
mod profile;
mod shapes;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

pub use self::artwork::{picture, picture_file, picture_number};
pub use self::bars::Bar;
pub use self::cache::{PictureCache, picture_cache};
pub use self::fonts::can_draw;
pub use self::histogram::Histogram;
pub use self::profile::ProfilePicture;
use crate::finditout::deal::Card;
use crate::finditout::view::Place;
use crate::locale::{Locale, say};
use crate::magicword::grid::SIDE;
use crate::magicword::puzzle::Tile;

/// Discord's limit on alt text.
const MAX_ALT_CHARS: usize = 1024;

/// All that a picture shows.
#[derive(Clone, Debug, Hash)]
pub enum Figure {
    Board(Vec<Place>),
    Cards(Vec<CaptionedCard>),
    Profile(ProfilePicture),
    Histogram(Histogram),
    /// A move of each game, for a newcomer.
    Help {
        tiles: Vec<Tile>,
        path: Vec<usize>,
        places: Vec<Place>,
        captions: [String; 2],
    },
    /// A grid, with one word's path if that is not empty.
    Grid {
        tiles: Vec<Tile>,
        path: Vec<usize>,
    },
    /// The same, above the built-in deck's pictures of up to three clues.
    GridWithClues {
        tiles: Vec<Tile>,
        path: Vec<usize>,
        pictures: Vec<String>,
    },
    /// Up to three names with their scores, the winner first.
    Podium(Vec<(String, i64)>),
    Bars {
        title: String,
        bars: Vec<Bar>,
    },
}

/// A card under a caption. `None` lies face down.
#[derive(Clone, Debug, Hash)]
pub struct CaptionedCard {
    pub card: Option<Card>,
    pub caption: String,
    pub starred: bool,
}

impl Figure {
    pub fn png(&self) -> Vec<u8> {
        match self {
            Self::Board(places) => return board::png(places),
            Self::Cards(cards) => board::captioned(cards),
            Self::Profile(profile) => profile.draw(),
            Self::Histogram(histogram) => histogram.draw(),
            Self::Help { tiles, path, places, captions } => {
                help::help(&[grid::grid(tiles, path), board::board(places, 2)], captions)
            }
            Self::Grid { tiles, path } => grid::grid(tiles, path),
            Self::GridWithClues { tiles, path, pictures } => {
                board::numbered_below(&grid::grid(tiles, path), pictures)
            }
            Self::Podium(winners) => podium::podium(winners),
            Self::Bars { title, bars } => bars::bars(title, bars),
        }
        .png()
    }

    /// A hash of the content, so that a picture which a message already has is not uploaded again.
    pub fn file_name(&self) -> String {
        format!("{:016x}.png", digest(self))
    }

    pub fn alt(&self, locale: Locale) -> String {
        let text = match self {
            Self::Board(places) => {
                let card = |(number, place): (usize, &Place)| {
                    say!(
                        locale,
                        "alt-card",
                        number = number,
                        name = place.card.name.as_str(),
                        covered = u8::from(place.covered)
                    )
                };
                say!(locale, "alt-board", cards = (1..).zip(places).map(card).collect::<Vec<_>>().join(", "))
            }
            Self::Cards(cards) => {
                let shown = cards
                    .iter()
                    .filter_map(|shown| Some(format!("{}: {}", shown.caption, shown.card.as_ref()?.name)));
                shown.collect::<Vec<_>>().join(". ")
            }
            Self::Profile(profile) => profile.alt(),
            Self::Histogram(Histogram { title, score, caption, .. }) => {
                format!("{title}: {score}. {caption}")
            }
            Self::Bars { title, bars } => {
                let bars: Vec<_> = bars.iter().map(|bar| format!("{} {}%", bar.label, bar.percent)).collect();
                format!("{title}: {}", bars.join(", "))
            }
            Self::Help { captions: [word, exchange], .. } => {
                say!(locale, "alt-help", word = word.as_str(), exchange = exchange.as_str())
            }
            Self::Podium(winners) => {
                let step =
                    |(place, (name, score)): (usize, &(String, i64))| format!("{place}. {name}, {score}");
                say!(
                    locale,
                    "alt-podium",
                    winners = (1..).zip(winners).map(step).collect::<Vec<_>>().join("; ")
                )
            }
            Self::Grid { tiles, .. } | Self::GridWithClues { tiles, .. } => {
                say!(locale, "alt-grid", rows = rows(tiles).join(" / "))
            }
        };
        text.chars().take(MAX_ALT_CHARS).collect()
    }
}

fn digest(content: &impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(content)
}

/// A grid as text: four lines, with tiles between spaces.
pub fn rows(tiles: &[Tile]) -> Vec<String> {
    let width = |tile: &Tile| crate::text::folding::letters(&tile.label).count();
    let padded = |(cell, tile): (usize, &Tile)| {
        let widest = tiles.iter().skip(cell % SIDE).step_by(SIDE).map(width).max().unwrap_or(1);
        tile.label.clone() + &" ".repeat(widest - width(tile))
    };
    let cells: Vec<_> = tiles.iter().enumerate().map(padded).collect();
    cells.chunks(SIDE).map(|row| row.join(" ").trim_end().to_owned()).collect()
}

/// Loads the fonts, so that the first picture is as quick as the rest.
pub fn warm_up() {
    can_draw("a");
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::finditout::deck::Deck;

    #[test]
    fn every_picture_of_the_deck_decodes() {
        for name in Deck::everyday().entries.iter().flat_map(|entry| &entry.pictures) {
            assert!(picture(name).is_some(), "{name}");
        }
    }

    #[test]
    fn a_card_whose_picture_is_gone_is_still_drawn() {
        let card = |name: &str| Card { name: name.into(), picture: "gone".into(), ..Card::default() };
        let png = |name| Figure::Board(vec![Place { card: card(name), covered: false, mine: false }]).png();
        assert_ne!(png("otter"), png("mole"));
    }

    #[test]
    fn a_board_from_cached_sprites_is_the_same_and_small() {
        let place = |entry| Place { card: Card::of(entry), covered: false, mine: false };
        let board = Figure::Board(Deck::everyday().entries.iter().step_by(40).take(16).map(place).collect());
        let png = board.png();
        let from_cache = board.png();
        assert!(png.iter().eq(&from_cache), "the second drawing differs");
        assert!(png.len() <= 400_000, "{} bytes", png.len());
    }

    #[test]
    fn a_board_joined_from_sprites_is_a_valid_png_like_one_drawn_whole() {
        let place =
            |(n, entry): (usize, _)| Place { card: Card::of(entry), covered: n % 3 == 1, mine: n % 5 == 2 };
        for cards in [0, 7, 16, 32] {
            let places: Vec<_> =
                Deck::everyday().entries.iter().step_by(23).take(cards).enumerate().map(place).collect();
            let (joined, whole) =
                (pixels(board::png(&places)), pixels(board::board(&places, board::columns(cards)).png()));
            assert_eq!((joined.len(), &joined[..9]), (whole.len(), &whole[..9]));
            assert!(
                joined.iter().zip(whole).all(|(joined, whole)| joined.abs_diff(whole) <= 10),
                "{cards} cards"
            );
        }
    }

    fn pixels(png: Vec<u8>) -> Vec<u8> {
        let mut options = png::DecodeOptions::default();
        options.set_ignore_checksums(false);
        let mut reader =
            png::Decoder::new_with_options(std::io::Cursor::new(png), options).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut pixels).and_then(|_| reader.finish()).unwrap();
        pixels
    }

    #[test]
    fn a_card_s_number_hides_none_of_its_picture() {
        let mut red = std::io::Cursor::new(Vec::new());
        let picture = image::RgbaImage::from_pixel(176, 176, image::Rgba([255, 0, 0, 255]));
        picture.write_to(&mut red, image::ImageFormat::Png).unwrap();
        let card = Card { uploaded_picture: Some(red.into_inner().into()), ..Card::default() };
        let board = board::board(&[Place { card, covered: false, mine: false }], 1).png();
        let board = image::load_from_memory(&board).unwrap().into_rgb8();
        assert_eq!(
            board.pixels().filter(|pixel| pixel.0 == [255, 0, 0]).count(),
            board::PICTURE.pow(2) as usize
        );
    }

    #[test]
    fn the_bundled_fonts_cover_the_promised_scripts() {
        for letter in ["İ", "Ñ", "Σ", "Ё", "ש", "ع", "कि", "क्षे"] {
            assert!(can_draw(letter), "{letter}");
        }
        assert!(!can_draw("\u{10fffd}"));
    }

    #[test]
    fn text_grids_keep_their_columns() {
        let tiles: Vec<_> = "A QU C D E F G H I J K L M N O P"
            .split(' ')
            .map(|label| Tile { label: label.into(), value: 1 })
            .collect();
        assert_eq!(rows(&tiles), ["A QU C D", "E F  G H", "I J  K L", "M N  O P"]);
    }
}
