//! An opaque picture, the palette, and the shapes that go on it.

use std::array::from_fn;
use std::hint::select_unpredictable;

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder};
use tiny_skia::{FillRule, LineCap, LineJoin, Mask, Path, PathBuilder, Stroke, Transform};

pub type Colour = [u8; 3];
pub type Point = (f32, f32);

pub const NIGHT: Colour = [0x1f, 0x2a, 0x37];
pub const SLATE: Colour = [0x33, 0x41, 0x55];
pub const STEEL: Colour = [0x64, 0x74, 0x8b];
pub const MIST: Colour = [0xcb, 0xd5, 0xe1];
pub const WHITE: Colour = [0xff; 3];
pub const CREAM: Colour = [0xfe, 0xf7, 0xe6];
pub const TEAL: Colour = [0x2d, 0xd4, 0xbf];
pub const AMBER: Colour = [0xfb, 0xbf, 0x24];

#[derive(Clone)]
pub struct Canvas {
    pub width: usize,
    pub height: usize,
    pixels: Vec<Colour>,
}

impl Canvas {
    pub fn new(width: usize, height: usize, colour: Colour) -> Self {
        Self { width, height, pixels: vec![colour; width].repeat(height) }
    }

    /// Mixes a colour into one pixel. Those outside are passed over.
    pub fn blend(&mut self, x: i32, y: i32, colour: Colour, alpha: u8) {
        if alpha > 0 && (x as usize) < self.width && (y as usize) < self.height {
            let pixel = &mut self.pixels[y as usize * self.width + x as usize];
            *pixel = if alpha == 255 { colour } else { mix(*pixel, colour, alpha) };
        }
    }

    pub fn paste(&mut self, other: &Self, x: usize, y: usize) {
        for (row, pixels) in (y..).zip(other.pixels.chunks(other.width)) {
            self.pixels[row * self.width + x..][..other.width].copy_from_slice(pixels);
        }
    }

    pub fn rounded(&mut self, (left, top): Point, (width, height): Point, radius: f32, colour: Colour) {
        let (right, bottom, bend) = (left + width, top + height, radius * 0.448);
        let mut path = PathBuilder::new();
        path.move_to(left + radius, top);
        path.line_to(right - radius, top);
        path.cubic_to(right - bend, top, right, top + bend, right, top + radius);
        path.line_to(right, bottom - radius);
        path.cubic_to(right, bottom - bend, right - bend, bottom, right - radius, bottom);
        path.line_to(left + radius, bottom);
        path.cubic_to(left + bend, bottom, left, bottom - bend, left, bottom - radius);
        path.line_to(left, top + radius);
        path.cubic_to(left, top + bend, left + bend, top, left + radius, top);
        self.fill(path.finish(), colour);
    }

    pub fn circle(&mut self, (x, y): Point, radius: f32, colour: Colour) {
        self.fill(PathBuilder::from_circle(x, y, radius), colour);
    }

    pub fn star(&mut self, (x, y): Point, radius: f32, colour: Colour) {
        let corner = |step: u8| {
            let (sin, cos) = (f32::from(step) * std::f32::consts::PI / 5.0).sin_cos();
            let reach = if step.is_multiple_of(2) { radius } else { radius * 0.45 };
            (x + reach * sin, y - reach * cos)
        };
        self.fill(through(&(0..10).map(corner).collect::<Vec<_>>()), colour);
    }

    pub fn line(&mut self, points: &[Point], width: f32, colour: Colour) {
        let stroke =
            Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        self.fill(through(points).and_then(|path| path.stroke(&stroke, 1.0)), colour);
    }

    /// A path without area draws nothing.
    fn fill(&mut self, path: Option<Path>, colour: Colour) {
        let Some((bounds, path)) = path.and_then(|path| Some((path.bounds().round_out()?, path))) else {
            return;
        };
        let Some(mut mask) = Mask::new(bounds.width(), bounds.height()) else { return };
        mask.fill_path(
            &path,
            FillRule::Winding,
            true,
            Transform::from_translate(-bounds.x() as f32, -bounds.y() as f32),
        );
        for (y, row) in (bounds.y()..).zip(mask.data().chunks(bounds.width() as usize)) {
            for (x, &alpha) in (bounds.x()..).zip(row) {
                self.blend(x, y, colour, alpha);
            }
        }
    }

    /// What each pixel differs by from PNG's Paeth guess at it, if the rim is of one colour.
    ///
    /// A channel first moves by up to `most` towards the guess, which makes the file smaller.
    pub fn residuals(&self, most: u8) -> Vec<Colour> {
        // Four wide lanes are what a processor does in one step.
        let widen = |[red, green, blue]: Colour| [red, green, blue, 0].map(i16::from);
        let rim = widen(self.pixels[0]);
        let (mut last_row, mut residuals) = (vec![rim; self.width], vec![[0; 3]; self.pixels.len()]);
        for (row, residuals) in self.pixels.chunks(self.width).zip(residuals.chunks_mut(self.width)) {
            let (mut left, mut corner) = (rim, rim);
            for ((&colour, residual), slot) in row.iter().zip(residuals).zip(&mut last_row) {
                let (own, above) = (widen(colour), *slot);
                if own != left || own != above {
                    // Backgrounds stay exact.
                    let most = if matches!(colour, WHITE | NIGHT | SLATE) { 0 } else { i16::from(most) };
                    let guess: [i16; 4] = from_fn(|c| paeth(left[c], above[c], corner[c]));
                    left = from_fn(|c| guess[c].max(own[c] - most).min(own[c] + most));
                    (*slot, *residual) = (left, from_fn(|c| (left[c] - guess[c]) as u8));
                }
                corner = above;
            }
        }
        residuals
    }

    pub fn png(&self) -> Vec<u8> {
        let mut png = Vec::new();
        let encoder = PngEncoder::new_with_quality(&mut png, CompressionType::Fast, FilterType::Paeth);
        let written = encoder.write_image(
            self.pixels.as_flattened(),
            self.width as u32,
            self.height as u32,
            ExtendedColorType::Rgb8,
        );
        written.expect("memory is writable");
        png
    }
}

fn through(points: &[Point]) -> Option<Path> {
    let (&(x, y), rest) = points.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(x, y);
    for &(x, y) in rest {
        path.line_to(x, y);
    }
    path.finish()
}

/// The neighbour that is nearest to `left + above - corner`, found without a branch.
fn paeth(left: i16, above: i16, corner: i16) -> i16 {
    let (low, high, limit) = (left.min(above), left.max(above), 3 * corner - left - above);
    select_unpredictable(limit <= low, high, select_unpredictable(high <= limit, low, corner))
}

fn mix(under: Colour, over: Colour, alpha: u8) -> Colour {
    let alpha = u16::from(alpha);
    from_fn(|at| ((u16::from(over[at]) * alpha + u16::from(under[at]) * (255 - alpha)) / 255) as u8)
}
