//! Lexicons as an admin sees them.

use serenity::all::ButtonStyle;

use super::attempt::code_block;
use crate::discord::delivery::markup::{DISCORD, channel_mention};
use crate::discord::message::{File, Screen, button, primary};
use crate::discord::verbs::{AttemptVerb, ButtonVerb, UploadVerb};
use crate::locale::{Locale, Medium, say};
use crate::play::library::{Draft, Listing, OpenLexicon, Preview, Uses, commented};
use crate::render::{self, Figure};
use crate::text::tsv::BYTE_ORDER_MARK;
use crate::wording::markup::escape;
use crate::wording::markup::{fit, when};

/// How many left-out rows the message itself lists. A file has the rest.
const LISTED: usize = 5;

pub fn draft(draft: &Draft, locale: Locale) -> Screen {
    let title =
        say!(locale, "lexicon-draft", name = escape(&draft.name), replaces = u8::from(draft.replaces));
    preview(title, &draft.preview, locale).row([
        button(say!(locale, "button-confirm"), UploadVerb::ImportLexicon.on(draft.id))
            .style(ButtonStyle::Success),
        button(say!(locale, "button-cancel"), UploadVerb::DiscardLexicon.on(draft.id)),
    ])
}

pub fn imported(name: &str, locale: Locale) -> Screen {
    Screen::new(say!(locale, "lexicon-imported", name = name))
        .row([primary(say!(locale, "button-try"), AttemptVerb::Rush.alone().with(name))])
}

pub fn confirm_removal(name: &str, uses: &Uses, locale: Locale) -> Screen {
    let channels = fit(uses.schedules.iter().map(|channel| channel_mention(channel.0)), " ", 500);
    let sets = fit(uses.sets.iter().map(|set| format!("`{set}`")), ", ", 700);
    Screen::of([
        say!(locale, "lexicon-in-use", name = escape(name)),
        when(!uses.schedules.is_empty(), say!(locale, "lexicon-in-schedules", channels = channels)),
        when(!uses.sets.is_empty(), say!(locale, "lexicon-in-sets", sets = sets)),
        when(uses.is_usual, say!(locale, "lexicon-in-settings")),
    ])
    .row([
        button(say!(locale, "button-confirm"), UploadVerb::RemoveLexicon.alone().with(name))
            .style(ButtonStyle::Danger),
        button(say!(locale, "button-cancel"), UploadVerb::KeepLexicon.alone()),
    ])
}

pub fn removed(name: &str, locale: Locale) -> Screen {
    Screen::new(say!(locale, "lexicon-removed", name = escape(name)))
}

pub fn amended(changed: &Preview, locale: Locale) -> Screen {
    preview(say!(locale, "lexicon-amended", name = escape(&changed.sample.lexicon)), changed, locale)
}

pub fn show(open: &OpenLexicon, shown: &Preview, locale: Locale) -> Screen {
    let spec = &open.lexicon.spec;
    let words =
        |banned| open.edits.iter().filter(move |edit| edit.banned == banned).map(|edit| edit.form.as_str());
    let edits = |banned| fit(words(banned).map(escape), ", ", 120);
    let title = say!(
        locale,
        "lexicon-shown",
        name = escape(&open.name),
        accents = spec.accents.to_string(),
        method = spec.method.to_string(),
        threshold = spec.threshold,
        added = words(false).count(),
        additions = edits(false),
        banned = words(true).count(),
        bans = edits(true),
    );
    let mut screen = preview(title, shown, locale);
    screen.files.extend(spec_and_bans(open, locale));
    screen
}

pub fn list(listings: &[Listing], locale: Locale) -> Screen {
    let line = |listing: &Listing| {
        let title = listing.title.as_deref().map(escape).unwrap_or_default();
        say!(
            locale,
            "lexicon-listing",
            name = listing.name.as_str(),
            title = title,
            origin = <&str>::from(listing.origin)
        )
    };
    Screen::new(say!(locale, "lexicon-list", lines = fit(listings.iter().map(line), "\n", 1850)))
}

/// The rows and the specification. `None` when even zipped they are over `limit`.
pub fn export(open: &OpenLexicon, limit: usize, locale: Locale) -> Option<Screen> {
    let mut rows = File { name: format!("{}.tsv", open.name), bytes: BYTE_ORDER_MARK.into() };
    open.lexicon.export(&mut rows.bytes).ok()?;
    let others = spec_and_bans(open, locale);
    let room = limit.saturating_sub(others.iter().map(|file| file.bytes.len()).sum());
    if rows.bytes.len() > room {
        rows = File::zip(format!("{}.zip", open.name), &[(rows.name, rows.bytes)]).ok()?;
    }
    let text = say!(locale, "lexicon-exported", name = escape(&open.name));
    (rows.bytes.len() <= room)
        .then(|| Screen { files: [rows].into_iter().chain(others).collect(), ..Screen::new(text) })
}

/// The specification, and the banned words if there are any.
fn spec_and_bans(open: &OpenLexicon, locale: Locale) -> Vec<File> {
    let banned: Vec<_> =
        open.edits.iter().filter(|edit| edit.banned).map(|edit| edit.form.as_str()).collect();
    let spec = File::text(&format!("{}.spec.txt", open.name), &commented(&open.lexicon.spec, locale));
    [spec]
        .into_iter()
        .chain((!banned.is_empty()).then(|| File::text("banned.txt", &banned.join("\n"))))
        .collect()
}

fn preview(title: String, preview: &Preview, locale: Locale) -> Screen {
    let tiles = preview.sample.tiles();
    let mut lines = vec![title];
    lines.extend(preview.figures(locale, DISCORD));
    lines.push(say!(locale, "preview-sample", words = preview.sample.words.len()));
    lines.push(code_block(&tiles));
    lines.extend(
        preview.warnings(locale, DISCORD, render::can_draw).iter().map(|warning| format!("⚠️ {warning}")),
    );
    lines.push(say!(locale, "preview-problems", count = preview.problem_count));
    let room = 1950usize.saturating_sub(lines.iter().map(|line| line.chars().count() + 1).sum());
    let listed = fit(
        preview.problems.iter().take(LISTED).map(|problem| format!("- {}", problem.explain(locale, DISCORD))),
        "\n",
        room,
    );
    let whole = preview.problems.len() <= LISTED && !listed.ends_with('…');
    lines.push(listed);

    let mut screen = Screen::of(lines).figure(Figure::Grid { tiles, path: Vec::new() });
    if !whole {
        let plain = Medium { option_prefix: "", ..Medium::TERMINAL };
        let all: Vec<_> = preview.problems.iter().map(|problem| problem.explain(locale, plain)).collect();
        screen.files.push(File::text("left-out.txt", &all.join("\n")));
    }
    screen
}
