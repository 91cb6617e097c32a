//! Who has played which day's solo board, and how they did.

use jiff::civil::Date;
use serde::Serialize;

use super::{Id, Reader, Result, Row, Transaction, sql};

#[derive(Clone, Copy, Debug, Serialize)]
pub struct DailyResult {
    /// `None` unless the player found the card.
    pub questions: Option<usize>,
    /// From 1, among all who have played that board.
    pub rank: usize,
    pub players: usize,
}

/// Makes a game a player's one try at a day's board, unless they have had it. Returns the game that is.
pub async fn claim(tx: &mut Transaction, player: Id, deck: &str, day: Date, game: Id) -> Result<Id> {
    let upsert = sql!(
        "INSERT INTO finditout_dailies (player_id, deck, day, game_id) VALUES ($1, $2, $3, $4)
         ON CONFLICT (player_id, deck, day) DO UPDATE SET deck = $2 RETURNING game_id",
        player,
        deck,
        &day.to_string(),
        game,
    );
    upsert.one(tx).await?.get("game_id")
}

pub async fn is_daily(db: &mut Reader, game: Id) -> Result<bool> {
    sql!("SELECT 1 FROM finditout_dailies WHERE game_id = $1", game).exists(db).await
}

/// Does nothing for a game that is no daily board.
pub async fn solve(tx: &mut Transaction, game: Id, questions: usize) -> Result<()> {
    sql!("UPDATE finditout_dailies SET questions = $2 WHERE game_id = $1", game, questions).run(tx).await
}

pub async fn result(db: &mut Reader, game: Id) -> Result<Option<DailyResult>> {
    let select = sql!(
        "SELECT questions,
             (SELECT COUNT(*) FROM finditout_dailies WHERE deck = own.deck AND day = own.day) AS players,
             (SELECT COUNT(*) FROM finditout_dailies WHERE deck = own.deck AND day = own.day AND questions < own.questions) AS ahead
         FROM finditout_dailies own WHERE game_id = $1",
        game,
    );
    let read = |row: &Row| {
        Ok(DailyResult {
            questions: row.get("questions")?,
            rank: row.get::<usize>("ahead")? + 1,
            players: row.get("players")?,
        })
    };
    select.find(db, read).await
}
