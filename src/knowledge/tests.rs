use proptest::prelude::*;
use serde_json::{Value, json};

use super::corpus::Corpus;
use super::export::{self, Cell, Format, Sink};
use super::facts::{self, Agreement, Tier};
use super::log::Record;
use super::measures::{Stats, Typicality};
use super::topic::Topic;
use crate::finditout::question::Relation;
use crate::magicword::fixtures;

/// A game on five cards. The first player holds the fish, and seeks the cat.
fn game(players: [&str; 2], turns: &[Value]) -> Record {
    let turn = |extra: &Value| {
        let mut turn = json!({ "asker": 0, "relation": "HasA", "target": "a tail", "reply": "yes" });
        turn.as_object_mut().unwrap().extend(extra.as_object().unwrap().clone());
        turn
    };
    let game = json!({
        "id": "1", "language": "en", "cards": ["cat", "dog", "cup", "pen", "fish"], "players": players, "secrets": ["fish", "cat"],
        "started": "2027-01-01T10:00:00Z", "ended": "2027-01-01T10:02:00Z", "turns": turns.iter().map(turn).collect::<Vec<_>>(),
    });
    Record::parse(&game.to_string()).unwrap()
}

fn asserted(record: &Record) -> Vec<String> {
    let line = |(exchange, _): (super::assertions::Exchange, _)| {
        exchange
            .assertions()
            .map(|one| format!("{}{:?}", if one.result { '+' } else { '-' }, one.weight))
            .collect::<Vec<_>>()
            .join(" ")
    };
    record.exchanges().map(line).collect()
}

/// Each fact as its card, result, tier and number of players.
fn facts_of(records: &[Record]) -> Vec<(String, bool, Tier, usize)> {
    let mut corpus = Corpus::default();
    for record in records {
        corpus.add(record);
    }
    let topics = corpus.topics(|_| None);
    let all = facts::weigh_all(&corpus, &topics).flat_map(|(.., facts)| facts);
    all.map(|fact| {
        (corpus.object(fact.object).0.name.clone(), fact.result, Tier::of(fact.confidence), fact.players)
    })
    .collect()
}

#[test]
fn assertions_follow_table_2() {
    let turns = [
        json!({ "covered": ["cup", "pen"] }),
        json!({ "reply": "no", "covered": ["pen", "dog"] }),
        json!({ "reply": "maybe" }),
        json!({ "covered": ["pen", "dog", "cat"] }),
        json!({ "covered": [], "reported": true }),
        json!({ "covered": ["cup"], "timed_out": true }),
        json!({ "covered": ["cup", "pen"], "hinted": ["pen"] }),
        json!({ "covered": ["cup", "pen"] }),
    ];
    let expected = [
        "+M +M -M -M +M",
        "-M +M -H -L -M",
        "-I -I +I -I +I",
        "+I +I +I +I +I",
        "+M +M -L +M",
        "+M +M -L +M",
    ];
    assert_eq!(asserted(&game(["a", "b"], &turns)), expected);
}

#[test]
fn a_fact_is_confident_only_with_a_second_player() {
    let asked = |players| game(players, &[json!({ "covered": ["cup", "pen"] })]);
    let cup = |records: &[Record]| facts_of(records).swap_remove(2);
    assert_eq!(
        cup(&[asked(["a", "b"]), asked(["a", "c"]), asked(["a", "d"])]),
        ("cup".into(), false, Tier::Likely, 1)
    );
    assert_eq!(cup(&[asked(["a", "b"]), asked(["c", "d"])]), ("cup".into(), false, Tier::Confident, 2));
    let most = 0.2 + 2.4 * Agreement { votes: 999, checked: 999, agreed: 999 }.trust();
    assert_eq!(Tier::of(1.0 / (1.0 + (-most).exp())), Tier::Likely);
}

#[test]
fn a_reply_to_the_bot_counts_and_nothing_that_the_bot_says_or_flips_does() {
    let turns =
        [json!({ "asker": 1, "covered": ["cup", "fish"] }), json!({ "target": "fur", "covered": [] })];
    let solo = Record { bot: Some(1), ..game(["a", "bot"], &turns) };
    assert_eq!(
        (asserted(&solo)[0].as_str(), facts_of(&[solo])),
        ("", vec![("fish".into(), true, Tier::Likely, 1)])
    );
}

#[test]
fn reported_turns_and_other_senses_or_languages_add_nothing_to_a_fact() {
    let asked =
        |players, reported| game(players, &[json!({ "covered": ["cup", "pen"], "reported": reported })]);
    let others = [
        asked(["c", "d"], true),
        Record { language: "fr".into(), ..asked(["c", "d"], false) },
        Record { deck: Some("toys".into()), ..asked(["c", "d"], false) },
    ];
    for other in others {
        assert!(
            facts_of(&[asked(["a", "b"], false), other])
                .iter()
                .all(|fact| fact.2 < Tier::Confident || fact.0 == "cat")
        );
    }
}

