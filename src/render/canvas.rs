//! An opaque picture, and the palette.

use std::array::from_fn;
use std::hint::select_unpredictable;

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder};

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

    /// Mixes a colour into one pixel. A pixel outside the canvas is ignored.
    pub fn blend(&mut self, x: i32, y: i32, colour: Colour, alpha: u8) {
        if alpha > 0 && (x as usize) < self.width && (y as usize) < self.height {
            let pixel = &mut self.pixels[y as usize * self.width + x as usize];
            *pixel = if alpha == 255 { colour } else { mix(*pixel, colour, alpha) };
        }
    }

    /// Fills the pixels between two corners, as far as they are on the canvas.
    pub fn rectangle(&mut self, (left, top): Point, (right, bottom): Point, colour: Colour) {
        let columns = (left as usize).min(self.width)..(right as usize).min(self.width);
        for row in self.pixels.chunks_mut(self.width).take(bottom as usize).skip(top as usize) {
            row[columns.clone()].fill(colour);
        }
    }

    pub fn paste(&mut self, other: &Self, x: usize, y: usize) {
        for (row, pixels) in (y..).zip(other.pixels.chunks(other.width)) {
            self.pixels[row * self.width + x..][..other.width].copy_from_slice(pixels);
        }
    }

    /// Each pixel's difference from PNG's Paeth prediction. The border must be of one colour.
    ///
    /// A channel first moves by up to `smoothing` towards the prediction, which makes the file smaller.
    pub fn residuals(&self, smoothing: u8) -> Vec<Colour> {
        // Four 16-bit lanes let the compiler use SIMD.
        let widen = |[red, green, blue]: Colour| [red, green, blue, 0].map(i16::from);
        let border = widen(self.pixels[0]);
        let (mut last_row, mut residuals) = (vec![border; self.width], vec![[0; 3]; self.pixels.len()]);
        for (row, residuals) in self.pixels.chunks(self.width).zip(residuals.chunks_mut(self.width)) {
            let (mut left, mut corner) = (border, border);
            for ((&colour, residual), slot) in row.iter().zip(residuals).zip(&mut last_row) {
                let (own, above) = (widen(colour), *slot);
                if own != left || own != above {
                    // Backgrounds stay exact.
                    let smoothing =
                        if matches!(colour, WHITE | NIGHT | SLATE) { 0 } else { i16::from(smoothing) };
                    let predicted: [i16; 4] = from_fn(|c| paeth(left[c], above[c], corner[c]));
                    left = from_fn(|c| predicted[c].max(own[c] - smoothing).min(own[c] + smoothing));
                    (*slot, *residual) = (left, from_fn(|c| (left[c] - predicted[c]) as u8));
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

/// The neighbour that is nearest to `left + above - corner`, found without a branch.
fn paeth(left: i16, above: i16, corner: i16) -> i16 {
    let (low, high, limit) = (left.min(above), left.max(above), 3 * corner - left - above);
    select_unpredictable(limit <= low, high, select_unpredictable(high <= limit, low, corner))
}

fn mix(under: Colour, over: Colour, alpha: u8) -> Colour {
    let alpha = u16::from(alpha);
    from_fn(|at| ((u16::from(over[at]) * alpha + u16::from(under[at]) * (255 - alpha)) / 255) as u8)
}
