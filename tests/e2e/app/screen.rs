//! What a player reads off a message.

use tilesleuth::internal::magicword::grid::Grid;
use tilesleuth::internal::playground::Message;

pub trait Screen {
    fn labels(&self) -> Vec<&str>;
    fn between(&self, before: &str, after: &str) -> String;
    fn alt(&self) -> &str;
    /// Its link to the touch page.
    fn link(&self) -> String;
    /// The values in its first select.
    fn options(&self) -> Vec<&str>;
    /// Panics unless it holds the text, and returns itself.
    fn says(&self, text: &str) -> &Self;
    fn privately(&self) -> &Self;

    fn secret(&self) -> String {
        self.between("Your card: **", "**")
    }

    fn score(&self) -> u32 {
        self.between("Score: ", "*").parse().unwrap()
    }

    fn grid(&self) -> Grid {
        let in_picture = self.alt().rsplit_once(": ").map(|(_, rows)| rows.replace('/', ""));
        let rows = in_picture.unwrap_or_else(|| self.between("```\n", "\n```"));
        let tiles: Vec<_> = rows.split_whitespace().map(str::to_lowercase).collect();
        Grid(tiles.try_into().unwrap())
    }

    /// The board's names in order, each with whether it is covered.
    fn cards(&self) -> Vec<(String, bool)> {
        let card = |entry: &str| {
            (entry.split_once(' ').unwrap().1.replace(" (covered)", ""), entry.ends_with("(covered)"))
        };
        self.alt().split_once(": ").unwrap().1.split(", ").map(card).collect()
    }
}

pub trait HasGrid {
    fn shown_grid(&self) -> Grid;
}

impl HasGrid for Message {
    fn shown_grid(&self) -> Grid {
        self.grid()
    }
}

impl Screen for Message {
    #[track_caller]
    fn link(&self) -> String {
        let on_button = self.privately().controls().find_map(|control| control["url"].as_str());
        on_button.map_or_else(|| self.between("[Touch](<", ">"), str::to_owned)
    }

    fn labels(&self) -> Vec<&str> {
        self.controls().filter_map(|control| control["label"].as_str()).collect()
    }

    #[track_caller]
    fn between(&self, before: &str, after: &str) -> String {
        let text = self.says(before).text();
        let rest = text.split_once(before).unwrap().1;
        rest.split_once(after).map_or(rest, |(inside, _)| inside).to_owned()
    }

    fn options(&self) -> Vec<&str> {
        let options = self.controls().find_map(|control| control["options"].as_array());
        options.into_iter().flatten().filter_map(|option| option["value"].as_str()).collect()
    }

    fn alt(&self) -> &str {
        self.attachments.first().and_then(|picture| picture["description"].as_str()).unwrap_or_default()
    }

    #[track_caller]
    fn says(&self, text: &str) -> &Self {
        assert!(self.text().contains(text), "no {text:?} in:\n{}", self.text());
        self
    }

    #[track_caller]
    fn privately(&self) -> &Self {
        assert!(self.only_for.is_some(), "this is public:\n{}", self.text());
        self
    }
}
