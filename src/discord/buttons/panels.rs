//! The buttons under an upload's preview, a leaderboard, a profile and the privacy page, and for blocking.

use super::{Input, known, non_empty, parsed};
use crate::discord::Bot;
use crate::discord::commands;
use crate::discord::delivery::answer::{Answer, delete, delete_nudge};
use crate::discord::message::Screen;
use crate::discord::refusal::Result;
use crate::discord::request::Request;
use crate::discord::screens;
use crate::discord::verbs::{PrivacyVerb, ProgressVerb, StrangerVerb, UploadVerb};
use crate::locale::say;

pub(super) async fn upload(
    bot: &Bot,
    request: &Request,
    verb: UploadVerb,
    input: &Input<'_>,
) -> Result<Answer> {
    let (play, scope, locale, id) = (&bot.play, request.managed_scope()?, request.locale(), input.id);
    let discarded = |()| Screen::new(say!(locale, "discarded"));
    Ok(Answer::Page(match verb {
        UploadVerb::ImportLexicon => {
            screens::lexicon::imported(&play.lexicon_uploads.confirm(scope, id).await?, locale)
        }
        UploadVerb::DiscardLexicon => play.lexicon_uploads.discard(scope, id).await.map(discarded)?,
        UploadVerb::RemoveLexicon => {
            play.lexicon_edits.remove(scope, input.argument).await?;
            screens::lexicon::removed(input.argument, locale)
        }
        UploadVerb::KeepLexicon => discarded(()),
        UploadVerb::ImportDeck => screens::deck::imported(&play.decks.confirm(scope, id).await?, locale),
        UploadVerb::DiscardDeck => play.decks.discard(scope, id).await.map(discarded)?,
    }))
}

pub(super) async fn progress(
    bot: &Bot,
    request: &Request,
    verb: ProgressVerb,
    input: &Input<'_>,
) -> Result<Answer> {
    let (play, venue) = (&bot.play, request.venue()?);
    let leaderboard = async || {
        let (period, lexicon) = known(input.value().split_once(':'))?;
        commands::progress::leaderboard_screen(
            bot,
            request,
            non_empty(lexicon).map(str::to_owned),
            parsed(period)?,
        )
        .await
    };
    Ok(match verb {
        ProgressVerb::Leaderboard => Answer::Notice(leaderboard().await?),
        ProgressVerb::SwitchLeaderboard => Answer::Page(leaderboard().await?),
        ProgressVerb::Profile => {
            let profile = play.progress.profile(venue, request.user).await?;
            Answer::Notice(screens::progress::own_profile(&request.name, &profile, request.locale()))
        }
        ProgressVerb::ShareProfile => {
            let profile = play.progress.profile(venue, request.user).await?;
            Answer::Post(screens::progress::profile(
                &request.name,
                &profile,
                request.public_locale(play).await?,
            ))
        }
    })
}

pub(super) async fn stranger(
    bot: &Bot,
    request: &Request,
    verb: StrangerVerb,
    input: &Input<'_>,
) -> Result<Answer> {
    Ok(match verb {
        StrangerVerb::OfferBlock => Answer::Notice(screens::strangers::block(input.id, request.locale())),
        StrangerVerb::Block => {
            let reports = parsed(input.argument)?;
            bot.play.strangers.block(request.caller()?, input.id, reports).await?;
            Answer::Page(Screen::new(say!(
                request.locale(),
                "stranger-blocked",
                reported = u8::from(reports)
            )))
        }
    })
}

pub(super) async fn privacy(
    bot: &Bot,
    request: &Request,
    verb: PrivacyVerb,
    input: &Input<'_>,
) -> Result<Answer> {
    let (privacy, caller, locale) = (&bot.play.privacy, request.caller()?, request.locale());
    Ok(match verb {
        PrivacyVerb::Show => {
            Answer::Page(screens::privacy::policy(privacy.shares(caller).await?, &bot.links, locale))
        }
        PrivacyVerb::Consent => commands::privacy::consent(bot, request, parsed(input.value())?).await?,
        PrivacyVerb::Export => commands::privacy::own_data(bot, request).await?,
        PrivacyVerb::ConfirmErase => Answer::Page(screens::privacy::warning(locale)),
        PrivacyVerb::Erase => {
            let live = bot.tracker.live_screens(caller.user).await?;
            bot.play.erasure.erase(caller).await?;
            // Nothing would ever draw them again, and they would show a turn that is no more.
            for screen in &live {
                delete(bot, screen, false).await;
                delete_nudge(bot, screen).await;
            }
            Answer::Page(Screen::new(say!(locale, "privacy-erased")))
        }
    })
}
