//! FindItOut's cards.

use std::convert::Infallible;
use std::hash::Hash;
use std::io::{Cursor, Read};
use std::sync::{Arc, LazyLock};

use image::RgbaImage;
use zip::ZipArchive;

use super::canvas::{AMBER, Canvas, MIST, NIGHT, SLATE, STEEL, TEAL, WHITE};
use super::mosaic::{self, Tile};
use super::{Album, Exhibit, album, text};
use crate::finditout::view::Place;

const WIDTH: usize = 210;
const HEIGHT: usize = 238;
const RIM: usize = 5;
const CELL: (usize, usize) = (WIDTH + 2 * RIM, HEIGHT + 2 * RIM);
const BADGE: (usize, usize) = (53, 46);
const MARGIN: usize = 10;
const NAME: f32 = 34.0;

/// A card's share of 400 KB.
const TILE_BYTES: usize = 23_000;

/// A game draws the same cards over and over. A hundred games' fit.
static TILES: LazyLock<Album<u64, Tile>> = LazyLock::new(|| album(40 << 20, 2500));

/// How many cards lie in a row, in the picture and in the buttons.
pub fn columns(cards: usize) -> usize {
    match cards {
        ..=16 => 4,
        17..=25 => 5,
        _ => 6,
    }
}

pub fn png(places: &[Place]) -> Vec<u8> {
    let tiles: Vec<_> = (1..)
        .zip(places)
        .map(|(number, place)| (card_tile(place), badge_tile(number, place.covered)))
        .collect();
    let cells: Vec<_> = tiles.iter().map(|(card, badge)| (&**card, &**badge)).collect();
    mosaic::png(&cells, CELL, columns(places.len()), MARGIN, NIGHT)
}

/// For a board within another picture.
pub fn board(places: &[Place], columns: usize) -> Canvas {
    let rows = places.len().div_ceil(columns);
    let mut canvas = Canvas::new(2 * MARGIN + columns * CELL.0, 2 * MARGIN + rows * CELL.1, NIGHT);
    for (index, place) in places.iter().enumerate() {
        let (x, y) = (MARGIN + index % columns * CELL.0, MARGIN + index / columns * CELL.1);
        canvas.paste(&card(place), x, y);
        canvas.paste(&badge(index + 1, place.covered), x, y);
    }
    canvas
}

pub fn exhibits(exhibits: &[Exhibit]) -> Canvas {
    let (gap, top, width) = (45, 76, 555);
    let left = (width + gap - exhibits.len() * (WIDTH + gap)) / 2;
    let mut canvas = Canvas::new(width, top + HEIGHT + 30, NIGHT);
    for (index, Exhibit { card, caption, starred }) in exhibits.iter().enumerate() {
        let x = left + index * (WIDTH + gap);
        let middle = (x + WIDTH / 2) as f32;
        if let Some(card) = card.clone() {
            canvas.paste(&face(&Place { card, covered: false, mine: *starred }), x, top);
        } else {
            canvas.rounded((x as f32, top as f32), (WIDTH as f32, HEIGHT as f32), 18.0, SLATE);
            canvas.text("?", (middle, (top + HEIGHT / 2) as f32), 120.0, 200.0, AMBER);
        }
        canvas.text(caption, (middle, 42.0), 28.0, 240.0, if *starred { AMBER } else { MIST });
    }
    canvas
}

fn card_tile(place: &Place) -> Arc<Tile> {
    kept(place, || {
        let card = card(place);
        // A busy picture takes more bytes, and hides more smoothing.
        let tile = Some(Tile::new(&card, BADGE, 5)).filter(|tile| tile.size() <= TILE_BYTES);
        tile.unwrap_or_else(|| Tile::new(&card, BADGE, 10))
    })
}

fn badge_tile(number: usize, covered: bool) -> Arc<Tile> {
    kept(&(number, covered), || Tile::new(&badge(number, covered), (0, 0), 0))
}

