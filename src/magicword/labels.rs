//! Puts the shipped lexicons' feature labels in a player's language.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::spec::Spec;
use crate::locale::{Locale, say};

const SPECS: [&str; 7] = [
    include_str!("../../lexicons/en.spec"),
    include_str!("../../lexicons/fr.spec"),
    include_str!("../../lexicons/es.spec"),
    include_str!("../../lexicons/de.spec"),
    include_str!("../../lexicons/it.spec"),
    include_str!("../../lexicons/ru.spec"),
    include_str!("../../lexicons/gl.spec"),
];

/// By language and label, the id of the message that translates it.
static MESSAGES: LazyLock<HashMap<String, HashMap<String, String>>> = LazyLock::new(|| {
    let messages = |text| {
        let spec = Spec::parse(text).expect("the shipped specifications are well formed");
        let ids = spec
            .features
            .iter()
            .map(|(tag, label)| (label.clone(), format!("feature-{}", tag.replace('=', "-"))));
        (spec.language().unwrap_or_default().to_owned(), ids.collect())
    };
    SPECS.map(messages).into()
});

/// Features in a `language`'s own words, in a player's. A label that a teacher wrote stays as it is.
pub fn translate(features: &str, language: &str, locale: Locale) -> String {
    let messages = MESSAGES.get(language).filter(|_| language != locale.language());
    let label = |label: &str| match messages.and_then(|messages| messages.get(label)) {
        Some(id) => say!(locale, id, language = language),
        None => label.to_owned(),
    };
    features.split(", ").map(label).collect::<Vec<_>>().join(", ")
}

/// The ids of all the messages that `translate` uses.
pub fn message_ids() -> impl Iterator<Item = &'static String> {
    MESSAGES.values().flat_map(HashMap::values)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shipped_labels_are_translated_and_others_stay() {
        let translated = |features, language, reader| translate(features, language, Locale::new(reader));
        assert_eq!(translated("Substantiv, Dativ, Woche 3", "de", "en"), "noun, dative, Woche 3");
        assert_eq!(translated("прошедшее время", "ru", "fr"), "passé");
        assert_eq!(translated("passato remoto", "it", "fr"), "passé simple");
        assert_eq!(translated("nom, pluriel", "fr", "fr"), "nom, pluriel");
    }
}
