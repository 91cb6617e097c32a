//! What Discord refuses.

use std::collections::HashSet;

use serde_json::Value;

use super::Message;

pub const FILE: usize = 10 << 20;

/// The first broken limit, in words.
pub type Verdict = Result<(), String>;

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn length(value: &Value) -> usize {
    value.as_str().map_or(0, |text| text.chars().count())
}

fn require(holds: bool, problem: &str) -> Verdict {
    if holds { Ok(()) } else { Err(problem.to_owned()) }
}

fn within(what: &str, count: usize, least: usize, most: usize) -> Verdict {
    if (least..=most).contains(&count) {
        Ok(())
    } else {
        Err(format!("{what}: {count} is outside {least} to {most}"))
    }
}

fn distinct<'a>(what: &str, values: impl Iterator<Item = &'a Value>) -> Verdict {
    let mut seen = HashSet::new();
    require(values.filter_map(Value::as_str).all(|value| seen.insert(value)), &format!("a repeated {what}"))
}

/// Checks a message as it would stand after the request in `body`.
pub fn message(message: &Message, body: &Value) -> Verdict {
    let Message { content, embeds, components, attachments, .. } = message;
    within("content", content.chars().count(), 0, 2000)?;
    require(
        !content.is_empty() || embeds.len() + components.len() + attachments.len() > 0,
        "an empty message",
    )?;
    // Discord accepts loose mention rules and missing alt text, but this bot must never send them.
    require(body["allowed_mentions"].is_object(), "no allowed_mentions")?;
    require(list(&body["allowed_mentions"]["parse"]).is_empty(), "mentions that are allowed wholesale")?;
    within("attachments", attachments.len(), 0, 10)?;
    for attachment in attachments {
        let is_picture =
            attachment["filename"].as_str().is_some_and(|name| name.rsplit('.').next() == Some("png"));
        within("alt text", length(&attachment["description"]), usize::from(is_picture), 1024)?;
        within("a file", attachment["size"].as_u64().unwrap_or(0) as usize, 0, FILE)?;
    }
    let sizes: Vec<_> = embeds.iter().map(embed).collect::<Result<_, _>>()?;
    within("all embeds", sizes.iter().sum(), 0, 6000)?;
    rows(components)
}

/// Checks an embed, and returns how many characters it holds.
fn embed(embed: &Value) -> Result<usize, String> {
    within("an embed's fields", list(&embed["fields"]).len(), 0, 25)?;
    let fields =
        list(&embed["fields"]).iter().flat_map(|field| [(&field["name"], 256), (&field["value"], 1024)]);
    let mut texts = [(&embed["title"], 256), (&embed["description"], 4096), (&embed["footer"]["text"], 2048)]
        .into_iter()
        .chain(fields);
    texts.try_fold(0, |total, (text, most)| {
        within("an embed's text", length(text), 0, most).map(|()| total + length(text))
    })
}

fn rows(rows: &[Value]) -> Verdict {
    within("rows", rows.len(), 0, 5)?;
    for controls in rows.iter().map(|row| list(&row["components"])) {
        within(
            "a row",
            controls.len(),
            1,
            if controls.iter().all(|control| control["type"] == 2) { 5 } else { 1 },
        )?;
        controls.iter().try_for_each(control)?;
    }
    distinct(
        "custom id",
        rows.iter().flat_map(|row| list(&row["components"])).map(|control| &control["custom_id"]),
    )
}

fn control(control: &Value) -> Verdict {
    within("a custom id", length(&control["custom_id"]), usize::from(control["url"].is_null()), 100)?;
    match control["type"].as_u64() {
        Some(2) => {
            within("a link", length(&control["url"]), 0, 512)?;
            within("a button's label", length(&control["label"]), usize::from(control["emoji"].is_null()), 80)
        }
        Some(3) => {
            let options = list(&control["options"]);
            within(
                "a select's options",
                options.len(),
                control["max_values"].as_u64().unwrap_or(1) as usize,
                25,
            )?;
            within("a select's placeholder", length(&control["placeholder"]), 0, 150)?;
            let mut texts = options.iter().flat_map(|option| [&option["label"], &option["value"]]);
            texts.try_for_each(|text| within("an option", length(text), 1, 100))?;
            distinct("option", options.iter().map(|option| &option["value"]))
        }
        _ => {
            within("an input's label", length(&control["label"]), 1, 45)?;
            within(
                "an input's value",
                length(&control["value"]),
                0,
                control["max_length"].as_u64().unwrap_or(4000) as usize,
            )?;
            within("an input's placeholder", length(&control["placeholder"]), 0, 100)
        }
    }
}

