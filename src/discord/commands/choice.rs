//! Options with fixed choices. poise's own send a choice's position, which a new choice would shift.

use std::str::FromStr;

use poise::{SlashArgError, SlashArgument};
use serenity::all::{CommandInteraction, CommandOptionType, Context, CreateCommandOption, ResolvedValue};
use strum::VariantArray;

use crate::finditout::deal::SIZES;
use crate::locale::{Locale, say};

/// A variant of an enum, sent by its name and labelled by its `choice-` message.
pub struct Choice<T>(pub T);

#[serenity::async_trait]
impl<T: VariantArray + FromStr + Copy + Into<&'static str>> SlashArgument for Choice<T> {
    async fn extract(
        _: &Context,
        _: &CommandInteraction,
        value: &ResolvedValue<'_>,
    ) -> Result<Self, SlashArgError> {
        let choice = if let ResolvedValue::String(name) = value { name.parse().ok() } else { None };
        choice.map(Self).ok_or_else(unknown)
    }

    fn create(option: CreateCommandOption) -> CreateCommandOption {
        T::VARIANTS.iter().fold(option.kind(CommandOptionType::String), |option, &variant| {
            let name: &str = variant.into();
            let id = format!("choice-{}", name.to_lowercase());
            option.add_string_choice_localized(say!(Locale::english(), id), name, super::translations(&id))
        })
    }
}

/// How many cards a board has.
pub struct Size(pub usize);

#[serenity::async_trait]
impl SlashArgument for Size {
    async fn extract(
        _: &Context,
        _: &CommandInteraction,
        value: &ResolvedValue<'_>,
    ) -> Result<Self, SlashArgError> {
        let size =
            SIZES.into_iter().find(|&size| matches!(value, ResolvedValue::Integer(n) if *n == size as i64));
        size.map(Self).ok_or_else(unknown)
    }

    fn create(option: CreateCommandOption) -> CreateCommandOption {
        SIZES.into_iter().fold(option.kind(CommandOptionType::Integer), |option, size| {
            option.add_int_choice(size.to_string(), size as i32)
        })
    }
}

fn unknown() -> SlashArgError {
    SlashArgError::new_command_structure_mismatch("not one of the choices")
}
