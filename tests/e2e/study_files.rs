//! The commands that read a researcher's own files.

use std::collections::BTreeSet;

use serde_json::json;

use crate::cli::{Folder, failure};

/// The FindItOut paper's Table 4: how many of its eight respondents gave each answer.
const TABLE_4: [(&str, [usize; 5]); 12] = [
    ("FA-S.1", [0, 1, 2, 3, 2]),
    ("FA-S.2", [0, 1, 1, 3, 3]),
    ("FA-S.3", [0, 1, 2, 4, 1]),
    ("PU-S.1", [3, 2, 2, 1, 0]),
    ("PU-S.2", [3, 4, 1, 0, 0]),
    ("PU-S.3", [1, 1, 1, 5, 0]),
    ("AE-S.1", [1, 0, 2, 4, 1]),
    ("AE-S.2", [0, 1, 3, 3, 1]),
    ("AE-S.3", [0, 1, 1, 5, 1]),
    ("RW-S.1", [0, 1, 1, 3, 3]),
    ("RW-S.2", [0, 0, 0, 4, 4]),
    ("RW-S.3", [0, 1, 0, 2, 5]),
];

#[test]
fn table_4_gives_its_means_however_it_was_saved() {
    let (folder, mut lines) = (Folder::new(), vec!["participant\titem\tanswer".to_owned()]);
    for (item, counts) in TABLE_4 {
        let answers = (1..).zip(counts).flat_map(|(answer, count)| std::iter::repeat_n(answer, count));
        lines.extend((1..).zip(answers).map(|(person, answer)| format!("p{person}\t{item}\t{answer}")));
    }
    let clean = lines.join("\n");
    for text in [
        clean.clone(),
        format!(
            "\u{feff}Our class;;\r\n{}\r\n;;\r\np9;FA-S.1;NaN\r\n",
            clean.replace('\t', ";").replace('\n', "\r\n")
        ),
    ] {
        folder.write("answers.tsv", text);
        let scores = folder.output("study score answers.tsv");
        let means: Vec<_> =
            scores.lines().map(|line| line.split('\t').take(2).collect::<Vec<_>>().join(" ")).collect();
        assert_eq!(means, ["subscale mean", "FA 3.79", "PU 3.63", "AE 3.58", "RW 4.29", "overall 3.82"]);
    }
    for (line, fault) in [
        ("p9\tFA-S.1\t6", "line 98: “6” is not a whole number from 1 to 5"),
        ("p9\tXY\t1", "no item “XY”"),
        ("p1\tFA-S.1\t5", "differently before"),
    ] {
        folder.write("answers.tsv", format!("{clean}\n{line}"));
        assert!(failure(&mut folder.command("study score answers.tsv")).contains(fault), "{fault}");
    }
}

/// Two games in which an otter and a duck can swim, and a mole and a hot dog cannot. The first is a solo game.
fn folder_with_log() -> Folder {
    let game = |day: u8, players: [&str; 2], bot: Option<u8>| {
        let turn = json!({ "asker": 0, "relation": "CapableOf", "target": "swim", "reply": "yes", "covered": ["mole", "hot dog"] });
        let (cards, ended) = (["otter", "mole", "hot dog", "duck"], format!("2027-03-0{day}T23:59:00Z"));
        json!({ "id": "g", "language": "en", "cards": cards, "players": players, "secrets": ["mole", "otter"], "turns": [turn], "ended": ended, "bot": bot })
    };
    let folder = Folder::new();
    folder.write("log", format!("{}\n{}", game(1, ["ann", ""], Some(1)), game(2, ["cy", "di"], None)));
    folder
}

#[test]
fn a_rated_sample_is_read_back() {
    let folder = folder_with_log();
    let sample = folder.output("knowledge sample --from log");
    let rate = |(number, line): (usize, &str)| {
        format!("{line}\t{}\n", ["ann\tbo", "0\t0", "1\t0"].get(number).unwrap_or(&"1\t1"))
    };
    folder.write("rated.tsv", sample.lines().enumerate().map(rate).collect::<String>());
    let audit = folder.output("knowledge audit rated.tsv");
    assert!(audit.contains("relation\tCapableOf\t8\t6\t1\t1\t0.75\t0.409\t0.929\t0.875\t0.59\n"), "{audit}");
    folder.write("rated.tsv", sample);
    assert!(
        failure(&mut folder.command("knowledge audit rated.tsv")).contains("add a column for each rater")
    );
}

#[test]
fn triples_have_both_labels_and_conceptnet_s_lines_a_licence() {
    let folder = folder_with_log();
    let triples = folder.output("knowledge export triples --from log");
    let labelled =
        |label| triples.lines().filter_map(|line| line.strip_suffix(label)).collect::<BTreeSet<_>>();
    let telling = BTreeSet::from(["duck,hot_dog", "duck,mole", "otter,hot_dog", "otter,mole"]);
    assert_eq!(labelled(",swim,1"), telling);
    assert!(labelled(",swim,0").len() == 4 && labelled(",swim,0").is_disjoint(&telling), "{triples}");
    let edges = folder.output("knowledge export facts --from log --format conceptnet --license cc:by-sa/4.0");
    assert_eq!(edges.matches(r#""license":"cc:by-sa/4.0""#).count(), 4);
}

#[test]
fn games_are_filtered_by_day_mode_and_language() {
    let folder = folder_with_log();
    for (filter, wanted) in [
        ("--until 2027-03-01", vec!["ann"]),
        ("--since 2027-03-02", vec!["cy"]),
        ("--since 2027-03-01 --until 2027-03-02", vec!["ann", "cy"]),
        ("--mode solo", vec!["ann"]),
        ("--mode two-player", vec!["cy"]),
        ("--language fr", vec![]),
    ] {
        let games = folder.output(&format!("knowledge export games --from log {filter}"));
        assert_eq!(
            ["ann", "cy"].into_iter().filter(|name| games.contains(name)).collect::<Vec<_>>(),
            wanted,
            "{filter}"
        );
    }
}
