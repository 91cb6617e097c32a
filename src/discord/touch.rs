//! The ways from a message to the touch page. A link is a key, so only private messages get one.

use serenity::all::{CreateActionRow, CreateButton};

use super::Bot;
use super::message::{Screen, button};
use super::refusal::{Refusal, Result};
use super::request::Request;
use super::verbs::{ButtonVerb, ContestVerb};
use crate::locale::{Locale, say};
use crate::magicword::contest::Status;
use crate::play::View;
use crate::store::screens::Address;
use crate::store::{Subject, ViewKey};
use crate::web::{Role, Seat};
use crate::wording::markup::when;

/// Discord's limit on a message's rows, and on a row's buttons.
const MOST: usize = 5;

/// Gives a view's screen its link, or in public a button that brings one.
pub fn add_to_view(bot: &Bot, screen: Screen, key: ViewKey, view: &View, address: &Address) -> Screen {
    let (Some(links), locale) = (&bot.touch, Locale::new(&address.locale)) else { return screen };
    match key.viewer {
        Some(player) => {
            let Address { venue, parent, .. } = *address;
            let seat = Seat { player, role: Role::Player, subject: key.subject, venue, parent };
            with_link(screen, &links.url(seat, locale, bot.play.clock.now()), say!(locale, "button-touch"))
        }
        None if starts_clock(view) => {
            let offer = button(say!(locale, "button-offer-touch"), ContestVerb::Touch.on(key.subject.id));
            with_button(screen, offer).unwrap_or_else(|full| *full)
        }
        None => screen,
    }
}

/// Gives a private page the link to its subject, if it has one.
pub async fn add_to_page(bot: &Bot, request: &Request, screen: Screen) -> Result<Screen> {
    let Some(subject) = screen.subject.filter(|_| bot.touch.is_some()) else { return Ok(screen) };
    bot.play.names.remember(request.user, &request.name).await?;
    let url = url(bot, request, subject, Role::Player).await?;
    Ok(with_link(screen, &url, say!(request.locale(), "button-touch")))
}

/// For a player who wants to start a contest's round on the page.
pub async fn offer(bot: &Bot, request: &Request, subject: Subject) -> Result<Screen> {
    bot.touch.as_ref().ok_or(Refusal::NoTouchPage)?;
    let locale = request.locale();
    let is_new = bot.play.preferences.of_user(request.user).await?.is_new;
    let lines = [say!(locale, "touch-offer"), when(is_new, say!(locale, "privacy-first-game"))];
    Ok(Screen { subject: Some(subject), ..Screen::of(lines) })
}

pub async fn projector(bot: &Bot, request: &Request) -> Result<Screen> {
    let (caller, locale) = (request.moderator()?, request.locale());
    bot.touch.as_ref().ok_or(Refusal::NoTouchPage)?;
    let url = url(bot, request, bot.play.ranks.played_in_channel(caller).await?, Role::Projector).await?;
    Ok(with_link(Screen::new(say!(locale, "touch-projector")), &url, say!(locale, "button-projector")))
}

/// Keeps the name of someone who plays with others, since the page has no mentions to show them by.
pub async fn remember_name(bot: &Bot, request: &Request, view: &View) -> Result<()> {
    let has_company = match view {
        View::Attempt(_) | View::Massive(_) => false,
        View::Board(game) => !game.board.table.solo && game.board.table.aliases.is_none(),
        View::Table(_) | View::Duel(_) | View::WordParty(_) | View::CardParty(_) => true,
    };
    if has_company && bot.touch.is_some() {
        bot.play.names.remember(request.user, &request.name).await?;
    }
    Ok(())
}

async fn url(bot: &Bot, request: &Request, subject: Subject, role: Role) -> Result<String> {
    let (links, player) =
        (bot.touch.as_ref().ok_or(Refusal::NoTouchPage)?, bot.play.names.player(request.user).await?.id);
    let seat = Seat { player, role, subject, venue: request.venue()?, parent: request.parent };
    Ok(links.url(seat, request.locale(), bot.play.clock.now()))
}

/// Whether its Play button starts a clock, which would run while the page is opened.
fn starts_clock(view: &View) -> bool {
    let contest = match view {
        View::Duel(duel) => &duel.contest,
        View::Massive(massive) => &massive.contest,
        View::WordParty(party) => &party.contest,
        _ => return false,
    };
    matches!(contest.status, Status::Open { .. })
}

/// A screen with no room for a button has the link in its text.
fn with_link(screen: Screen, url: &str, label: String) -> Screen {
    let in_text = format!(" · [{label}](<{url}>)");
    with_button(screen, CreateButton::new_link(url).label(label))
        .unwrap_or_else(|full| Screen { text: full.text + &in_text, ..*full })
}

fn with_button(mut screen: Screen, button: CreateButton) -> std::result::Result<Screen, Box<Screen>> {
    let has_free_row = screen.rows.len() < MOST;
    match screen.rows.last_mut() {
        Some(CreateActionRow::Buttons(row)) if row.len() < MOST => row.push(button),
        _ if has_free_row => screen.rows.push(CreateActionRow::Buttons(vec![button])),
        _ => return Err(screen.into()),
    }
    Ok(screen)
}
