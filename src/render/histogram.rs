//! A score among everyone's, small enough to share.

use super::canvas::{AMBER, Canvas, MIST, NIGHT, STEEL, WHITE};
use super::fonts;

const WIDTH: f32 = 600.0;
const MARGIN: f32 = 30.0;
const BASELINE: f32 = 250.0;
const TALLEST: f32 = 150.0;
/// The score stands to the left of this, and the bars to the right.
const BARS_LEFT: f32 = 250.0;

#[derive(Clone, Debug, Hash)]
pub struct Histogram {
    pub title: String,
    pub score: i64,
    pub caption: String,
    pub bars: Vec<usize>,
    pub own_bar: usize,
}

impl Histogram {
    pub(super) fn draw(&self) -> Canvas {
        let (mut canvas, room) = (Canvas::new(WIDTH as usize, 330, NIGHT), WIDTH - 2.0 * MARGIN);
        canvas.text(&fonts::drawable(&self.title).concat(), (WIDTH / 2.0, 40.0), 32.0, room, MIST);
        canvas.text(
            &self.score.to_string(),
            (BARS_LEFT / 2.0, 170.0),
            100.0,
            BARS_LEFT - 2.0 * MARGIN,
            AMBER,
        );
        let (most, step) = (
            self.bars.iter().copied().fold(1, usize::max),
            (WIDTH - MARGIN - BARS_LEFT) / self.bars.len() as f32,
        );
        for (index, &count) in self.bars.iter().enumerate() {
            let (left, top) =
                (BARS_LEFT + step * index as f32, BASELINE - 4.0 - TALLEST * count as f32 / most as f32);
            let is_own = index == self.own_bar;
            canvas.rectangle((left, top), (left + step - 4.0, BASELINE), if is_own { AMBER } else { STEEL });
            if is_own {
                canvas.star((left + step / 2.0 - 2.0, top - 16.0), 13.0, AMBER);
            }
        }
        canvas.text(&self.caption, (WIDTH / 2.0, 292.0), 32.0, room, WHITE);
        canvas
    }
}
