//! FindItOut's cards.

use std::io::{Cursor, Read};
use std::sync::LazyLock;

use image::RgbaImage;
use zip::ZipArchive;

use super::canvas::{AMBER, Canvas, MIST, NIGHT, SLATE, STEEL, TEAL, WHITE};
use super::{Album, Exhibit, album, text};
use crate::finditout::view::Place;

const WIDTH: usize = 210;
const HEIGHT: usize = 238;
const GAP: usize = 10;
const MARGIN: usize = 15;
const NAME: f32 = 34.0;

/// A face's share of 400 KB.
const FACE_BYTES: usize = 22_000;

/// Faces are the slow part of a board, and a game draws the same ones over and over. A hundred games' fit.
static FACES: LazyLock<Album<u64>> = LazyLock::new(|| album(32 << 20, 1500));

/// How many cards lie in a row, in the picture and in the buttons.
pub fn columns(cards: usize) -> usize {
    match cards {
        ..=16 => 4,
        17..=25 => 5,
        _ => 6,
    }
}

pub fn board(places: &[Place], columns: usize) -> Canvas {
    let span = |count: usize, size| 2 * MARGIN + count * (size + GAP) - GAP;
    let mut canvas = Canvas::new(span(columns, WIDTH), span(places.len().div_ceil(columns), HEIGHT), NIGHT);
    for (index, place) in places.iter().enumerate() {
        let (x, y) = (MARGIN + index % columns * (WIDTH + GAP), MARGIN + index / columns * (HEIGHT + GAP));
        canvas.paste(&cached_face(place), x, y);
        let badge = (x as f32 + 25.0, y as f32 + 25.0);
        canvas.circle(badge, 28.0, NIGHT);
        canvas.text(&(index + 1).to_string(), badge, 36.0, 46.0, if place.covered { MIST } else { TEAL });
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
            canvas.paste(&cached_face(&Place { card, covered: false, mine: *starred }), x, top);
        } else {
            canvas.rounded((x as f32, top as f32), (WIDTH as f32, HEIGHT as f32), 18.0, SLATE);
            canvas.text("?", (middle, (top + HEIGHT / 2) as f32), 120.0, 200.0, AMBER);
        }
        canvas.text(caption, (middle, 42.0), 28.0, 240.0, if *starred { AMBER } else { MIST });
    }
    canvas
}

fn cached_face(place: &Place) -> Canvas {
    let key = super::digest(place);
    FACES.get(&key).and_then(|png| Canvas::unpacked(&png)).unwrap_or_else(|| {
        let face = face(place);
        FACES.insert(key, face.packed().into());
        face
    })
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
    // A busy picture takes more bytes, and hides more smoothing.
    Some(canvas.smoothed(5))
        .filter(|face| face.png().len() <= FACE_BYTES)
        .unwrap_or_else(|| canvas.smoothed(10))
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