pub fn modal(modal: &Value) -> Verdict {
    within("a modal's title", length(&modal["title"]), 1, 45)?;
    within("a modal's custom id", length(&modal["custom_id"]), 1, 100)?;
    within("a modal's inputs", list(&modal["components"]).len(), 1, 5)?;
    let (texts, inputs): (Vec<_>, Vec<_>) =
        list(&modal["components"]).iter().cloned().partition(|part| part["type"] == 10);
    texts.iter().try_for_each(|text| within("a modal's text", length(&text["content"]), 1, 4000))?;
    rows(&inputs)
}

pub fn choices(choices: &Value) -> Verdict {
    within("choices", list(choices).len(), 0, 25)?;
    list(choices).iter().try_for_each(|choice| {
        within("a choice's name", length(&choice["name"]), 1, 100).and(within(
            "a choice's value",
            length(&choice["value"]),
            0,
            100,
        ))
    })
}

pub fn commands(commands: &[Value]) -> Verdict {
    within("commands", commands.len(), 0, 100)?;
    commands.iter().try_for_each(|command| within("a command", total_length(command), 0, 8000))?;
    command_nodes(commands)
}

fn command_nodes(nodes: &[Value]) -> Verdict {
    distinct("name", nodes.iter().map(|node| &node["name"]))?;
    require(
        nodes.is_sorted_by_key(|node| node["required"] != true),
        "a required option after an optional one",
    )?;
    for node in nodes {
        let name = node["name"].as_str().unwrap_or_default();
        within("a name", length(&node["name"]), 1, 32)?;
        require(
            name.chars().all(|c| !c.is_uppercase() && (c.is_alphanumeric() || "-_".contains(c))),
            "a name that is not lower case",
        )?;
        within(&format!("the description of {name}"), length(&node["description"]), 1, 100)?;
        within("options", list(&node["options"]).len(), 0, 25)?;
        choices(&node["choices"])?;
        command_nodes(list(&node["options"]))?;
    }
    Ok(())
}

fn total_length(node: &Value) -> usize {
    let children = list(&node["options"]).iter().chain(list(&node["choices"]));
    length(&node["name"])
        + length(&node["description"])
        + length(&node["value"])
        + children.map(total_length).sum::<usize>()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn check_changed(change: impl FnOnce(&mut Message)) -> Verdict {
        let mut whole = Message { content: "x".repeat(2000), ..Message::default() };
        change(&mut whole);
        message(&whole, &json!({ "allowed_mentions": { "parse": [] } }))
    }

    fn buttons(ids: std::ops::Range<u32>) -> Value {
        json!({ "type": 1, "components": ids.map(|id| json!({ "type": 2, "label": "x", "custom_id": id.to_string() })).collect::<Vec<_>>() })
    }

    #[test]
    fn messages_are_refused_just_past_each_limit() {
        let full = |rows| (0..rows).map(|row| buttons(5 * row..5 * row + 5)).collect();
        assert_eq!(check_changed(|message| message.components = full(5)), Ok(()));
        for (verdict, problem) in [
            (check_changed(|message| message.content.push('x')), "content"),
            (check_changed(|message| message.content.clear()), "an empty message"),
            (check_changed(|message| message.components = full(6)), "rows"),
            (check_changed(|message| message.components = vec![buttons(0..6)]), "a row"),
            (
                check_changed(|message| message.components = vec![buttons(0..2), buttons(1..3)]),
                "a repeated custom id",
            ),
            (check_changed(|message| message.attachments = vec![json!({ "filename": "a.png" })]), "alt text"),
            (check_changed(|message| message.attachments = vec![json!({ "size": FILE + 1 })]), "a file"),
            (
                check_changed(|message| message.embeds = vec![json!({ "description": "x".repeat(3001) }); 2]),
                "all embeds",
            ),
            (
                message(&Message { content: "x".into(), ..Message::default() }, &json!({})),
                "no allowed_mentions",
            ),
        ] {
            assert!(
                verdict.as_ref().is_err_and(|found| found.starts_with(problem)),
                "{problem}: {verdict:?}"
            );
        }
    }

    #[test]
    fn modals_and_commands_have_limits_too() {
        let form = |title: usize| json!({ "title": "x".repeat(title), "custom_id": "a", "components": [buttons(0..1)] });
        assert_eq!((modal(&form(45)).is_ok(), modal(&form(46)).is_ok()), (true, false));
        let command = |name, first| {
            let option = |name, required| json!({ "name": name, "description": "x", "required": required });
            commands(&[json!({ "name": name, "description": "x", "options": [option("a", first), option("b", true)] })]).is_ok()
        };
        assert_eq!(
            [command("play", true), command("Play", true), command("play", false)],
            [true, false, false]
        );
    }
}
