//! How a game of FindItOut ended. `names` are the host's and the guest's.

use super::markup::escape;
use crate::finditout::game::{Ending, Side};
use crate::finditout::view::{BonusGuess, Status, Table};
use crate::locale::{Locale, say};
use crate::store::dailies::DailyResult;

/// Who won, and how.
pub fn who_won(names: &[String; 2], table: &Table, reader: Option<Side>, locale: Locale) -> String {
    let Status::Over { outcome, reveal: Some(reveal) } = &table.status else { return String::new() };
    let Some(won) = outcome.winner else { return String::new() };
    let [winner, loser] = [won, won.other()].map(|side| names[side].as_str());
    let how = match outcome.ending {
        Ending::Guessed { by, .. } if by == won => "right",
        ending => ending.into(),
    };
    let reader = reader.map_or("channel", |side| if side == won { "winner" } else { "loser" });
    let guess = escape(reveal.guess.as_deref().unwrap_or_default());
    let title = say!(locale, "ending-title", reader = reader, winner = winner);
    format!(
        "{title}\n{}",
        say!(locale, "ending-how", how = how, winner = winner, loser = loser, guess = guess)
    )
}

pub fn bonus_guess(BonusGuess { card, right }: &BonusGuess, player: &str, locale: Locale) -> String {
    say!(locale, "ending-bonus", player = player, card = escape(card), right = u8::from(*right))
}

pub fn daily(DailyResult { questions, rank, players }: DailyResult, locale: Locale) -> String {
    match questions {
        Some(questions) => {
            say!(locale, "ending-daily", questions = questions, rank = rank, players = players)
        }
        None => say!(locale, "ending-daily-missed"),
    }
}
