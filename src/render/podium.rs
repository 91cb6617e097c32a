//! The first three of a massive round.

use super::canvas::{AMBER, Canvas, MIST, NIGHT, TEAL, WHITE};

const STEP_WIDTH: f32 = 270.0;
const FLOOR: f32 = 430.0;
/// A longer name goes on two lines.
const LETTERS_PER_LINE: usize = 16;

pub fn podium(winners: &[(String, i64)]) -> Canvas {
    let mut canvas = Canvas::new(900, 460, NIGHT);
    let steps = [(450.0, 270.0, AMBER), (165.0, 205.0, MIST), (735.0, 160.0, TEAL)];
    for (place, ((name, score), (x, height, colour))) in (1..).zip(winners.iter().zip(steps)) {
        let top = FLOOR - height;
        canvas.rounded_rectangle((x - STEP_WIDTH / 2.0, top), (STEP_WIDTH, height), 18.0, colour);
        canvas.text(&format!("{place}"), (x, top + 52.0), 72.0, STEP_WIDTH, NIGHT);
        canvas.text(&score.to_string(), (x, top + 120.0), 42.0, STEP_WIDTH - 30.0, NIGHT);
        let letters = super::fonts::drawable(name);
        for (up, line) in (0u8..).zip(letters.chunks(LETTERS_PER_LINE).take(2).rev()) {
            canvas.text(
                line.concat().trim(),
                (x, top - 30.0 - 38.0 * f32::from(up)),
                36.0,
                STEP_WIDTH,
                WHITE,
            );
        }
    }
    canvas.star((450.0, 42.0), 30.0, AMBER);
    canvas
}
