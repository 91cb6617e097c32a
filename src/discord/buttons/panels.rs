//! The buttons that belong to no game: previews, settings, standings, reports and privacy.

use super::known;
use crate::discord::Bot;
use crate::discord::answer::Answer;
use crate::discord::commands::{privacy, progress};
use crate::discord::custom_id::{CustomId, Verb};
use crate::discord::message::Screen;
use crate::discord::request::Request;
use crate::discord::screens;
use crate::locale::say;
use crate::play::Result;
use crate::play::settings::Knob;
use crate::store::Id;

/// `None` for another's button. `choice` is what was picked or typed.
pub async fn press(bot: &Bot, request: &Request, button: &CustomId, choice: &str) -> Result<Option<Answer>> {
    let (play, caller, locale, id) = (&bot.play, request.caller, request.locale(), button.id);
    Ok(Some(match button.verb {
        Verb::Import => Answer::Page(screens::lexicon::imported(
            &play.confirm_draft(request.managed_server()?, id).await?,
            locale,
        )),
        Verb::ImportDeck => Answer::Page(screens::deck::imported(
            &play.confirm_deck(request.managed_server()?, id).await?,
            locale,
        )),
        Verb::Discard => {
            play.discard_draft(request.managed_server()?, id).await?;
            Answer::Page(Screen::new(say!(locale, "discarded")))
        }
        Verb::DiscardDeck => {
            play.discard_deck(request.managed_server()?, id).await?;
            Answer::Page(Screen::new(say!(locale, "discarded")))
        }
        Verb::Knob => {
            request.managed_server()?;
            let values = play.panel(caller.venue).await?;
            match choice.parse().ok().and_then(|knob: Knob| values.iter().find(|(other, _)| *other == knob)) {
                Some((Knob::TimeZone, zone)) => Answer::Modal(screens::settings::zone_box(zone, locale)),
                Some((knob, value)) => Answer::Page(screens::settings::knob(
                    *knob,
                    value,
                    &play.options(caller.venue, *knob).await?,
                    locale,
                )),
                None => Answer::Page(screens::settings::panel(&values, request.permitted, locale)),
            }
        }
        Verb::Turn => {
            request.managed_server()?;
            play.turn(caller, vec![(known(button.argument.parse().ok())?, choice.to_owned())]).await?;
            Answer::Page(screens::settings::panel(
                &play.panel(caller.venue).await?,
                request.permitted,
                locale,
            ))
        }
        Verb::Leaderboard | Verb::Standings => {
            let (period, lexicon) = known(choice.split_once(':'))?;
            let lexicon = Some(lexicon.to_owned()).filter(|name| !name.is_empty());
            let page = progress::standings(bot, request, lexicon, known(period.parse().ok())?).await?;
            if button.verb == Verb::Standings { Answer::Page(page) } else { Answer::Notice(page) }
        }
        Verb::Profile => {
            let career = play.career(caller.venue, caller.user).await?;
            Answer::Notice(screens::progress::own_profile(&request.name, &career, locale))
        }
        Verb::ShareProfile => {
            let career = play.career(caller.venue, caller.user).await?;
            Answer::Post(screens::progress::profile(
                &request.name,
                &career,
                request.public_locale(play).await?,
            ))
        }
        Verb::Dismiss => {
            let (game, turn) = known(
                choice
                    .split_once(':')
                    .and_then(|(game, turn)| Some((Id(game.parse().ok()?), turn.parse().ok()?))),
            )?;
            play.dismiss(request.moderator()?, game, turn).await?;
            Answer::Page(screens::reports::docket(&play.docket(caller.venue.server, None).await?, locale))
        }
        Verb::Consent => privacy::consent(bot, request, known(choice.parse().ok())?).await?,
        Verb::Export => privacy::own_data(bot, request).await?,
        Verb::Leave => Answer::Page(screens::privacy::warning(locale)),
        Verb::Privacy => {
            Answer::Page(screens::privacy::policy(play.shares(caller).await?, &bot.links, locale))
        }
        Verb::Erase => {
            play.erase(caller).await?;
            Answer::Page(Screen::new(say!(locale, "privacy-erased")))
        }
        _ => return Ok(None),
    }))
}
