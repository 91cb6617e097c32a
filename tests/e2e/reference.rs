//! `docs/commands.md` against the commands that the bot registers.

use std::fmt::Write;

use serde_json::Value;

use crate::app::TestApp;

const PATH: &str = "docs/commands.md";
const START: &str = "## Slash commands\n";

fn describe(node: &Value, path: &str, out: &mut String) {
    let text = |node: &Value, name| node[name].as_str().unwrap().to_owned();
    let (name, options) =
        (format!("{path}{}", text(node, "name")), node["options"].as_array().cloned().unwrap_or_default());
    if options.iter().any(|option| option["type"] == 1) {
        return options.iter().for_each(|subcommand| describe(subcommand, &format!("{name} "), out));
    }
    writeln!(out, "- `{name}`: {}", text(node, "description")).unwrap();
    for option in &options {
        let (name, choices) = (text(option, "name"), option["choices"].as_array().into_iter().flatten());
        let name = if option["required"] == true { name } else { format!("[{name}]") };
        let values = choices.fold(String::new(), |all, choice| {
            all + " `" + choice["value"].to_string().trim_matches('"') + "`"
        });
        writeln!(
            out,
            "  - `{name}`: {}{}{values}",
            text(option, "description"),
            if values.is_empty() { "" } else { ":" }
        )
        .unwrap();
    }
}

#[tokio::test]
async fn the_command_reference_is_true() {
    let (app, written) = (TestApp::open().await, std::fs::read_to_string(PATH).unwrap());
    let mut wanted = written.split(START).next().unwrap().to_owned() + START;
    for (who, permissions) in
        [("Anyone", None), ("With Manage Messages", Some("8192")), ("With Manage Server", Some("32"))]
    {
        writeln!(wanted, "\n### {who}\n").unwrap();
        let world = app.standin.world();
        let theirs = world
            .commands
            .iter()
            .filter(|command| command["default_member_permissions"].as_str() == permissions);
        theirs.for_each(|command| describe(command, "/", &mut wanted));
    }
    if std::env::var_os("REWRITE_DOCS").is_some() {
        return std::fs::write(PATH, &wanted).unwrap();
    }
    assert!(written == wanted, "{PATH} is out of date; run this test with REWRITE_DOCS=1");

    for line in written.lines().filter_map(|line| line.strip_prefix("tilesleuth ")) {
        let usage = line.split("  ").next().unwrap();
        let command: Vec<_> =
            usage.split(' ').take_while(|word| word.chars().all(char::is_lowercase)).collect();
        let help = app.output(&format!("{} --help", command.join(" "))).await.0;
        let flags = usage.split([' ', '[', ']']).filter(|word| word.starts_with("--"));
        assert!(flags.into_iter().all(|flag| help.contains(flag)), "{usage}");
    }
}