#[test]
fn targets_merge_across_case_articles_and_inflection_alone() {
    let rows = "tails\ttail\tpos=noun\nglasses\tglass\tpos=noun\nglasses\tglasses\tpos=noun\ncutting\tcut\tpos=verb\neaten\teat\tpos=verb;form=pastpart";
    let lexicon = fixtures::lexicon(rows, "");
    for (language, relation, typed, merged) in [
        ("en", Relation::HasA, "a Tail", Some("tail")),
        ("en", Relation::HasA, "TAILS?", Some("tail")),
        ("en", Relation::HasA, "no tails", Some("no tail")),
        ("en", Relation::HasA, "glasses", Some("glasses")),
        ("en", Relation::UsedFor, "for cutting", Some("cut")),
        ("en", Relation::CapableOf, "eaten", Some("eaten")),
        ("en", Relation::AtLocation, "in the water", Some("water")),
        ("en", Relation::AtLocation, "on water", Some("on water")),
        ("en", Relation::HasA, "4 legs", Some("4 legs")),
        ("en", Relation::IsA, "a top", Some("top")),
        ("en", Relation::UsedFor, "writing letters", Some("writing letters")),
        ("fr", Relation::AtLocation, "dans l’eau", Some("eau")),
        ("en", Relation::HasA, "5 letters", None),
        ("en", Relation::HasProperty, "starts with b", None),
        ("en", Relation::AtLocation, "the top row", None),
        ("fr", Relation::HasA, "six lettres", None),
        ("es", Relation::HasA, "dos sílabas", None),
    ] {
        assert_eq!(
            Topic::of(language, relation, typed, Some(&lexicon)).map(|topic| topic.target).as_deref(),
            merged,
            "{typed}"
        );
    }
}

#[test]
fn pairs_typicality_and_edges_come_from_shared_boards() {
    let (record, mut corpus, mut typicality) =
        (game(["a", "b"], &[json!({ "covered": ["cup", "pen"] })]), Corpus::default(), Typicality::default());
    typicality.add(&record, corpus.add(&record));
    assert_eq!(typicality.pairs(), [((0, 1), [1, 1])]);
    let topics = corpus.topics(|_| None);
    let (topic, turns, facts) = facts::weigh_all(&corpus, &topics).next().unwrap();
    let pairs: Vec<_> =
        facts::pairs(&corpus, turns, &facts).iter().map(|(has, lacks)| (has.object, lacks.object)).collect();
    assert_eq!(pairs, [(0, 2), (0, 3), (1, 2), (1, 3), (4, 2), (4, 3)]);
    let edge = export::edge(&corpus, topic, &facts[1], "cc:by/4.0").unwrap();
    assert!(
        edge.starts_with("/a/[/r/HasA/,/c/en/dog/,/c/en/tail/]\t/r/HasA\t/c/en/dog\t/c/en/tail\t{"),
        "{edge}"
    );
    assert_eq!(export::edge(&corpus, topic, &facts[2], ""), None);
}

#[test]
fn stats_report_the_paper_s_measures() {
    let mut stats = Stats::default();
    stats.add(&game(["a", "b"], &[json!({ "covered": ["cup"] })]));
    stats.add(&game(
        ["b", "a"],
        &[json!({ "covered": ["cup"] }), json!({ "covered": ["cat"] }), json!({ "covered": [] })],
    ));
    let report = stats.report();
    let measure = |start: &str| {
        report.iter().find(|(name, _)| name.starts_with(start)).unwrap().1.mul_add(100.0, 0.5) as i64
    };
    assert_eq!(
        ["assertions a", "share invalid", "replay", "expected", "HasA H"].map(measure),
        [500, 25, 50, 1000, 100]
    );
}

#[test]
fn the_measures_of_time_leave_out_solo_games_and_those_with_turns_withheld() {
    let (whole, mut stats) = (game(["a", "b"], &[json!({ "covered": ["cup"] })]), Stats::default());
    let timed = |stats: Stats| {
        let is_timed =
            |name: &str| ["minute", "hour", "replay", "expected"].iter().any(|word| name.contains(word));
        stats.report().into_iter().filter(|(name, _)| is_timed(name)).collect::<Vec<_>>()
    };
    let mut alone = Stats::default();
    alone.add(&whole);
    stats.add(&whole);
    stats.add(&Record { bot: Some(1), ..game(["a", ""], &[]) });
    stats.add(&Record { withheld: 1, ..game(["a", "b"], &[]) });
    assert_eq!(timed(stats), timed(alone));
}

#[test]
fn erased_players_are_not_taken_for_one() {
    let mut stats = Stats::default();
    for _ in 0..2 {
        stats.add(&game(["a", ""], &[json!({ "covered": ["cup"] })]));
    }
    assert!(stats.report().contains(&("players".to_owned(), 3.0)));
}

#[test]
fn typed_text_stays_text_in_each_format() {
    let table = |format| {
        let mut out = Vec::new();
        Sink::new(&mut out, format, &["target", "result"])
            .unwrap()
            .row(&[Cell::Text("=1,\t\"2\""), Cell::result(false)])
            .unwrap();
        String::from_utf8(out).unwrap()
    };
    assert_eq!(table(Format::Tsv), "target\tresult\n'=1, \"2\"\t-1\n");
    assert_eq!(table(Format::Csv), "target,result\n\"'=1,\t\"\"2\"\"\",-1\n");
    assert_eq!(table(Format::Jsonl), "{\"target\":\"=1,\\t\\\"2\\\"\",\"result\":-1}\n");
}

proptest! {
    #![proptest_config(crate::property_tests::seeded(256))]
    #[test]
    fn a_damaged_line_is_refused_or_can_be_studied_and_written_again(at in 0..400usize, length in 0..6usize, patch in "[0-9a-z\",:\\[\\]]{0,3}") {
        let mut line = serde_json::to_string(&game(["a", "b"], &[json!({ "covered": ["cup"], "hinted": ["pen"] })])).unwrap();
        line.replace_range(at.min(line.len())..(at + length).min(line.len()), &patch);
        if let Ok(record) = Record::parse(&line) {
            prop_assert!(facts_of(std::slice::from_ref(&record)).len() <= record.cards.len());
            prop_assert_eq!(Record::parse(&serde_json::to_string(&record).unwrap()).unwrap(), record);
        }
    }
}
