//! Turns an answer into what is sent for it.

use std::time::Duration;

use super::answer::Answer;
use super::nudges;
use super::rest::ResponseKind;
use crate::discord::message::{Payload, Screen};
use crate::discord::refusal::Result;
use crate::discord::request::Request;
use crate::discord::screens::{self, Variant};
use crate::discord::{Bot, touch};
use crate::locale::Locale;
use crate::play::Shown;
use crate::store::ViewKey;
use crate::store::preferences::Preferences;
use crate::store::screens::{Address, Token};

/// Discord's 15 minutes, less a margin.
pub const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60 + 30);

/// An answer, drawn and ready to send.
pub struct Ready {
    pub kind: ResponseKind,
    pub payload: Payload,
    pub drawn: Option<DrawnView>,
}

/// What the tracker needs to know of a view that an answer shows.
pub struct DrawnView {
    pub key: ViewKey,
    pub revision: Option<i64>,
    pub address: Address,
    /// Whether its picture is left to the outbox.
    pub has_old_picture: bool,
    /// Whether its player has yet to be shown the privacy note.
    pub is_first: bool,
}

impl Ready {
    fn new(kind: ResponseKind, payload: Payload) -> Self {
        Self { kind, payload, drawn: None }
    }

    pub fn text(text: &str) -> Self {
        Self::new(ResponseKind::Message, Payload::text(text).private())
    }

    pub fn is_public_view(&self) -> bool {
        self.drawn.as_ref().is_some_and(|drawn| drawn.key.viewer.is_none())
    }
}

pub async fn draw(bot: &Bot, request: &Request, answer: Answer) -> Result<Ready> {
    let replaces = matches!(answer, Answer::Page(_));
    match answer {
        Answer::Modal(modal) => Ok(Ready::new(ResponseKind::Modal, Payload::of(modal.json(request.place)))),
        Answer::Post(screen) => public(screen, request.locale()).await,
        Answer::Notice(mut screen) | Answer::Page(mut screen) => {
            // A page that needs no database is shown without one.
            if screen.figure.is_some()
                && bot.play.preferences.of_user(request.user).await.is_ok_and(|it| it.text_only)
            {
                screen = screens::without_picture(screen, request.locale());
            }
            private(request, touch::add_to_page(bot, request, screen).await?, replaces, false).await
        }
        Answer::View(shown, variant) => draw_view(bot, request, shown, &variant).await,
    }
}

async fn draw_view(
    bot: &Bot,
    request: &Request,
    Shown { key, revision, view }: Shown,
    variant: &Variant,
) -> Result<Ready> {
    let locale =
        if key.viewer.is_some() { request.locale() } else { request.public_locale(&bot.play).await? };
    let mut screen = screens::draw(&view, variant, locale);
    // A word is the commonest move by far, and its answer has no use for them.
    let preferences =
        match key.viewer.filter(|_| variant != &Variant::WithoutPicture || screen.figure.is_some()) {
            Some(player) => bot.play.preferences.of(player).await?,
            None => Preferences::default(),
        };
    if preferences.text_only {
        screen = screens::without_picture(screen, locale);
    }
    let (showing, is_tap) =
        (request.screen.as_ref().and_then(|it| it.picture.clone()), matches!(variant, Variant::Tapped(_)));
    let has_old_picture =
        is_tap && showing.is_some() && screen.figure.is_some() && showing != screen.picture_name();
    let address = Address {
        venue: request.venue()?,
        parent: request.parent,
        locale: locale.language().to_owned(),
        interaction: request.id,
        token: Some(Token { secret: request.token.clone(), expires: request.sent + TOKEN_LIFE }),
        message: None,
        picture: if has_old_picture { showing } else { screen.picture_name() },
        nudge: None,
        nudged_for: nudges::awaited(&view),
        failures: 0,
        card: variant.card(),
    };
    touch::remember_name(bot, request, &view).await?;
    let screen = touch::add_to_view(bot, screen, key, &view, &address);
    let ready = match key.viewer {
        Some(_) => private(request, screen, variant != &Variant::NewMessage, has_old_picture).await?,
        None => public(screen, locale).await?,
    };
    Ok(Ready {
        drawn: Some(DrawnView { key, revision, address, has_old_picture, is_first: preferences.is_new }),
        ..ready
    })
}

async fn public(screen: Screen, locale: Locale) -> Result<Ready> {
    Ok(Ready::new(ResponseKind::Message, screen.payload(locale, None).await?))
}

/// With `replaces`, it takes the place of the private message whose button was pressed, if there is one.
async fn private(request: &Request, screen: Screen, replaces: bool, keeps_picture: bool) -> Result<Ready> {
    Ok(match request.screen.as_ref().filter(|_| replaces) {
        Some(pressed) => {
            let showing = if keeps_picture { screen.picture_name() } else { pressed.picture.clone() };
            Ready::new(ResponseKind::Update, screen.payload(request.locale(), showing.as_deref()).await?)
        }
        None => Ready::new(ResponseKind::Message, screen.payload(request.locale(), None).await?.private()),
    })
}
