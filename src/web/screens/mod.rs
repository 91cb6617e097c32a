//! Makes a view into what the page draws.

mod board;
mod card_party;
mod cards;
mod contests;
pub mod questions;
pub mod ranks;
mod round;

use std::collections::HashMap;

use super::links::Role;
use super::moves::Mover;
use super::protocol::{Screen, Update};
use crate::locale::{Locale, say};
use crate::magicword::attempt::Phase;
use crate::magicword::contest::Format;
use crate::play::magicword::Lobby;
use crate::play::{Refusal, Result, Shown, View};
use crate::store::{Id, UserId};
use crate::wording::markup::escape;

#[expect(clippy::large_enum_variant, reason = "the large one is the usual one")]
pub enum Showing {
    View(Shown),
    /// A contest with no seats, whose view is the channel's.
    Lobby(Lobby),
}

impl Showing {
    /// The massive round or party whose ranks are shown beside it.
    pub fn ranked_contest(&self) -> Option<Id> {
        let (id, format) = match self {
            Self::Lobby(lobby) => (lobby.subject.id, lobby.contest.format),
            Self::View(Shown { view: View::WordParty(party), .. }) => (party.id, Format::Party),
            Self::View(Shown { view: View::Attempt(view), .. }) => {
                view.round.map(|round| (round.contest, round.format))?
            }
            Self::View(_) => return None,
        };
        matches!(format, Format::Massive | Format::Party).then_some(id)
    }
}

/// Who reads a screen, and what they call the other players. The page is never sent an account's id.
pub struct Reader {
    locale: Locale,
    names: HashMap<UserId, String>,
    /// Whether the bot can post a challenge or a lobby in their channel.
    can_post: bool,
    is_projector: bool,
}

impl Reader {
    /// As plain text.
    fn plain_name(&self, user: Option<UserId>) -> String {
        let known = user.and_then(|user| self.names.get(&user)).filter(|name| !name.is_empty());
        known.cloned().unwrap_or_else(|| say!(self.locale, "someone"))
    }

    fn name(&self, user: Option<UserId>) -> String {
        escape(&self.plain_name(user))
    }
}

pub async fn draw(mover: &Mover<'_>, showing: &Showing) -> Result<Update> {
    let Mover { play, seat, caller, locale } = *mover;
    let (names, is_projector) = (play.names.of(&users(showing)).await?, seat.role == Role::Projector);
    let (reader, mut ranks) =
        (&Reader { locale, names, can_post: seat.venue.is_in_server(), is_projector }, None);
    let mut screen = match showing {
        Showing::Lobby(lobby) => contests::lobby(lobby, reader),
        Showing::View(shown) => match &shown.view {
            View::Attempt(view) if let Phase::Over { progress, summary } = &view.attempt.phase => {
                round::over(view, progress, summary, &play.attempts.lesson(caller, view.id).await?, locale)
            }
            View::Attempt(view) => round::round(view, locale),
            View::Duel(view) => contests::duel(view, reader),
            View::WordParty(view) => contests::party(view, reader),
            View::Board(view) => board::board(view, reader),
            View::CardParty(view) => {
                ranks = Some(ranks::of_card_party(view, reader));
                card_party::party(view, reader)
            }
            View::Table(_) | View::Massive(_) => return Err(Refusal::NotYours.into()),
        },
    };
    if let Showing::View(shown) = showing
        && shown.view.next_in_study().is_some_and(|next| next.is_questionnaire_due)
    {
        screen.prompt.add(&say!(locale, "touch-questionnaire"));
    }
    if is_projector {
        screen.actions.clear();
    }
    let screen = Screen {
        subject: seat.subject.id.to_string(),
        language: locale.language(),
        is_projected: is_projector,
        has_ranks: ranks.is_some() || showing.ranked_contest().is_some(),
        ..screen
    };
    Ok(Update { screen: Some(screen), ranks, ..Update::default() })
}

fn users(showing: &Showing) -> Vec<UserId> {
    let Showing::View(shown) = showing else { return Vec::new() };
    match &shown.view {
        View::Board(game) => game.users.into_iter().flatten().collect(),
        View::Duel(duel) => duel.users.into_iter().flatten().collect(),
        View::WordParty(party) => party.members.clone(),
        View::CardParty(party) => party.users.iter().copied().flatten().collect(),
        View::Attempt(_) | View::Table(_) | View::Massive(_) => Vec::new(),
    }
}

/// Where the page finds one of the built-in deck's pictures.
fn built_in_picture(name: &str) -> String {
    format!("pictures/{}", crate::render::picture_number(name))
}
