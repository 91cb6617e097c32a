//! A study's tidy tables. `dictionary.tsv` names and explains their columns, in order.

use std::io;

use jiff::Timestamp;

use super::data::{Data, Game, Participant, Round, without_ids};
use super::design::GameName::{FindItOut, MagicWord};
use super::report;
use crate::knowledge::export::Cell::{self, Count, Share, Text};
use crate::knowledge::export::{Format, Sink};
use crate::magicword::objective::Objective;

const DICTIONARY: &str = include_str!("dictionary.tsv");

type Table<'a> = Sink<&'a mut Vec<u8>>;
type Rows<T> = fn(&T, &mut Table) -> io::Result<()>;

/// Each file's name and content. A game that the study does not have gets no tables.
pub fn files(data: &Data) -> Vec<(String, Vec<u8>)> {
    let mut files = vec![
        table("participants", |table| {
            data.participants.iter().try_for_each(|one| participant(data, one, table))
        }),
        table("answers", |table| data.participants.iter().try_for_each(|one| answers(data, one, table))),
    ];
    let of_games: [(_, Rows<Game>); 3] = [("games", game), ("turns", turns), ("assertions", assertions)];
    let of_rounds: [(_, Rows<Round>); 3] = [("rounds", round), ("tries", tries), ("objectives", objectives)];
    if data.design.games.contains(&FindItOut) {
        files.extend(
            of_games
                .map(|(name, rows)| table(name, |to| data.games.iter().try_for_each(|one| rows(one, to)))),
        );
    }
    if data.design.games.contains(&MagicWord) {
        files.extend(
            of_rounds
                .map(|(name, rows)| table(name, |to| data.rounds.iter().try_for_each(|one| rows(one, to)))),
        );
    }
    let others = [
        ("dictionary.tsv", DICTIONARY),
        ("study.toml", &data.file),
        (report::FILE_NAME, &report::html(data)),
    ];
    files.extend(others.map(|(name, text)| (name.to_owned(), text.into())));
    files
}

fn table(name: &str, rows: impl FnOnce(&mut Table) -> io::Result<()>) -> (String, Vec<u8>) {
    let column = |line: &'static str| line.strip_prefix(name)?.strip_prefix('\t')?.split('\t').next();
    let (header, mut bytes) = (DICTIONARY.lines().filter_map(column).collect::<Vec<_>>(), Vec::new());
    Sink::new(&mut bytes, Format::Tsv, &header)
        .and_then(|mut table| rows(&mut table))
        .expect("memory takes it");
    (format!("{name}.tsv"), bytes)
}

fn participant(data: &Data, one: &Participant, table: &mut Table) -> io::Result<()> {
    table.row(&[
        Text(&one.code),
        Text(&one.condition),
        Text(&time(one.joined)),
        Text(&data.design.consent_version()),
        count(data.games.iter().filter(|game| game.record.players.contains(&one.code)).count()),
        count(data.rounds.iter().filter(|round| round.participant == one.code).count()),
        count(one.answers.iter().flatten().count()),
        Text(&without_ids(&one.comment)),
    ])
}

fn answers(data: &Data, one: &Participant, table: &mut Table) -> io::Result<()> {
    let questionnaire = &data.design.questionnaire;
    for ((item, answer), &at) in questionnaire.items.iter().zip(&one.answers).zip(&one.answered) {
        let Some(answer) = *answer else { continue };
        table.row(&[
            Text(&one.code),
            Text(&one.condition),
            Text(&item.id),
            Text(&item.subscale),
            count(answer),
            count(questionnaire.score(item, answer)),
            Text(&time(at)),
        ])?;
    }
    Ok(())
}

fn game(game: &Game, table: &mut Table) -> io::Result<()> {
    let record = &game.record;
    for side in (0..2).filter(|&side| !record.players[side].is_empty()) {
        table.row(&[
            Text(&record.id),
            Text(&record.players[side]),
            Text(&game.condition),
            Text(&record.players[1 - side]),
            Text(&time(record.started)),
            Text(&time(record.ended)),
            seconds(record.started, record.ended),
            Text(&record.secrets[side]),
            Text(&record.cards.join("|")),
            Text(game.ending.into()),
            Text(record.guess.as_ref().filter(|guess| guess.player == side).map_or("", |guess| &guess.card)),
            flag(record.winner.map(|winner| winner == side)),
            flag(game.bonus[side]),
            count(record.turns.iter().filter(|turn| turn.asker == side).count()),
            flag(!game.is_whole()),
        ])?;
    }
    Ok(())
}

