//! Screens for a player who has switched pictures off.

use super::{attempt, cards};
use crate::discord::message::{CONTENT, Screen};
use crate::locale::Locale;
use crate::render::Figure;
use crate::wording::markup::clip;
use crate::wording::markup::escape;

/// The screen with text in place of its picture.
pub fn without_picture(screen: Screen, locale: Locale) -> Screen {
    let room = CONTENT.saturating_sub(screen.text.chars().count() + 10).max(1);
    let text = match &screen.figure {
        None => return screen,
        Some(Figure::Board(places)) => cards::as_text(places, room),
        Some(Figure::Grid { tiles, .. } | Figure::GridWithClues { tiles, .. }) => attempt::code_block(tiles),
        Some(figure) => format!("-# {}", clip(&escape(&figure.alt(locale)), room)),
    };
    let lines = if screen.is_under_figure { [text, screen.text] } else { [screen.text, text] };
    Screen { text: lines.join("\n"), figure: None, ..screen }
}
