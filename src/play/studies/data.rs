//! Reads a study's data, and puts codes in the place of players and keys.

use std::collections::BTreeMap;

use super::participation::participant_code;
use crate::play::Result;
use crate::store::studies::{self, Choice, ParticipantRow, StudyRow};
use crate::store::{Id, Reader, games, grids, study_plays};
use crate::study::data::{Data, Game, Participant, Round, code};

pub async fn load(db: &mut Reader, study: StudyRow) -> Result<Data> {
    let rows = studies::participants(db, study.id).await?;
    let (mut participants, mut rounds, mut players) = (Vec::new(), Vec::new(), BTreeMap::<_, Vec<_>>::new());
    for row in &rows {
        participants.push(participant(db, &study, row).await?);
        rounds.extend(rounds_of(db, &study, row).await?);
        for game in study_plays::games(db, row.id).await? {
            players.entry(game).or_default().push(row);
        }
    }
    let mut games = Vec::new();
    for (id, players) in players {
        games.extend(game(db, study.id, id, &players).await?);
    }
    games.sort_by_key(|game| game.record.started);
    rounds.sort_by_key(|round| round.started);
    let declined = studies::count_outside(db, study.id, Choice::Declined).await?;
    let withdrew = studies::count_outside(db, study.id, Choice::Withdrew).await?;
    Ok(Data { design: study.design, file: study.file, participants, declined, withdrew, games, rounds })
}

async fn participant(db: &mut Reader, study: &StudyRow, row: &ParticipantRow) -> Result<Participant> {
    let given = studies::answers(db, row.id).await?;
    let by_item =
        study.design.questionnaire.items.iter().map(|item| given.iter().find(|it| it.item == item.id));
    let (answers, answered) = by_item.map(|given| given.map(|it| (it.answer, it.at)).unzip()).unzip();
    let (condition, comment) = (row.condition.clone(), row.comment.clone());
    Ok(Participant { code: participant_code(row), condition, joined: row.joined, answers, answered, comment })
}

/// `players` are those of its two who are still in the study. `None` while a bonus guess keeps a card secret.
async fn game(db: &mut Reader, study: Id, id: Id, players: &[&ParticipantRow]) -> Result<Option<Game>> {
    let Some((game, mut record)) = games::load_with_record(db, id).await? else { return Ok(None) };
    let Some(outcome) = game.outcome().filter(|_| game.deadline().is_none()) else { return Ok(None) };
    let named = |key: &String| {
        players.iter().find(|row| row.player.to_string() == *key).map(|row| participant_code(row))
    };
    let codes = record.players.each_ref().map(named);
    record.withhold(codes.each_ref().map(Option::is_some));
    (record.id, record.players) = (code('g', study.0, id.0), codes.map(Option::unwrap_or_default));
    let bonus = [0, 1].map(|side| game.bonus_won().filter(|_| record.winner != Some(side)));
    Ok(Some(Game { condition: players[0].condition.clone(), record, ending: outcome.ending, bonus }))
}

/// A duel may outlast its study, and the rounds that start after that are left out.
async fn rounds_of(db: &mut Reader, study: &StudyRow, participant: &ParticipantRow) -> Result<Vec<Round>> {
    let mut rounds = Vec::new();
    for row in study_plays::rounds(db, participant).await? {
        let Some(started) = row.attempt.started().filter(|&started| !study.is_over(started)) else {
            continue;
        };
        let mut puzzle = grids::puzzle(db, row.grid).await?;
        // They are most of its size, and no table has them.
        puzzle.words = Vec::new();
        rounds.push(Round {
            code: code('r', study.id.0, row.id.0),
            game: code('g', study.id.0, row.contest.unwrap_or(row.grid).0),
            number: row.round + 1,
            participant: participant_code(participant),
            condition: participant.condition.clone(),
            is_duel: row.contest.is_some(),
            started,
            puzzle,
            tries: study_plays::tries(db, row.id).await?,
            attempt: row.attempt,
        });
    }
    Ok(rounds)
}
