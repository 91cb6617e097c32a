//! The Fluent messages against the code that uses them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde_json::Value;
use strum::VariantNames;
use tilesleuth::internal::finditout::question::{Relation, Reply};
use tilesleuth::internal::finditout::{game, pack};
use tilesleuth::internal::locale::Locale;
use tilesleuth::internal::magicword::{attempt, authoring, import, labels, lexicon, schedule, spec, twist};
use tilesleuth::internal::progress::Achievement;
use tilesleuth::internal::store::settings::SettingName;
use tilesleuth::internal::{discord, play, study, text};

use crate::app::{TestApp, User};

/// The most characters that the examples may take in a text box's placeholder.
const EXAMPLES: usize = 65;

/// Message ids built from a prefix and an enum's variant: each prefix, with its variants.
const FAMILIES: [(&str, &[&str]); 19] = [
    ("design", study::Fault::VARIANTS),
    ("sheet", authoring::sheet::Skip::VARIANTS),
    ("skipped", schedule::SkipReason::VARIANTS),
    ("progress", play::slow::Step::VARIANTS),
    ("pack", pack::Error::VARIANTS),
    ("flaw", pack::Flaw::VARIANTS),
    ("achievement", Achievement::VARIANTS),
    ("twist", twist::Twist::VARIANTS),
    ("refusal", play::Refusal::VARIANTS),
    ("refusal", discord::Refusal::VARIANTS),
    ("file", text::FileError::VARIANTS),
    ("game", game::Refusal::VARIANTS),
    ("attempt", attempt::Refusal::VARIANTS),
    ("verdict", attempt::Verdict::VARIANTS),
    ("import", import::Error::VARIANTS),
    ("left-out", import::Reason::VARIANTS),
    ("note", text::Note::VARIANTS),
    ("unplayable", lexicon::Unplayable::VARIANTS),
    ("spec", spec::Fault::VARIANTS),
];

/// The ids of those messages. A variant named `File` only wraps an error of the `file` family.
fn variant_ids() -> impl Iterator<Item = String> {
    FAMILIES.iter().flat_map(|(family, variants)| {
        variants
            .iter()
            .filter(|&&variant| variant != "file")
            .map(move |variant| format!("{family}-{variant}"))
    })
}

fn source(path: &Path) -> String {
    match path.read_dir() {
        Ok(entries) => entries.map(|entry| source(&entry.unwrap().path())).collect(),
        Err(_) => std::fs::read_to_string(path).unwrap(),
    }
}

#[test]
fn every_message_that_the_code_names_exists() {
    let source = source("src".as_ref());
    let literal = |call: &'_ str| {
        Some(call.split_once(',')?.1.trim_start().strip_prefix('"')?.split('"').next()?.to_owned())
    };
    let named: Vec<_> = source
        .split("say!(")
        .skip(1)
        .filter_map(literal)
        .chain(variant_ids())
        .filter(|id| id != "id")
        .collect();
    assert!(named.len() > 150);
    assert_eq!(named.iter().filter(|id| !Locale::english().has(id)).collect::<Vec<_>>(), [""; 0]);
}

/// Runs a command, or each one under it, with its required options alone.
async fn walk(user: &User, path: &str, node: &Value) -> usize {
    let name = format!("{path} {}", node["name"].as_str().unwrap());
    let options = node["options"].as_array().cloned().unwrap_or_default();
    let mut count = 0;
    for subcommand in options.iter().filter(|option| option["type"] == 1) {
        count += Box::pin(walk(user, &name, subcommand)).await;
    }
    if count > 0 {
        return count;
    }
    let value = |option: &Value| match option["type"].as_u64().unwrap() {
        _ if option["choices"][0].is_object() => option["choices"][0]["value"].clone(),
        4 => 1.into(),
        5 => true.into(),
        6 => user.id().into(),
        11 => user.upload("file.txt", "ab"),
        _ => "small".into(),
    };
    let wanted = options.iter().filter(|option| {
        option["required"] == true || option["name"] == "lexicon" || option["name"] == "file"
    });
    let answer = user
        .slash(&name, wanted.map(|option| (option["name"].as_str().unwrap(), value(option))).collect())
        .await;
    let said = |id| answer.text() == text(Locale::new(&user.person.locale), id);
    assert!(!said("fault"), "{name}: {}", answer.text());
    assert!(!said("outdated-command"), "{name}: {}", answer.text());
    1
}

#[tokio::test]
async fn every_command_answers_in_words_in_every_language() {
    let app = TestApp::open().await;
    let commands = app.standin.world().commands.clone();
    for (server, locale) in (1..).zip(Locale::all()) {
        let (mut ada, mut count) = (User::join(&app.standin, "Ada", &format!("{server}"), true), 0);
        locale.language().clone_into(&mut ada.person.locale);
        locale.language().clone_into(&mut app.standin.world().locale);
        for command in &commands {
            count += walk(&ada, "", command).await;
        }
        assert!(count >= 56);
    }
    assert_eq!(commands[0]["description_localizations"]["es-419"], text(Locale::new("es"), "command-help"));
}

