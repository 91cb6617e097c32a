//! One page with the papers' tables and plots, by condition. `report.html` is its head.

use std::collections::HashMap;

use html_escape::encode_text;
use jiff::Timestamp;
use strum::VariantArray;

use super::data::{Data, Game, Participant, Round};
use super::design::GameName;
use super::plots::{Row, bar, box_plots, number, percent, table};
use super::questionnaire::Item;
use super::scores::{Score, score};
use super::statistics::mean;
use crate::finditout::question::Relation;
use crate::knowledge::measures::{Stats, rates, replays};

pub const FILE_NAME: &str = "report.html";

/// One condition's part of the data.
struct Group<'a> {
    name: &'a str,
    participants: Vec<&'a Participant>,
    games: Vec<&'a Game>,
    rounds: Vec<&'a Round>,
}

/// Who played, from when to when.
type Span<'a> = (&'a str, (Timestamp, Timestamp));

pub fn html(data: &Data) -> String {
    let group = |name| Group {
        name,
        participants: data.participants.iter().filter(|one| one.condition == name).collect(),
        games: data.games.iter().filter(|one| one.condition == name).collect(),
        rounds: data.rounds.iter().filter(|one| one.condition == name).collect(),
    };
    let groups: Vec<_> = data.design.conditions.iter().map(|condition| group(&condition.name)).collect();
    let name = encode_text(&data.design.name);
    let mut parts = vec![
        include_str!("report.html").to_owned(),
        format!("<title>{name}</title>\n<h1>Study: {name}</h1>\n"),
    ];
    parts.push(overview(data, &groups));
    parts.extend(data.design.games.iter().map(|game| match game {
        GameName::FindItOut => finditout(&groups),
        GameName::MagicWord => magicword(&groups),
    }));
    parts.extend((!data.design.questionnaire.items.is_empty()).then(|| engagement(data, &groups)));
    parts.concat()
}

fn overview(data: &Data, groups: &[Group]) -> String {
    let row = |group: &Group| {
        let answered =
            group.participants.iter().filter(|one| one.answers.iter().any(Option::is_some)).count();
        let counts = [group.participants.len(), group.games.len(), group.rounds.len(), answered];
        Row(group.name.into(), counts.map(|count| count.to_string()).into(), String::new())
    };
    let header = ["Condition", "Participants", "FindItOut games", "MagicWord rounds", "Respondents"];
    format!(
        "<p>These figures describe, and test nothing: one person's games are not independent. \
         Withdrew with /study leave, and are in no figure: {}. Declined to join: {}.</p>\n{}",
        data.withdrew,
        data.declined,
        table("Who took part", &header, groups.iter().map(row).collect(), None),
    )
}

fn finditout(groups: &[Group]) -> String {
    let per_minute = |caption, which: usize| {
        let of = |group: &Group| {
            let whole = group.games.iter().filter(|game| game.is_whole());
            (group.name.to_owned(), whole.filter_map(|game| Some(rates(&game.record)?[which])).collect())
        };
        box_plots(caption, "Games", groups.iter().map(of).collect())
    };
    let halved = groups.iter().flat_map(|group| &group.games).filter(|game| !game.is_whole()).count();
    [
        "<h2>FindItOut</h2>\n<p>Assertions by weight, as in the paper's Figure 2: <span class=part0>H</span> high, \
         <span class=part1>M</span> medium, <span class=part2>L</span> low, <span class=part3>I</span> invalid.</p>\n".to_owned(),
        relations_by_weight(groups),
        format!(
            "<p>The paper's Figures 3 and 4 have means of 11.17 and 10.45. A box spans the middle half of the games. \
             Games that are left out, as one player's turns are withheld: {halved}.</p>\n"
        ),
        per_minute("Assertions a minute", 0),
        per_minute("Valid assertions a minute", 1),
        replay_rates(groups, game_spans),
        "<p>The paper's players chose to play again after 44% of games.</p>\n".to_owned(),
    ]
    .concat()
}

fn relations_by_weight(groups: &[Group]) -> String {
    let counts = |group: &Group| {
        let mut stats = Stats::default();
        group.games.iter().for_each(|game| stats.add(&game.record));
        Relation::VARIANTS.iter().map(|&relation| (relation, stats.by_weight(relation))).collect::<Vec<_>>()
    };
    let all: Vec<_> = groups.iter().map(counts).collect();
    let most = all.iter().flatten().map(|(_, counts)| counts.iter().sum()).fold(1, usize::max) as f64;
    let row = |(relation, counts): (Relation, [usize; 4])| {
        Row(format!("{relation:?}"), counts.map(|it| it.to_string()).into(), bar(&counts.map(|it| it as f64)))
    };
    let of = |(group, counts): (&Group, Vec<_>)| {
        let caption = format!("Relations by weight: {}", group.name);
        table(&caption, &["Relation", "H", "M", "L", "I"], counts.into_iter().map(row).collect(), Some(most))
    };
    groups.iter().zip(all).map(of).collect()
}

