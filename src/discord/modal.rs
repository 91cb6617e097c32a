//! Boxes to type in. They use text inputs in action rows: serenity loses the values of the newer kind.

use serenity::all::{
    ActionRowComponent, CreateActionRow, CreateInputText, CreateModal, InputTextStyle, ModalInteraction,
};

use super::custom_id::CustomId;
use super::message::clip;

const TEXT: &str = "text";
const CONTEXT: &str = "context";
/// A box for more characters than this takes several lines.
const LINE: usize = 400;

pub struct Modal {
    pub id: CustomId,
    pub title: String,
    pub label: String,
    pub placeholder: String,
    pub value: String,
    pub max_length: usize,
    /// A label and a text to read while typing, since a modal hides the message behind it.
    pub context: Option<(String, String)>,
}

impl From<Modal> for CreateModal {
    fn from(modal: Modal) -> Self {
        let style = if modal.max_length > LINE { InputTextStyle::Paragraph } else { InputTextStyle::Short };
        let input = CreateInputText::new(style, clip(&modal.label, 45), TEXT);
        let mut input = input.placeholder(clip(&modal.placeholder, 100)).max_length(modal.max_length as u16);
        if !modal.value.is_empty() {
            input = input.value(clip(&modal.value, modal.max_length));
        }
        let context = modal.context.map(|(label, text)| {
            CreateInputText::new(InputTextStyle::Paragraph, clip(&label, 45), CONTEXT)
                .value(clip(&text, 4000))
                .required(false)
        });
        let rows = [input].into_iter().chain(context).map(CreateActionRow::InputText);
        Self::new(modal.id, clip(&modal.title, 45)).components(rows.collect())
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
