//! Shapes with smooth edges. imageproc draws each on a larger mask, which is then averaged down.

use std::f32::consts::{FRAC_PI_2, PI};

use image::{GrayImage, Luma};
use imageproc::drawing::draw_polygon_mut;

use super::canvas::{Canvas, Colour, Point};

/// How many of the mask's pixels stand for one of the canvas's, across and down.
const OVERSAMPLING: usize = 4;
/// How many straight pieces make a quarter of a circle.
const ARC_STEPS: u8 = 16;

impl Canvas {
    /// Its sides lie on whole pixels, so only its corners need oversampling.
    pub fn rounded_rectangle(
        &mut self,
        (left, top): Point,
        (width, height): Point,
        radius: f32,
        colour: Colour,
    ) {
        let (right, bottom) = ((left + width).round(), (top + height).round());
        let (left, top) = (left.round(), top.round());
        let (x0, y0, x1, y1) = (left + radius, top + radius, right - radius, bottom - radius);
        for centre in [(x0, y0), (x1, y0), (x0, y1), (x1, y1)] {
            self.circle(centre, radius, colour);
        }
        self.rectangle((x0, top), (x1, bottom), colour);
        self.rectangle((left, y0), (right, y1), colour);
    }

    pub fn circle(&mut self, centre: Point, radius: f32, colour: Colour) {
        self.fill(&arc(centre, radius, 0.0, 4).collect::<Vec<_>>(), colour);
    }

    pub fn star(&mut self, (x, y): Point, radius: f32, colour: Colour) {
        let corner = |step: u8| {
            let (sin, cos) = (f32::from(step) * PI / 5.0).sin_cos();
            let reach = if step.is_multiple_of(2) { radius } else { radius * 0.45 };
            (x + reach * sin, y - reach * cos)
        };
        self.fill(&(0..10).map(corner).collect::<Vec<_>>(), colour);
    }

    /// A line through some points, with round ends and joints.
    pub fn line(&mut self, points: &[Point], width: f32, colour: Colour) {
        for &[from, to] in points.array_windows() {
            let heading = (to.1 - from.1).atan2(to.0 - from.0);
            let ends = [(to, heading - FRAC_PI_2), (from, heading + FRAC_PI_2)];
            let outline = ends.into_iter().flat_map(|(end, start)| arc(end, width / 2.0, start, 2));
            self.fill(&outline.collect::<Vec<_>>(), colour);
        }
    }

    fn fill(&mut self, outline: &[Point], colour: Colour) {
        let ((left, right), (top, bottom)) = (span(outline, |point| point.0), span(outline, |point| point.1));
        let (width, height) = ((right - left) as usize, (bottom - top) as usize);
        let mut mask = GrayImage::new((width * OVERSAMPLING) as u32, (height * OVERSAMPLING) as u32);
        // The mask's last pixel lies on the shape's edge, since imageproc fills a polygon's border too.
        let scale = |offset: f32, size: usize| {
            (offset / size as f32 * (size * OVERSAMPLING - 1) as f32).round() as i32
        };
        let mut polygon: Vec<_> = outline
            .iter()
            .map(|&(x, y)| imageproc::point::Point::new(scale(x - left, width), scale(y - top, height)))
            .collect();
        // imageproc refuses a polygon that ends where it starts.
        while polygon.len() > 1 && polygon.first() == polygon.last() {
            polygon.pop();
        }
        draw_polygon_mut(&mut mask, &polygon, Luma([1]));

        for (y, rows) in (top as i32..).zip(mask.chunks(width * OVERSAMPLING * OVERSAMPLING)) {
            let mut covered = vec![0; width];
            for row in rows.chunks(width * OVERSAMPLING) {
                for (sum, samples) in covered.iter_mut().zip(row.as_chunks::<OVERSAMPLING>().0) {
                    *sum += usize::from(samples.iter().sum::<u8>());
                }
            }
            for (x, sum) in (left as i32..).zip(covered) {
                self.blend(x, y, colour, (255 * sum / (OVERSAMPLING * OVERSAMPLING)) as u8);
            }
        }
    }
}

/// Points along so many quarters of a circle, clockwise from the angle `start`.
fn arc((x, y): Point, radius: f32, start: f32, quarters: u8) -> impl Iterator<Item = Point> {
    (0..=quarters * ARC_STEPS).map(move |step| {
        let (sin, cos) = (start + f32::from(step) / f32::from(ARC_STEPS) * FRAC_PI_2).sin_cos();
        (x + radius * cos, y + radius * sin)
    })
}

/// The whole pixels that an outline touches along one axis, at least one.
fn span(outline: &[Point], along: fn(&Point) -> f32) -> (f32, f32) {
    // Rounding in `arc` must not add a pixel.
    const SLACK: f32 = 0.01;
    let start = (outline.iter().map(along).fold(f32::MAX, f32::min) + SLACK).floor();
    let end = (outline.iter().map(along).fold(f32::MIN, f32::max) - SLACK).ceil();
    (start, end.max(start + 1.0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::canvas::WHITE;

    /// How many pixels' worth of white a drawing leaves on black.
    fn area(draw: impl FnOnce(&mut Canvas)) -> f32 {
        let mut canvas = Canvas::new(120, 120, [0; 3]);
        draw(&mut canvas);
        let picture = image::load_from_memory(&canvas.png()).unwrap().into_luma8();
        picture.iter().map(|&light| f32::from(light) / 255.0).sum()
    }

    #[test]
    fn shapes_cover_their_true_area() {
        for (drawn, expected) in [
            (area(|canvas| canvas.circle((60.0, 60.0), 40.0, WHITE)), PI * 1600.0),
            (
                area(|canvas| canvas.rounded_rectangle((10.0, 10.0), (100.0, 60.0), 20.0, WHITE)),
                6000.0 - (4.0 - PI) * 400.0,
            ),
            (area(|canvas| canvas.line(&[(20.0, 20.0), (80.0, 100.0)], 20.0, WHITE)), 2000.0 + PI * 100.0),
            (area(|canvas| canvas.circle((0.0, 0.0), 40.0, WHITE)), PI * 400.0),
        ] {
            assert!((drawn / expected - 1.0).abs() < 0.02, "{drawn} for {expected}");
        }
    }
}
