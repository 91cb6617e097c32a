//! What the bot must be allowed in a channel. Answers need nothing, but nudges and late edits do.

use serenity::all::Permissions;

use super::request::Request;
use crate::locale::say;

/// What the invite link asks for.
pub const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::ATTACH_FILES);

/// Names what the bot lacks in a request's channel, if it lacks anything.
pub fn warning(request: &Request) -> Option<String> {
    let permitted = request.permitted.filter(|permitted| !permitted.administrator())?;
    let unused = if request.parent.is_some() {
        Permissions::SEND_MESSAGES
    } else {
        Permissions::SEND_MESSAGES_IN_THREADS
    };
    let (lacking, locale) = (PERMISSIONS - unused - permitted, request.locale());
    let name =
        |(name, _): (&str, _)| say!(locale, format!("permission-{}", name.to_lowercase().replace('_', "-")));
    let names: Vec<_> = lacking.iter_names().map(name).collect();
    (!names.is_empty()).then(|| say!(locale, "settings-lacking", permissions = names.join(", ")))
}
