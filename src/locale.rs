//! Everything that users read, from the Fluent files in `locales/`.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use include_dir::{Dir, include_dir};
use serde::Serialize;
use serde_json::Value;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");

type Bundle = FluentBundle<FluentResource>;

static BUNDLES: LazyLock<Vec<(&str, Bundle)>> = LazyLock::new(|| FILES.files().map(bundle).collect());
/// Languages that a deck's questions are worded in, and nothing else.
static QUESTION_BUNDLES: LazyLock<Vec<(&str, Bundle)>> =
    LazyLock::new(|| FILES.dirs().flat_map(Dir::files).map(bundle).collect());

fn bundle(file: &'static include_dir::File) -> (&'static str, Bundle) {
    let language = file.path().file_stem().and_then(|stem| stem.to_str()).unwrap_or_default();
    let mut bundle =
        Bundle::new_concurrent(vec![language.parse().expect("a locale file is named for its language")]);
    // Isolation marks would break Discord's markup.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(file.contents_utf8().unwrap_or_default().to_owned());
    let resource = resource.map_err(|(_, errors)| errors).expect("a locale file is well formed");
    bundle.add_resource(resource).expect("a locale file has each message once");
    (language, bundle)
}

/// A message in a locale: `say!(locale, "id", name = value)`. The values go in as they are.
macro_rules! say {
    ($locale:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        #[allow(unused_mut)]
        let mut args = fluent_bundle::FluentArgs::new();
        $(args.set(stringify!($name), $value);)*
        $locale.format(&$id, &args)
    }};
}
pub(crate) use say;

/// Where an explanation is shown, which decides how it quotes users' text and names options.
#[derive(Clone, Copy)]
pub struct Medium {
    pub escape: fn(&str) -> String,
    pub option_prefix: &'static str,
    /// Names a channel by its id.
    pub channel: fn(u64) -> String,
}

impl Medium {
    pub const TERMINAL: Self = Self {
        escape: |text| text.replace(char::is_control, " "),
        option_prefix: "--",
        channel: |id| id.to_string(),
    };
}

#[derive(Clone, Copy)]
pub struct Locale(&'static Bundle);

impl Locale {
    /// The locale for a tag such as `es-ES`, or English.
    pub fn new(tag: &str) -> Self {
        let find = |language| BUNDLES.iter().find(|(name, _)| Some(*name) == language);
        Self(&find(tag.split('-').next()).or_else(|| find(Some("en"))).expect("English is built in").1)
    }

    /// The locale that words a deck's questions and knows their grammar, or English.
    pub fn of_deck(language: &str) -> Self {
        let own = QUESTION_BUNDLES.iter().find(|(name, _)| *name == language);
        own.map_or_else(|| Self::new(language), |(_, bundle)| Self(bundle))
    }

    pub fn english() -> Self {
        Self::new("en")
    }

    pub fn all() -> impl Iterator<Item = Self> {
        BUNDLES.iter().map(|(_, bundle)| Self(bundle))
    }

    pub fn language(self) -> &'static str {
        self.0.locales[0].language.as_str()
    }

    /// Whether a message that is a list of words holds one.
    pub fn lists(self, id: &str, word: &str) -> bool {
        self.format(id, &FluentArgs::new()).split_whitespace().any(|listed| listed == word)
    }

    /// Joins the words that the language writes as one, where a sentence meets a user's words.
    pub fn contract(self, sentence: String) -> String {
        let rules = say!(self, "grammar-contractions");
        let rules = rules.split(',').filter_map(|rule| rule.split_once(':'));
        rules.fold(sentence, |sentence, (apart, joined)| {
            sentence.replace(&format!(" {} ", apart.trim()), &format!(" {} ", joined.trim()))
        })
    }

    pub fn has(self, id: &str) -> bool {
        self.0.has_message(id)
    }

    pub fn format(self, id: &str, args: &FluentArgs) -> String {
        let bundle = if self.has(id) { self.0 } else { Self::english().0 };
        let mut errors = Vec::new();
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let text =
            pattern.map(|pattern| bundle.format_pattern(pattern, Some(args), &mut errors).into_owned());
        debug_assert!(text.is_some(), "there is no message {id}");
        debug_assert!(errors.is_empty(), "message {id}: {errors:?}");
        text.unwrap_or_else(|| id.to_owned())
    }

    /// Puts a tagged enum in words: its variant picks the message `family-variant`, and its fields fill it.
    pub fn explain(self, family: &str, what: &impl Serialize, medium: Medium) -> String {
        let fields = serde_json::to_value(what).unwrap_or_default();
        let mut args = FluentArgs::new();
        args.set("dashes", medium.option_prefix);
        for (name, value) in fields.as_object().into_iter().flatten() {
            match value {
                Value::Number(number) => args.set(name, number.as_f64()),
                _ => args.set(name, (medium.escape)(value.as_str().unwrap_or_default())),
            }
        }
        self.format(&format!("{family}-{}", fields["id"].as_str().unwrap_or_default()), &args)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_of_a_thing_is_singular() {
        let english = Locale::new("en");
        for (text, expected) in [
            (say!(english, "conquer-over", met = 0, count = 1, left = 1, seconds = 9), "of 1 objective."),
            (say!(english, "conquer-over", met = 0, count = 2, left = 2, seconds = 9), "of 2 objectives."),
            (say!(english, "conquer-over", met = 1, count = 1, left = 0, seconds = 1), "in 1 second,"),
            (say!(english, "leaderboard-own", rank = 3, points = 1), "with 1 point."),
            (say!(english, "rank-season", rank = 3, score = 1), "with 1 point."),
            (say!(Locale::new("fr"), "news-points", signed = "+1", points = 1), "+1 point*"),
        ] {
            assert!(text.contains(expected), "{text}");
        }
    }

    #[test]
    fn only_whole_words_contract() {
        let contract = |language, sentence: &str| Locale::new(language).contract(sentence.into());
        assert_eq!(contract("fr", "partie de une maison"), "partie d'une maison");
        assert_eq!(contract("fr", "partie de le corps"), "partie du corps");
        assert_eq!(contract("es", "parte de el cuerpo de elefante"), "parte del cuerpo de elefante");
        assert_eq!(contract("en", "part of de el Paso"), "part of de el Paso");
    }
}
