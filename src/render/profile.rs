//! The picture of a player's profile.

use super::canvas::{AMBER, Canvas, MIST, NIGHT, SLATE, TEAL, WHITE};
use super::fonts;

/// A profile, in words and figures.
#[derive(Clone, Debug, Hash)]
pub struct ProfilePicture {
    pub name: String,
    pub level: (String, u32),
    /// The experience earned towards the next level, and how much it needs in all.
    pub progress: (i64, i64),
    /// In rows of three.
    pub figures: Vec<(String, i64)>,
    pub achievements: Vec<String>,
}

impl ProfilePicture {
    pub(super) fn draw(&self) -> Canvas {
        let achievements_top = 240 + 150 * self.figures.len().div_ceil(3);
        let mut canvas =
            Canvas::new(900, achievements_top + 74 * self.achievements.len().div_ceil(2) + 16, NIGHT);
        canvas.circle((120.0, 120.0), 90.0, AMBER);
        canvas.text(&self.level.0, (120.0, 74.0), 26.0, 120.0, NIGHT);
        canvas.text(&self.level.1.to_string(), (120.0, 136.0), 88.0, 140.0, NIGHT);
        canvas.text(fonts::drawable(&self.name).concat().trim(), (555.0, 76.0), 64.0, 630.0, WHITE);
        let (done, whole) = self.progress;
        canvas.rounded_rectangle((240.0, 132.0), (630.0, 30.0), 15.0, SLATE);
        canvas.rounded_rectangle(
            (240.0, 132.0),
            (30.0 + 600.0 * done as f32 / whole.max(1) as f32, 30.0),
            15.0,
            TEAL,
        );
        canvas.text(&format!("{done} / {whole}"), (555.0, 192.0), 28.0, 600.0, MIST);
        for (index, (label, value)) in self.figures.iter().enumerate() {
            let (x, y) = (30.0 + 286.0 * (index % 3) as f32, 240.0 + 150.0 * (index / 3) as f32);
            canvas.rounded_rectangle((x, y), (268.0, 134.0), 18.0, SLATE);
            canvas.text(
                &value.to_string(),
                (x + 134.0, y + 50.0),
                58.0,
                240.0,
                if index % 3 == 0 { TEAL } else { WHITE },
            );
            canvas.text(label, (x + 134.0, y + 105.0), 28.0, 244.0, MIST);
        }
        for (index, achievement) in self.achievements.iter().enumerate() {
            let (x, y) = (30.0 + 429.0 * (index % 2) as f32, (achievements_top + 74 * (index / 2)) as f32);
            canvas.rounded_rectangle((x, y), (411.0, 60.0), 30.0, AMBER);
            canvas.star((x + 34.0, y + 31.0), 19.0, NIGHT);
            canvas.text(achievement, (x + 226.0, y + 30.0), 28.0, 330.0, NIGHT);
        }
        canvas
    }

    pub(super) fn alt(&self) -> String {
        let figures = self.figures.iter().map(|(label, value)| format!("{label}: {value}"));
        let heading = format!("{}, {} {}", self.name, self.level.0, self.level.1);
        [heading]
            .into_iter()
            .chain(figures)
            .chain(self.achievements.iter().cloned())
            .collect::<Vec<_>>()
            .join(". ")
    }
}
