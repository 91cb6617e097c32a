//! MagicWord's tiles.

use super::canvas::{AMBER, CREAM, Canvas, NIGHT, Point, STEEL, TEAL};
use super::fonts;
use crate::magicword::grid::SIDE;
use crate::magicword::puzzle::Tile;

const TILE: f32 = 136.0;
const GAP: f32 = 16.0;
const MARGIN: f32 = 24.0;

pub fn grid(tiles: &[Tile], path: &[usize]) -> Canvas {
    let size = (2.0 * MARGIN + SIDE as f32 * (TILE + GAP) - GAP) as usize;
    let mut canvas = Canvas::new(size, size, NIGHT);
    // In a right-to-left script the text grid runs from the right, and the picture must agree with it.
    let mirrored = tiles.iter().all(|tile| fonts::is_right_to_left(&tile.label));
    let centre = |cell: usize| -> Point {
        let column = if mirrored { SIDE - 1 - cell % SIDE } else { cell % SIDE };
        let at = |place: usize| MARGIN + TILE / 2.0 + place as f32 * (TILE + GAP);
        (at(column), at(cell / SIDE))
    };
    let show_values =
        tiles.iter().any(|tile| tile.value as usize != crate::text::folding::letters(&tile.label).count());

    for cell in 0..tiles.len() {
        let (x, y) = centre(cell);
        canvas.rounded_rectangle((x - TILE / 2.0, y - TILE / 2.0), (TILE, TILE), 22.0, CREAM);
    }
    canvas.line(&path.iter().map(|&cell| centre(cell)).collect::<Vec<_>>(), 22.0, TEAL);
    for (step, &cell) in path.iter().enumerate() {
        canvas.circle(centre(cell), 52.0, if step == 0 { AMBER } else { TEAL });
    }
    for (cell, tile) in tiles.iter().enumerate() {
        let (x, y) = centre(cell);
        // Arabic letters hang far below the line.
        let lift = if mirrored { 10.0 } else { 0.0 };
        canvas.text(&tile.label, (x, y - lift), 80.0 - lift, TILE - 30.0, NIGHT);
        if let Some(step) = path.iter().position(|&on| on == cell) {
            canvas.text(&(step + 1).to_string(), (x - 51.0, y - 51.0), 22.0, 26.0, NIGHT);
        }
        if show_values {
            canvas.text(&tile.value.to_string(), (x + 48.0, y + 50.0), 24.0, 30.0, STEEL);
        }
    }
    canvas
}
