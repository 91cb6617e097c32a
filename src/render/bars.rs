//! A bar for each of a class's words, as long as the share who found it.

use super::canvas::{AMBER, Canvas, MIST, NIGHT, SLATE, TEAL, WHITE};
use super::fonts;

const WIDTH: f32 = 900.0;
const MARGIN: f32 = 24.0;
const TITLE_HEIGHT: f32 = 90.0;
const ROW_HEIGHT: f32 = 62.0;
const LABEL_WIDTH: f32 = 270.0;
const PERCENT_WIDTH: f32 = 110.0;
const TEXT_SIZE: f32 = 36.0;

#[derive(Clone, Debug, Hash)]
pub struct Bar {
    pub label: String,
    pub percent: usize,
    /// Written on the bar.
    pub note: String,
}

pub fn bars(title: &str, bars: &[Bar]) -> Canvas {
    let height = TITLE_HEIGHT + ROW_HEIGHT * bars.len() as f32 + MARGIN;
    let mut canvas = Canvas::new(WIDTH as usize, height as usize, NIGHT);
    canvas.text(title, (WIDTH / 2.0, TITLE_HEIGHT / 2.0), TEXT_SIZE, WIDTH - 2.0 * MARGIN, MIST);
    let (left, length) = (2.0 * MARGIN + LABEL_WIDTH, WIDTH - 3.0 * MARGIN - LABEL_WIDTH - PERCENT_WIDTH);
    for (row, Bar { label, percent, note }) in bars.iter().enumerate() {
        let middle = TITLE_HEIGHT + ROW_HEIGHT * (row as f32 + 0.5);
        let label = fonts::drawable(label).concat();
        let width = fonts::width(&label, TEXT_SIZE).min(LABEL_WIDTH);
        canvas.text(&label, (MARGIN + LABEL_WIDTH - width / 2.0, middle), TEXT_SIZE, LABEL_WIDTH, WHITE);

        let (top, bottom, filled) = (middle - 24.0, middle + 24.0, length * *percent as f32 / 100.0);
        canvas.rectangle((left, top), (left + length, bottom), SLATE);
        canvas.rectangle((left, top), (left + filled, bottom), if *percent < 50 { AMBER } else { TEAL });
        // The note goes on the longer part.
        let (start, room, ink) =
            if *percent < 50 { (left + filled, length - filled, WHITE) } else { (left, filled, NIGHT) };
        canvas.text(&fonts::drawable(note).concat(), (start + room / 2.0, middle), 30.0, room - MARGIN, ink);
        canvas.text(
            &format!("{percent}%"),
            (WIDTH - MARGIN / 2.0 - PERCENT_WIDTH / 2.0, middle),
            TEXT_SIZE,
            PERCENT_WIDTH,
            WHITE,
        );
    }
    canvas
}
