//! Interactions that serenity cannot parse, as when Discord changes a field that the bot does not even read.

use serde_json::{Value, json};
use serenity::all::Interaction;

use crate::discord::Bot;
use crate::discord::delivery::rest::ResponseKind;
use crate::discord::message::Payload;
use crate::discord::monitor::METRICS;
use crate::locale::{Locale, say};
use crate::store::RequestId;

/// What users adorn themselves with. All of these are optional.
const DECORATIONS: [&str; 7] = [
    "avatar",
    "avatar_decoration_data",
    "banner",
    "collectibles",
    "display_name_styles",
    "primary_guild",
    "clan",
];
const AUTOCOMPLETE: u64 = 4;

/// The interaction without what it does not need. If even that does not parse, it is answered with an apology.
pub async fn repair_or_answer(bot: &Bot, original: &Value) -> Option<Interaction> {
    let cause = serde_json::from_value::<Interaction>(original.clone()).err().map(|error| error.to_string());
    let mut bare = original.clone();
    remove_decorations(&mut bare);
    bare.as_object_mut()?.insert("entitlements".into(), json!([]));
    match serde_json::from_value(bare) {
        Ok(interaction) => {
            tracing::warn!(cause, "an interaction parsed only without its user's decorations");
            Some(interaction)
        }
        Err(cause) => {
            tracing::error!(%cause, "an interaction could not be parsed");
            METRICS.errors.with_label_values(&["interaction"]).inc();
            apologise(bot, original).await;
            None
        }
    }
}

fn remove_decorations(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            fields.retain(|name, _| !DECORATIONS.contains(&name.as_str()));
            fields.values_mut().for_each(remove_decorations);
        }
        Value::Array(items) => items.iter_mut().for_each(remove_decorations),
        _ => {}
    }
}

async fn apologise(bot: &Bot, interaction: &Value) {
    let text = |field: &str| interaction[field].as_str().unwrap_or_default();
    let Ok(id) = text("id").parse() else { return };
    let (kind, payload) = if interaction["type"] == AUTOCOMPLETE {
        (ResponseKind::Choices, Payload::of(json!({ "choices": [] })))
    } else {
        (ResponseKind::Message, Payload::text(&say!(Locale::new(text("locale")), "fault")).private())
    };
    if let Err(failure) =
        bot.rest.respond(RequestId(id), text("token"), kind, &payload, tokio::time::Instant::now()).await
    {
        tracing::warn!(%failure, "an answer did not reach Discord");
    }
}