fn magicword(groups: &[Group]) -> String {
    let per_round = |caption, value: fn(&Round) -> usize| {
        let of =
            |group: &Group| (group.name.to_owned(), group.rounds.iter().map(|it| value(it) as f64).collect());
        box_plots(caption, "Rounds", groups.iter().map(of).collect())
    };
    [
        "<h2>MagicWord</h2>\n<p>A box spans the middle half of the rounds. \
         A combo is two or more forms of one root in a row.</p>\n"
            .to_owned(),
        per_round("Words a round", |round| round.attempt.found().len()),
        per_round("Combos a round", Round::combos),
        per_round("Score a round", |round| round.attempt.score() as usize),
        replay_rates(groups, round_spans),
    ]
    .concat()
}

fn game_spans<'a>(group: &Group<'a>) -> Vec<Span<'a>> {
    let of = |game: &&'a Game| {
        let (players, span) = (game.record.players.iter(), game.record.started.zip(game.record.ended));
        players.filter(|player| !player.is_empty()).filter_map(move |player| Some((player.as_str(), span?)))
    };
    group.games.iter().flat_map(of).collect()
}

/// A duel's rounds are one game, since a player did not choose to go on.
fn round_spans<'a>(group: &Group<'a>) -> Vec<Span<'a>> {
    let mut games = HashMap::new();
    for round in &group.rounds {
        let span =
            games.entry((round.participant.as_str(), &round.game)).or_insert((round.started, round.ended()));
        *span = (span.0.min(round.started), span.1.max(round.ended()));
    }
    games.into_iter().map(|((player, _), span)| (player, span)).collect()
}

/// By participant and not by pair, since nobody chooses their partner.
fn replay_rates<'a>(groups: &[Group<'a>], spans: fn(&Group<'a>) -> Vec<Span<'a>>) -> String {
    let row = |group: &Group<'a>| {
        let (spans, mut by_player) = (spans(group), HashMap::<_, Vec<_>>::new());
        for &(player, span) in &spans {
            by_player.entry(player).or_default().push(span);
        }
        let again: usize = by_player.values_mut().map(|own| replays(own)).sum();
        let cells = vec![
            spans.len().to_string(),
            again.to_string(),
            percent(Some(again as f64 / spans.len() as f64)),
        ];
        Row(group.name.into(), cells, bar(&[100.0 * again as f64 / spans.len().max(1) as f64]))
    };
    let caption = "Replay rate: each participant's games that they followed with another within an hour";
    table(caption, &["Condition", "Played", "Again", "Rate"], groups.iter().map(row).collect(), Some(100.0))
}

fn engagement(data: &Data, groups: &[Group]) -> String {
    let (questionnaire, points) = (&data.design.questionnaire, data.design.questionnaire.scale.len());
    let subscales = |group: &Group| {
        let row = |one: Score| {
            let share = percent(one.mean.map(|mean| mean / points as f64));
            let cells = vec![
                one.respondents.to_string(),
                number(one.mean),
                share,
                number(one.deviation),
                number(one.alpha),
            ];
            Row(one.subscale.unwrap_or("Overall").into(), cells, bar(one.mean.as_slice()))
        };
        let scores =
            score(questionnaire, &group.participants.iter().map(|one| &one.answers).collect::<Vec<_>>());
        let (caption, rows) = (format!("Subscales: {}", group.name), scores.into_iter().map(row).collect());
        table(&caption, &["Subscale", "n", "Mean", "Share", "SD", "Alpha"], rows, Some(points as f64))
    };
    let items = |group: &Group| {
        let row = |(index, item): (usize, &Item)| {
            let given: Vec<_> = group.participants.iter().filter_map(|one| one.answers[index]).collect();
            let counts =
                (1..=points).map(|point| given.iter().filter(|&&it| it == point).count().to_string());
            let mean = number(mean(&given.iter().map(|&it| it as f64).collect::<Vec<_>>()));
            let name = format!("{}{} {}", item.id, if item.reversed { " (reversed)" } else { "" }, item.text);
            Row(name, counts.chain([mean]).collect(), String::new())
        };
        let numbers: Vec<_> = (1..=points).map(|point| point.to_string()).collect();
        let header: Vec<_> =
            ["Item"].into_iter().chain(numbers.iter().map(String::as_str)).chain(["Mean"]).collect();
        let rows = questionnaire.items.iter().enumerate().map(row).collect();
        table(&format!("Answers: {}", group.name), &header, rows, None)
    };
    format!(
        "<h2>Engagement</h2>\n<p>As in the FindItOut paper's Table 3. A reversed item counts as {} − x, \
         and a share is of the highest score.</p>\n{}<p>As in its Table 4: how many gave each answer, from 1 ({}) \
         to {points} ({}). Nothing is reversed here.</p>\n{}",
        points + 1,
        groups.iter().map(subscales).collect::<String>(),
        encode_text(&questionnaire.scale[0]),
        encode_text(&questionnaire.scale[points - 1]),
        groups.iter().map(items).collect::<String>(),
    )
}
