//! Pictures that belong to no game: a player's profile, and the primer.

use super::canvas::{AMBER, Canvas, MIST, NIGHT, SLATE, TEAL, WHITE};
use super::text;

/// A profile, in words and figures.
#[derive(Clone, Debug, Hash)]
pub struct Poster {
    pub name: String,
    pub level: (String, u32),
    /// Towards the next level: so much of so much.
    pub progress: (i64, i64),
    /// In rows of three.
    pub figures: Vec<(String, i64)>,
    pub medals: Vec<String>,
}

impl Poster {
    pub(super) fn draw(&self) -> Canvas {
        let medals_top = 240 + 150 * self.figures.len().div_ceil(3);
        let mut canvas = Canvas::new(900, medals_top + 74 * self.medals.len().div_ceil(2) + 16, NIGHT);
        canvas.circle((120.0, 120.0), 90.0, AMBER);
        canvas.text(&self.level.0, (120.0, 74.0), 26.0, 120.0, NIGHT);
        canvas.text(&self.level.1.to_string(), (120.0, 136.0), 88.0, 140.0, NIGHT);
        canvas.text(text::drawable(&self.name).concat().trim(), (555.0, 76.0), 64.0, 630.0, WHITE);
        let (done, whole) = self.progress;
        canvas.rounded((240.0, 132.0), (630.0, 30.0), 15.0, SLATE);
        canvas.rounded((240.0, 132.0), (30.0 + 600.0 * done as f32 / whole.max(1) as f32, 30.0), 15.0, TEAL);
        canvas.text(&format!("{done} / {whole}"), (555.0, 192.0), 28.0, 600.0, MIST);
        for (index, (label, value)) in self.figures.iter().enumerate() {
            let (x, y) = (30.0 + 286.0 * (index % 3) as f32, 240.0 + 150.0 * (index / 3) as f32);
            canvas.rounded((x, y), (268.0, 134.0), 18.0, SLATE);
            canvas.text(
                &value.to_string(),
                (x + 134.0, y + 50.0),
                58.0,
                240.0,
                if index % 3 == 0 { TEAL } else { WHITE },
            );
            canvas.text(label, (x + 134.0, y + 105.0), 28.0, 244.0, MIST);
        }
        for (index, medal) in self.medals.iter().enumerate() {
            let (x, y) = (30.0 + 429.0 * (index % 2) as f32, (medals_top + 74 * (index / 2)) as f32);
            canvas.rounded((x, y), (411.0, 60.0), 30.0, AMBER);
            canvas.star((x + 34.0, y + 31.0), 19.0, NIGHT);
            canvas.text(medal, (x + 226.0, y + 30.0), 28.0, 330.0, NIGHT);
        }
        canvas
    }

    pub(super) fn alt(&self) -> String {
        let figures = self.figures.iter().map(|(label, value)| format!("{label}: {value}"));
        let heading = format!("{}, {} {}", self.name, self.level.0, self.level.1);
        [heading].into_iter().chain(figures).chain(self.medals.iter().cloned()).collect::<Vec<_>>().join(". ")
    }
}

/// A grid and a board side by side, each between its game's name and a caption.
pub fn primer(halves: &[Canvas; 2], captions: &[String; 2]) -> Canvas {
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
