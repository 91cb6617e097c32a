//! The Fluent messages against the code that uses them.

use std::path::Path;

use serde_json::Value;
use strum::VariantNames;
use tilesleuth::internal::finditout::game;
use tilesleuth::internal::locale::Locale;
use tilesleuth::internal::magicword::{attempt, import, lexicon, spec, twist};
use tilesleuth::internal::play;

use crate::hall::{Hall, Screen, User};

/// The messages that are picked by an enum's variant.
const FAMILIES: [(&str, &[&str]); 10] = [
    ("twist", twist::Twist::VARIANTS),
    ("refusal", play::Refusal::VARIANTS),
    ("game", game::Refusal::VARIANTS),
    ("attempt", attempt::Refusal::VARIANTS),
    ("verdict", attempt::Verdict::VARIANTS),
    ("import", import::Error::VARIANTS),
    ("left-out", import::Reason::VARIANTS),
    ("note", import::Note::VARIANTS),
    ("unplayable", lexicon::Unplayable::VARIANTS),
    ("spec", spec::Fault::VARIANTS),
];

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
    let variants = FAMILIES
        .iter()
        .flat_map(|(family, variants)| variants.iter().map(move |variant| format!("{family}-{variant}")));
    let named: Vec<_> =
        source.split("say!(").skip(1).filter_map(literal).chain(variants).filter(|id| id != "id").collect();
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
    assert!(
        !answer.content.contains("went wrong") && !answer.content.contains("has changed. Reload"),
        "{name}: {}",
        answer.content
    );
    1
}

#[tokio::test]
async fn every_command_answers_in_words() {
    let hall = Hall::open().await;
    let (ada, commands) = (hall.admin("Ada"), hall.standin.world().commands.clone());
    let mut count = 0;
    for command in &commands {
        count += walk(&ada, "", command).await;
    }
    assert!(count >= 41);
    let help = ada.run("help").await;
    ada.press(&help, "Play FindItOut").await.says("looking for an opponent");
}
