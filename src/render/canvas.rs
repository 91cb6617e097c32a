//! An opaque picture, the palette, and the shapes that go on it.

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

    /// With each channel moved by up to `most` towards PNG's guess at it, which makes the file smaller.
    pub fn smoothed(&self, most: u8) -> Self {
        let mut pixels = self.pixels.clone();
        for at in self.width + 1..pixels.len() {
            let own = pixels[at];
            // Backgrounds stay exact.
            if own != WHITE && own != NIGHT && own != SLATE {
                let (left, above, corner) =
                    (pixels[at - 1], pixels[at - self.width], pixels[at - self.width - 1]);
                for channel in 0..3 {
                    pixels[at][channel] = paeth(left[channel], above[channel], corner[channel])
                        .clamp(own[channel].saturating_sub(most), own[channel].saturating_add(most));
                }
            }
        }
        Self { pixels, ..*self }
    }

    pub fn png(&self) -> Vec<u8> {
        self.encode(FilterType::Paeth)
    }

    /// A larger PNG that is quicker to read.
    pub fn packed(&self) -> Vec<u8> {
        self.encode(FilterType::Up)
    }

    pub fn unpacked(png: &[u8]) -> Option<Self> {
        let picture = image::load_from_memory(png).ok()?.into_rgb8();
        let (width, height) = (picture.width() as usize, picture.height() as usize);
        Some(Self { width, height, pixels: picture.as_chunks().0.to_vec() })
    }

    fn encode(&self, filter: FilterType) -> Vec<u8> {
        let mut png = Vec::new();
        let encoder = PngEncoder::new_with_quality(&mut png, CompressionType::Fast, filter);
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

fn paeth(left: u8, above: u8, corner: u8) -> u8 {
    let slope = i16::from(left) + i16::from(above) - i16::from(corner);
    let nearer = |a: u8, b: u8| if slope.abs_diff(b.into()) < slope.abs_diff(a.into()) { b } else { a };
    nearer(nearer(left, above), corner)
}

fn mix(under: Colour, over: Colour, alpha: u8) -> Colour {
    let alpha = u16::from(alpha);
    std::array::from_fn(|at| {
        ((u16::from(over[at]) * alpha + u16::from(under[at]) * (255 - alpha)) / 255) as u8
    })
}
