//! Boxes to type in. They use text inputs in action rows: serenity loses the values of the newer kind.

use serde_json::{Value, json};
use serenity::all::{ActionRowComponent, CreateActionRow, CreateInputText, InputTextStyle, ModalInteraction};

use super::custom_id::CustomId;
use super::place::Place;
use crate::wording::markup::clip;

const TEXT: &str = "text";
/// A box for more characters than this takes several lines.
const LINE: usize = 400;
/// Discord's number for a component that only shows text, which serenity cannot build.
const TEXT_DISPLAY: u8 = 10;

pub struct Modal {
    pub id: CustomId,
    pub title: String,
    pub label: String,
    pub placeholder: String,
    pub value: String,
    pub max_length: usize,
    /// Markdown to read while typing, since a modal hides the message behind it.
    pub context: Option<String>,
}

impl Modal {
    pub fn json(self, place: Place) -> Value {
        let style = if self.max_length > LINE { InputTextStyle::Paragraph } else { InputTextStyle::Short };
        let input = CreateInputText::new(style, clip(&self.label, 45), TEXT);
        let mut input = input.placeholder(clip(&self.placeholder, 100)).max_length(self.max_length as u16);
        if !self.value.is_empty() {
            input = input.value(clip(&self.value, self.max_length));
        }
        let context = self.context.map(|text| json!({ "type": TEXT_DISPLAY, "content": clip(&text, 4000) }));
        let components: Vec<_> =
            context.into_iter().chain([json!(CreateActionRow::InputText(input))]).collect();
        json!({ "custom_id": place.mark(self.id.into()), "title": clip(&self.title, 45), "components": components })
    }
}

/// What was typed into a modal.
pub fn typed(form: &ModalInteraction) -> &str {
    let mut components = form.data.components.iter().flat_map(|row| &row.components);
    let text = components.find_map(|component| match component {
        ActionRowComponent::InputText(input) if input.custom_id == TEXT => input.value.as_deref(),
        _ => None,
    });
    text.unwrap_or_default()
}
