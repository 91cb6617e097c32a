//! FindItOut's cards.

use std::convert::Infallible;
use std::hash::Hash;
use std::sync::{Arc, LazyLock};

use image::DynamicImage;
use image::imageops::FilterType;

use super::artwork::picture;
use super::canvas::{AMBER, Canvas, MIST, NIGHT, SLATE, STEEL, TEAL, WHITE};
use super::mosaic::{self, Sprite};
use super::{CaptionedCard, PictureCache, fonts, picture_cache};
use crate::finditout::deal::Card;
use crate::finditout::view::Place;

const WIDTH: usize = 210;
const HEIGHT: usize = 238;
const BORDER: usize = 5;
const CELL: (usize, usize) = (WIDTH + 2 * BORDER, HEIGHT + 2 * BORDER);
const BADGE: (usize, usize) = (53, 40);
/// The side of a card's picture, which lies below its number.
pub const PICTURE: u32 = 146;
const PICTURE_TOP: i32 = 39;
const MARGIN: usize = 10;
const NAME_SIZE: f32 = 34.0;

/// The most that one card should take, so that a board of 16 stays under 400 KB.
const MAX_SPRITE_BYTES: usize = 23_000;

/// A game draws the same cards over and over. This holds those of about a hundred games.
static SPRITES: LazyLock<PictureCache<u64, Sprite>> = LazyLock::new(|| picture_cache(40 << 20, 2500));

/// How many cards lie in a row.
pub fn columns(cards: usize) -> usize {
    match cards {
        ..=16 => 4,
        17..=25 => 5,
        _ => 6,
    }
}

pub fn png(places: &[Place]) -> Vec<u8> {
    let sprites: Vec<_> = (1..)
        .zip(places)
        .map(|(number, place)| (card_sprite(place), badge_sprite(number, place.covered)))
        .collect();
    let cells: Vec<_> = sprites.iter().map(|(card, badge)| (&**card, &**badge)).collect();
    mosaic::png(&cells, CELL, columns(places.len()), MARGIN, NIGHT)
}

/// Draws a board uncompressed, for use within another picture.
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

pub fn captioned(cards: &[CaptionedCard]) -> Canvas {
    let (gap, top, width) = (45, 76, 555);
    let left = (width + gap - cards.len() * (WIDTH + gap)) / 2;
    let mut canvas = Canvas::new(width, top + HEIGHT + 30, NIGHT);
    for (index, CaptionedCard { card, caption, starred }) in cards.iter().enumerate() {
        let x = left + index * (WIDTH + gap);
        let middle = (x + WIDTH / 2) as f32;
        if let Some(card) = card.clone() {
            canvas.paste(&face(&Place { card, covered: false, mine: *starred }), x, top);
        } else {
            canvas.rounded_rectangle((x as f32, top as f32), (WIDTH as f32, HEIGHT as f32), 18.0, SLATE);
            canvas.text("?", (middle, (top + HEIGHT / 2) as f32), 120.0, 200.0, AMBER);
        }
        canvas.text(caption, (middle, 42.0), 28.0, 240.0, if *starred { AMBER } else { MIST });
    }
    canvas
}

/// A row of pictures under a canvas, each with its number for a name.
pub fn numbered_below(top: &Canvas, pictures: &[String]) -> Canvas {
    let (step, mut canvas) = (WIDTH + 2, Canvas::new(top.width, top.height + HEIGHT + 12, NIGHT));
    let left = top.width.saturating_sub(pictures.len() * step) / 2;
    canvas.paste(top, 0, 0);
    for (index, picture) in pictures.iter().enumerate() {
        let card = Card { name: (index + 1).to_string(), picture: picture.clone(), ..Card::default() };
        canvas.paste(&face(&Place { card, covered: false, mine: false }), left + index * step, top.height);
    }
    canvas
}

fn card_sprite(place: &Place) -> Arc<Sprite> {
    cached(place, || {
        let card = card(place);
        // A detailed picture takes more bytes, and stronger smoothing shows less in it.
        let sprite =
            Some(Sprite::new(&card, BADGE, 5)).filter(|sprite| sprite.file_size() <= MAX_SPRITE_BYTES);
        sprite.unwrap_or_else(|| Sprite::new(&card, BADGE, 10))
    })
}