fn kept(what: &impl Hash, draw: impl FnOnce() -> Tile) -> Arc<Tile> {
    let Ok(tile) = TILES.get_or_insert_with(&super::digest(what), || Ok::<_, Infallible>(Arc::new(draw())));
    tile
}

/// A face in its rim, with room for a number. That is drawn apart, as each player has their own.
fn card(place: &Place) -> Canvas {
    let mut canvas = Canvas::new(CELL.0, CELL.1, NIGHT);
    canvas.paste(&face(place), RIM, RIM);
    canvas.rounded((-20.0, -20.0), (77.0, 77.0), 20.0, NIGHT);
    canvas
}

fn badge(number: usize, covered: bool) -> Canvas {
    let mut canvas = Canvas::new(BADGE.0, BADGE.1, NIGHT);
    canvas.text(&number.to_string(), (28.0, 29.0), 36.0, 44.0, if covered { MIST } else { TEAL });
    canvas
}

fn face(place: &Place) -> Canvas {
    let (width, height) = (WIDTH as f32, HEIGHT as f32);
    let (paper, ink) = if place.covered { (SLATE, MIST) } else { (WHITE, NIGHT) };
    let mut canvas = Canvas::new(WIDTH, HEIGHT, NIGHT);
    if place.mine {
        canvas.rounded((0.0, 0.0), (width, height), 18.0, AMBER);
        canvas.rounded((7.0, 7.0), (width - 14.0, height - 14.0), 12.0, paper);
    } else {
        canvas.rounded((0.0, 0.0), (width, height), 18.0, paper);
    }
    let uploaded =
        place.card.art.as_ref().and_then(|png| Some(image::load_from_memory(png).ok()?.into_rgba8()));
    if let Some(picture) = uploaded.or_else(|| picture(&place.card.picture)) {
        let left = (WIDTH as i32 - picture.width() as i32) / 2;
        for (x, y, &image::Rgba([red, green, blue, alpha])) in picture.enumerate_pixels() {
            let (colour, alpha) =
                if place.covered { ([green; 3], alpha / 7) } else { ([red, green, blue], alpha) };
            canvas.blend(left + x as i32, 8 + y as i32, colour, alpha);
        }
    }
    if place.covered {
        canvas.line(&[(65.0, 58.0), (145.0, 138.0)], 12.0, STEEL);
        canvas.line(&[(145.0, 58.0), (65.0, 138.0)], 12.0, STEEL);
    }
    if place.mine {
        canvas.circle((width - 27.0, 27.0), 27.0, AMBER);
        canvas.star((width - 27.0, 28.0), 20.0, NIGHT);
    }
    let (name, room) = (place.card.name.as_str(), width - 20.0);
    match halves(name).filter(|_| text::width(name, 25.0) > room) {
        Some((first, second)) => {
            canvas.text(first, (width / 2.0, 193.0), 25.0, room, ink);
            canvas.text(second, (width / 2.0, 217.0), 25.0, room, ink);
        }
        None => canvas.text(name, (width / 2.0, 206.0), NAME, room, ink),
    }
    canvas
}

/// A name broken at the space nearest its middle.
fn halves(name: &str) -> Option<(&str, &str)> {
    let (at, _) = name.match_indices(' ').min_by_key(|(at, _)| at.abs_diff(name.len() / 2))?;
    Some((&name[..at], &name[at + 1..]))
}

/// `None` for a picture that a newer deck has dropped: its card is then only a name.
pub fn picture(name: &str) -> Option<RgbaImage> {
    static PICTURES: LazyLock<Option<ZipArchive<Cursor<&[u8]>>>> = LazyLock::new(|| {
        ZipArchive::new(Cursor::new(include_bytes!("../../decks/everyday/pictures.zip").as_slice())).ok()
    });
    let mut bytes = Vec::new();
    PICTURES.clone()?.by_name(name).ok()?.read_to_end(&mut bytes).ok()?;
    Some(image::load_from_memory(&bytes).ok()?.into_rgba8())
}