/// Formats a message with sample values, as long as real ones wherever Discord limits the length.
fn text(locale: Locale, id: &str) -> String {
    let mut args = fluent_bundle::FluentArgs::new();
    for name in &messages(locale.language())[id] {
        match name.as_str() {
            "examples" => args.set(name.clone(), "x".repeat(EXAMPLES)),
            "target" => args.set(name.clone(), "…"),
            _ => args.set(name.clone(), 120),
        }
    }
    locale.format(id, &args)
}

/// Each message of a language, with its variables.
fn messages(language: &str) -> BTreeMap<String, BTreeSet<String>> {
    let (mut all, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    let file = std::fs::read_to_string(format!("locales/{language}.ftl")).unwrap();
    for line in file.lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
        if line.starts_with(char::is_alphabetic) {
            id = line.split(' ').next().unwrap();
        }
        let names = line
            .split('$')
            .skip(1)
            .filter_map(|rest| rest.split(|c: char| !c.is_alphanumeric() && c != '_').next());
        all.entry(id.to_owned()).or_default().extend(names.map(str::to_owned));
    }
    all
}

#[test]
fn every_language_has_the_same_messages_with_the_same_variables() {
    let english = messages("en");
    assert!(Locale::all().count() >= 3);
    for language in Locale::all().map(Locale::language).filter(|&language| language != "en") {
        let other = messages(language);
        let differing: Vec<_> =
            english.keys().chain(other.keys()).filter(|id| english.get(*id) != other.get(*id)).collect();
        assert!(differing.is_empty(), "{language}: {differing:?}");
    }
}

#[test]
fn every_translation_is_within_discord_s_limits() {
    let boxes = ["ask-title", "words-", "paste-", "question-", "setting-time-zone", "about-time-zone"];
    for locale in Locale::all() {
        for id in messages(locale.language()).keys() {
            let is = |starts: &[&str]| starts.iter().any(|start| id.starts_with(start));
            let most = match id.as_str() {
                "help" => 1700,
                _ if is(&boxes) => 45,
                _ if is(&["examples-"]) => EXAMPLES,
                _ if is(&["button-", "reply-"]) => 80,
                _ if is(&[
                    "command-",
                    "choice-",
                    "select-",
                    "setting-",
                    "ask-",
                    "settings-allow",
                    "settings-disallow",
                    "settings-unset",
                ]) =>
                {
                    100
                }
                _ => 900,
            };
            let text = text(locale, id);
            assert!((1..=most).contains(&text.chars().count()), "{id}: {text}");
        }
    }
}

#[tokio::test]
async fn every_message_is_used() {
    fn described(node: &Value, parent: &str, ids: &mut BTreeSet<String>) {
        let id = format!("{parent}-{}", node["name"].as_str().unwrap());
        let list = |name| node[name].as_array().into_iter().flatten();
        ids.extend(
            list("choices")
                .filter_map(|choice| Some(format!("choice-{}", choice["value"].as_str()?.to_lowercase()))),
        );
        list("options").for_each(|option| described(option, &id, ids));
        ids.insert(id);
    }
    let (app, source, mut ids) = (TestApp::open().await, source("src".as_ref()), BTreeSet::new());
    app.standin.world().commands.iter().for_each(|command| described(command, "command", &mut ids));
    ids.extend(variant_ids().chain(labels::message_ids().cloned()));
    let mut add =
        |families: &[&str], names: Vec<&str>| {
            ids.extend(families.iter().flat_map(|family| {
                names.iter().map(move |name| format!("{family}-{}", name.to_lowercase()))
            }));
        };
    add(&["question", "examples", "button"], names::<Relation>());
    add(&["reply"], names::<Reply>());
    add(&["setting", "about"], names::<SettingName>());
    add(&["key"], spec::keys().collect());
    ids.extend(
        discord::PERMISSIONS
            .iter_names()
            .map(|(name, _)| format!("permission-{}", name.to_lowercase().replace('_', "-"))),
    );

    assert_eq!(ids.iter().filter(|id| !Locale::english().has(id)).collect::<Vec<_>>(), [""; 0]);
    let unused: Vec<_> = messages("en")
        .into_keys()
        .filter(|id| !ids.contains(id) && !source.contains(&format!("\"{id}\"")))
        .collect();
    assert_eq!(unused, [""; 0]);
}

fn names<T: strum::VariantArray + Copy + Into<&'static str>>() -> Vec<&'static str> {
    T::VARIANTS.iter().map(|&variant| variant.into()).collect()
}