fn turns(Game { record, condition, .. }: &Game, table: &mut Table) -> io::Result<()> {
    (1..).zip(&record.turns).try_for_each(|(number, turn)| {
        table.row(&[
            Text(&record.id),
            Count(number),
            Text(&record.players[turn.asker]),
            Text(condition),
            Text(&record.players[1 - turn.asker]),
            Text(turn.relation.map_or("", Into::into)),
            Text(turn.target.as_deref().unwrap_or_default()),
            Text(turn.reply.map_or("", Into::into)),
            Text(&turn.covered.as_deref().unwrap_or_default().join("|")),
            Text(&turn.hinted.join("|")),
            flag(turn.reported),
            flag(turn.timed_out),
            Text(&time(turn.at)),
            seconds(record.started, turn.at),
        ])
    })
}

fn assertions(Game { record, condition, .. }: &Game, table: &mut Table) -> io::Result<()> {
    for (exchange, target) in record.exchanges() {
        let at = time(record.turns[exchange.number - 1].at);
        for assertion in exchange.assertions() {
            table.row(&[
                Text(&record.id),
                count(exchange.number),
                Text(&record.players[exchange.asker]),
                Text(condition),
                Text(exchange.relation.into()),
                Text(target),
                Text(&record.cards[usize::from(assertion.card)]),
                Cell::result(assertion.result),
                Text(assertion.weight.into()),
                Text(&at),
            ])?;
        }
    }
    Ok(())
}

fn round(round: &Round, table: &mut Table) -> io::Result<()> {
    let Round { puzzle, attempt, .. } = round;
    table.row(&[
        Text(&round.code),
        Text(&round.game),
        count(round.number),
        Text(&round.participant),
        Text(&round.condition),
        flag(round.is_duel),
        Text(&puzzle.lexicon),
        Text(puzzle.mode.into()),
        Text(&puzzle.grid.to_string()),
        flag(puzzle.twist.is_some()),
        Text(&time(round.started)),
        seconds(round.started, round.ended()),
        Count(attempt.score().into()),
        count(round.tries.len()),
        count(attempt.found().len()),
        count(round.combos()),
        Count(attempt.best_combo().into()),
    ])
}

fn tries(round: &Round, table: &mut Table) -> io::Result<()> {
    (1..).zip(&round.tries).try_for_each(|(number, one)| {
        table.row(&[
            Text(&round.code),
            Text(&round.participant),
            Text(&round.condition),
            Count(number),
            Text(&without_ids(&one.word)),
            Text(&one.verdict),
            Count(one.points.into()),
            Count(one.combo.into()),
            Text(&time(one.at)),
            seconds(round.started, one.at),
        ])
    })
}

fn objectives(round: &Round, table: &mut Table) -> io::Result<()> {
    round.puzzle.objectives.iter().enumerate().try_for_each(|(index, objective)| {
        let (kind, target) = match objective {
            Objective::Clue { word, .. } => ("clue", word.as_str()),
            Objective::Combo { .. } => ("combo", ""),
            Objective::Features { features, .. } => ("features", features.as_str()),
        };
        let (done, needed) = round.attempt.progress(objective);
        table.row(&[
            Text(&round.code),
            Text(&round.participant),
            Text(&round.condition),
            count(index + 1),
            Text(kind),
            Text(target),
            Count(needed.into()),
            Count(done.into()),
            seconds(round.started, round.attempt.met_at(index)),
        ])
    })
}

fn count(count: usize) -> Cell<'static> {
    Count(count as i64)
}

fn flag(flag: impl Into<Option<bool>>) -> Cell<'static> {
    flag.into().map_or(Text(""), |flag| Count(flag.into()))
}

/// Always with milliseconds, so that one format reads a whole column.
fn time(time: impl Into<Option<Timestamp>>) -> String {
    time.into().map(|time| format!("{time:.3}")).unwrap_or_default()
}

fn seconds(from: impl Into<Option<Timestamp>>, to: impl Into<Option<Timestamp>>) -> Cell<'static> {
    let millis = from.into().zip(to.into()).map(|(from, to)| to.as_millisecond() - from.as_millisecond());
    millis.map_or(Text(""), |millis| Share(millis as f64 / 1000.0))
}
