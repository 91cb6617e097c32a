//! Who leads, and where the reader stands.

use std::cmp::Reverse;

use super::Reader;
use crate::locale::{Locale, say};
use crate::play::finditout::CardPartyView;
use crate::web::links::{Role, Seat};
use crate::web::live_ranks::Ranking;
use crate::web::protocol::Rank;

const ON_A_PHONE: usize = 5;
const ON_A_PROJECTOR: usize = 12;

pub fn of_contest(Ranking { ranks, places }: &Ranking, seat: Seat, locale: Locale) -> Vec<Rank> {
    let (top, own) = match seat.role {
        Role::Player => (ON_A_PHONE, places.get(&seat.player).copied()),
        Role::Projector => (ON_A_PROJECTOR, None),
    };
    let rank = |place: usize| {
        let standing = &ranks.standings[place];
        let name = if standing.name.is_empty() { say!(locale, "someone") } else { standing.name.clone() };
        Rank { place: place + 1, name, score: standing.tally.score, is_own: Some(place) == own }
    };
    (0..top.min(places.len())).chain(own.filter(|&own| own >= top)).map(rank).collect()
}

pub(super) fn of_card_party(view: &CardPartyView, reader: &Reader) -> Vec<Rank> {
    let (scores, own) = (&view.table.scores, view.board.as_ref().map(|board| board.seat));
    let rank = |(seat, &score): (usize, &i64)| Rank {
        place: 1 + scores.iter().filter(|&&other| other > score).count(),
        name: reader.plain_name(view.users[seat]),
        score,
        is_own: Some(seat) == own,
    };
    let mut ranks: Vec<_> = scores.iter().enumerate().map(rank).collect();
    ranks.sort_by_key(|rank| Reverse(rank.score));
    ranks
}
