//! How a duel stands. `names` are the host's and the guest's.

use super::markup::{escape, fit, lines, when};
use crate::locale::{Locale, say};
use crate::magicword::contest::{Comparison, duel_winner};
use crate::play::magicword::DuelView;

pub fn versus(duel: &DuelView, [host, guest]: &[String; 2], locale: Locale) -> String {
    let versus = say!(
        locale,
        "duel-versus",
        title = escape(&duel.contest.title),
        host = host.as_str(),
        guest = guest.as_str(),
        first = duel.tallies[0].score,
        second = duel.tallies[1].score
    );
    lines([versus, when(duel.contest.recorded.is_some(), say!(locale, "duel-recorded"))])
}

/// Each round's scores, and once nothing is sealed the words that only one player found.
pub fn rounds(duel: &DuelView, [host, guest]: &[String; 2], locale: Locale) -> String {
    let score = |score: Option<u32>| score.map_or_else(|| "…".to_owned(), |score| format!("**{score}**"));
    let round = |(index, &[first, second]): (usize, &[Option<u32>; 2])| {
        let line =
            say!(locale, "duel-round", round = index + 1, first = score(first), second = score(second));
        let Some(Comparison { unshared, shared }) =
            duel.comparisons.get(index).filter(|_| first.or(second).is_some())
        else {
            return line;
        };
        let [mine, theirs] = unshared.each_ref().map(|words| {
            if words.is_empty() {
                "–".to_owned()
            } else {
                fit(words.iter().map(|word| escape(word)), ", ", 170)
            }
        });
        format!(
            "{line}\n{}",
            say!(
                locale,
                "duel-comparison",
                shared = shared,
                host = host.as_str(),
                mine = mine,
                guest = guest.as_str(),
                theirs = theirs
            )
        )
    };
    lines(duel.scores.iter().enumerate().map(round))
}

pub fn verdict(duel: &DuelView, names: &[String; 2], locale: Locale) -> String {
    if !duel.ranked {
        say!(locale, "duel-unranked")
    } else if let Some((winner, forfeit)) = duel_winner(duel.tallies, duel.scores.len()) {
        say!(locale, "duel-won", winner = names[winner].as_str(), forfeit = u8::from(forfeit))
    } else {
        say!(locale, "duel-drawn")
    }
}