fn badge_sprite(number: usize, covered: bool) -> Arc<Sprite> {
    cached(&(number, covered), || Sprite::new(&badge(number, covered), (0, 0), 0))
}

fn cached(what: &impl Hash, draw: impl FnOnce() -> Sprite) -> Arc<Sprite> {
    let Ok(sprite) =
        SPRITES.get_or_insert_with(&super::digest(what), || Ok::<_, Infallible>(Arc::new(draw())));
    sprite
}

/// A card's face and border. Its number is drawn separately, since each player has their own order.
fn card(place: &Place) -> Canvas {
    let mut canvas = Canvas::new(CELL.0, CELL.1, NIGHT);
    canvas.paste(&face(place), BORDER, BORDER);
    canvas.rounded_rectangle((-20.0, -20.0), (77.0, 64.0), 8.0, NIGHT);
    canvas
}

fn badge(number: usize, covered: bool) -> Canvas {
    let mut canvas = Canvas::new(BADGE.0, BADGE.1, NIGHT);
    canvas.text(&number.to_string(), (28.0, 21.0), 34.0, 44.0, if covered { MIST } else { TEAL });
    canvas
}

fn face(place: &Place) -> Canvas {
    let (width, height) = (WIDTH as f32, HEIGHT as f32);
    let (background, text_colour) = if place.covered { (SLATE, MIST) } else { (WHITE, NIGHT) };
    let mut canvas = Canvas::new(WIDTH, HEIGHT, NIGHT);
    if place.mine {
        canvas.rounded_rectangle((0.0, 0.0), (width, height), 18.0, AMBER);
        canvas.rounded_rectangle((7.0, 7.0), (width - 14.0, height - 14.0), 12.0, background);
    } else {
        canvas.rounded_rectangle((0.0, 0.0), (width, height), 18.0, background);
    }
    let uploaded = place
        .card
        .uploaded_picture
        .as_ref()
        .and_then(|png| Some(image::load_from_memory(png).ok()?.into_rgba8()));
    if let Some(picture) = uploaded.or_else(|| picture(&place.card.picture)) {
        let picture = DynamicImage::from(picture).resize(PICTURE, PICTURE, FilterType::Triangle).into_rgba8();
        let (left, top) = (
            (WIDTH as i32 - picture.width() as i32) / 2,
            PICTURE_TOP + (PICTURE - picture.height()) as i32 / 2,
        );
        for (x, y, &image::Rgba([red, green, blue, alpha])) in picture.enumerate_pixels() {
            let (colour, alpha) =
                if place.covered { ([green; 3], alpha / 7) } else { ([red, green, blue], alpha) };
            canvas.blend(left + x as i32, top + y as i32, colour, alpha);
        }
    }
    if place.covered {
        canvas.line(&[(65.0, 72.0), (145.0, 152.0)], 12.0, STEEL);
        canvas.line(&[(145.0, 72.0), (65.0, 152.0)], 12.0, STEEL);
    }
    if place.mine {
        canvas.circle((width - 21.0, 21.0), 21.0, AMBER);
        canvas.star((width - 21.0, 22.0), 16.0, NIGHT);
    }
    let (name, room) = (place.card.name.as_str(), width - 20.0);
    match halves(name).filter(|_| fonts::width(name, 25.0) > room) {
        Some((first, second)) => {
            canvas.text(first, (width / 2.0, 197.0), 25.0, room, text_colour);
            canvas.text(second, (width / 2.0, 220.0), 25.0, room, text_colour);
        }
        None => canvas.text(name, (width / 2.0, 209.0), NAME_SIZE, room, text_colour),
    }
    canvas
}

/// A name broken at the space nearest its middle.
fn halves(name: &str) -> Option<(&str, &str)> {
    let (at, _) = name.match_indices(' ').min_by_key(|(at, _)| at.abs_diff(name.len() / 2))?;
    Some((&name[..at], &name[at + 1..]))
}
