//! A screen, and its form on the wire.

use std::io::{Cursor, Write};

use bytes::Bytes;
use serde_json::{Value, json};
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateButton, CreateSelectMenu, CreateSelectMenuKind,
    CreateSelectMenuOption,
};

use super::custom_id::CustomId;
use super::pictures;
use crate::locale::Locale;
use crate::play;
use crate::render::Figure;
use crate::store::{Subject, UserId};
use crate::text::tsv::BYTE_ORDER_MARK;
use crate::wording::markup::{self, clip};

/// Discord's limit on a message's text.
pub const CONTENT: usize = 2000;
/// Discord's limit on a select's options.
pub const OPTIONS: usize = 25;
const EPHEMERAL: u64 = 1 << 6;
/// The colour of the bar beside an embed.
const TEAL: u32 = 0x002d_d4bf;

#[derive(Clone, Debug)]
pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Debug, Default)]
pub struct Screen {
    pub text: String,
    pub figure: Option<Figure>,
    /// Whether the text stands between the picture and the buttons, where a phone keeps it in view.
    pub is_under_figure: bool,
    pub files: Vec<File>,
    pub rows: Vec<CreateActionRow>,
    /// The only people that it may ping.
    pub pings: Vec<UserId>,
    pub role: Option<u64>,
    /// What a page that is no view is about, if that can be played by touch.
    pub subject: Option<Subject>,
}

#[derive(Clone, Debug, Default)]
pub struct Payload {
    pub json: Value,
    /// Names and contents, which a retry need not copy.
    pub files: Vec<(String, Bytes)>,
}

impl File {
    pub fn text(name: &str, text: &str) -> Self {
        Self { name: name.to_owned(), bytes: format!("{BYTE_ORDER_MARK}{text}\n").into() }
    }

    pub fn zip(name: String, files: &[(String, Vec<u8>)]) -> std::io::Result<Self> {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in files {
            zip.start_file(name, zip::write::SimpleFileOptions::default())?;
            zip.write_all(bytes)?;
        }
        Ok(Self { name, bytes: zip.finish()?.into_inner() })
    }
}

impl Screen {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    /// A screen of the lines that are not empty.
    pub fn of(lines: impl IntoIterator<Item = String>) -> Self {
        Self::new(markup::lines(lines))
    }

    /// Lines before and after a middle part, which is told how many characters it may take.
    pub fn around(before: Vec<String>, middle: impl FnOnce(usize) -> String, after: Vec<String>) -> Self {
        let used: usize = before.iter().chain(&after).map(|line| line.chars().count() + 1).sum();
        let middle = middle(CONTENT.saturating_sub(used + 10));
        Self::of(before.into_iter().chain([middle]).chain(after))
    }

    pub fn figure(self, figure: Figure) -> Self {
        Self { figure: Some(figure), ..self }
    }

    /// Only for private screens: an embed in a channel's message would need one more permission.
    pub fn under(self, figure: Figure) -> Self {
        Self { is_under_figure: true, ..self.figure(figure) }
    }

    pub fn without_pings(self) -> Self {
        Self { pings: Vec::new(), role: None, ..self }
    }

    pub fn row(mut self, buttons: impl IntoIterator<Item = CreateButton>) -> Self {
        self.rows.push(CreateActionRow::Buttons(buttons.into_iter().collect()));
        self
    }

    /// Adds a select of labels with their values, if there are any.
    pub fn select(
        mut self,
        prompt: &str,
        id: CustomId,
        options: impl IntoIterator<Item = (String, String)>,
    ) -> Self {
        self.rows.extend(select(prompt, id, options));
        self
    }

    pub fn picture_name(&self) -> Option<String> {
        self.figure.as_ref().map(Figure::file_name)
    }

    /// `showing` names the picture that the message has now. The same one is neither drawn nor sent again.
    pub async fn payload(self, locale: Locale, showing: Option<&str>) -> play::Result<Payload> {
        let keep = showing.is_some() && showing == self.picture_name().as_deref() && self.files.is_empty();
        let users: Vec<_> = self.pings.iter().map(ToString::to_string).collect();
        let roles: Vec<_> = self.role.iter().map(ToString::to_string).collect();
        let (content, embeds) = match clip(&self.text, CONTENT) {
            text if self.is_under_figure && self.figure.is_some() => {
                (String::new(), json!([{ "description": text, "color": TEAL }]))
            }
            text => (text, json!([])),
        };
        let mut json = json!({
            "content": content,
            "embeds": embeds,
            "components": self.rows,
            "allowed_mentions": { "parse": [], "users": users, "roles": roles },
        });
        if keep {
            return Ok(Payload { json, files: Vec::new() });
        }
        let (mut files, mut alt) = (self.files, None);
        if let Some(figure) = self.figure {
            alt = Some(figure.alt(locale));
            files.insert(0, File { name: figure.file_name(), bytes: pictures::png(figure).await? });
        }
        let attachment = |(id, file): (usize, &File)| match alt.take() {
            Some(alt) => json!({ "id": id, "filename": file.name, "description": alt }),
            None => json!({ "id": id, "filename": file.name }),
        };
        json["attachments"] = files.iter().enumerate().map(attachment).collect();
        Ok(Payload { json, files: files.into_iter().map(|file| (file.name, file.bytes.into())).collect() })
    }
}

impl Payload {
    pub fn of(json: Value) -> Self {
        Self { json, files: Vec::new() }
    }

    pub fn text(text: &str) -> Self {
        Self::of(json!({ "content": clip(text, CONTENT), "allowed_mentions": { "parse": [] } }))
    }

    /// For a deferred answer, which takes no other flag.
    pub fn private_deferral() -> Self {
        Self::of(json!({ "flags": EPHEMERAL }))
    }

    pub fn file_bytes(&self) -> usize {
        self.files.iter().map(|(_, bytes)| bytes.len()).sum()
    }

    /// For a new message that only its reader sees.
    pub fn private(mut self) -> Self {
        self.json["flags"] = EPHEMERAL.into();
        self
    }
}

pub fn button(label: impl Into<String>, id: CustomId) -> CreateButton {
    CreateButton::new(id).label(clip(&label.into(), 80)).style(ButtonStyle::Secondary)
}

/// The button that a screen expects to be pressed.
pub fn primary(label: impl Into<String>, id: CustomId) -> CreateButton {
    button(label, id).style(ButtonStyle::Primary)
}

pub fn select(
    prompt: &str,
    id: CustomId,
    options: impl IntoIterator<Item = (String, String)>,
) -> Option<CreateActionRow> {
    let option = |(label, value): (String, String)| CreateSelectMenuOption::new(clip(&label, 100), value);
    let options: Vec<_> = options.into_iter().take(OPTIONS).map(option).collect();
    let menu =
        (!options.is_empty()).then(|| CreateSelectMenu::new(id, CreateSelectMenuKind::String { options }))?;
    Some(CreateActionRow::SelectMenu(menu.placeholder(clip(prompt, 150))))
}

/// Items in pages, each as full as `room` allows. No page is empty.
pub fn pages<T>(items: impl IntoIterator<Item = T>, size: impl Fn(&T) -> usize, room: usize) -> Vec<Vec<T>> {
    let (mut pages, mut used) = (Vec::<Vec<T>>::new(), 0);
    for item in items {
        let size = size(&item) + 1;
        match pages.last_mut() {
            Some(page) if used + size <= room => {
                page.push(item);
                used += size;
            }
            _ => {
                pages.push(vec![item]);
                used = size;
            }
        }
    }
    pages
}
