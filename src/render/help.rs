//! The picture of `/help`.

use super::canvas::{Canvas, NIGHT, TEAL, WHITE};

/// A grid and a board side by side, each between its game's name and a caption.
pub fn help(halves: &[Canvas; 2], captions: &[String; 2]) -> Canvas {
    let (height, top) = (halves[0].height.max(halves[1].height), 76);
    let mut canvas = Canvas::new(halves[0].width + halves[1].width + 60, height + 2 * top, NIGHT);
    for ((half, caption), (game, x)) in
        halves.iter().zip(captions).zip([("MagicWord", 0), ("FindItOut", halves[0].width + 30)])
    {
        let (middle, room) = ((x + half.width / 2) as f32, half.width as f32 + 30.0);
        canvas.paste(half, x, top + (height - half.height) / 2);
        canvas.text(game, (middle, 50.0), 52.0, room, WHITE);
        canvas.text(caption, (middle, (height + top + 28) as f32), 46.0, room, TEAL);
    }
    canvas
}
