//! A player's consent, and a copy of their data.

use std::collections::BTreeMap;

use jiff::Timestamp;

use super::games::{LoggedGame, logged};
use super::{Id, Reader, RequestId, Result, Transaction, Value, sql};

/// All that is kept of player `$1`, but for their games of FindItOut and what only points at other rows.
const OWN: [(&str, &str); 25] = [
    ("player", "SELECT * FROM players WHERE id = $1"),
    ("consents", "SELECT * FROM consents WHERE player_id = $1"),
    ("preferences", "SELECT * FROM preferences WHERE player_id = $1"),
    ("blocks", "SELECT at, report FROM blocks WHERE player_id = $1"),
    ("parties", "SELECT * FROM party_members WHERE player_id = $1"),
    ("profiles", "SELECT * FROM profiles WHERE player_id = $1"),
    ("ledger", "SELECT * FROM ledger WHERE player_id = $1"),
    ("scores", "SELECT * FROM scores WHERE player_id = $1"),
    ("reports_made", "SELECT game_id, turn, at FROM finditout_reports WHERE reporter_id = $1"),
    ("reports_received", "SELECT game_id, turn, at FROM finditout_reports WHERE accused_id = $1"),
    ("daily_boards", "SELECT * FROM finditout_dailies WHERE player_id = $1"),
    ("picture_judgements", "SELECT * FROM picture_judgements WHERE player_id = $1"),
    ("agreement_with_others", "SELECT * FROM knowledge_voters WHERE player_id = $1"),
    ("magicword_attempts", "SELECT * FROM magicword_attempts WHERE player_id = $1"),
    (
        "magicword_words",
        "SELECT w.* FROM magicword_words w JOIN magicword_attempts ON id = attempt_id WHERE player_id = $1",
    ),
    (
        "magicword_contests",
        "SELECT id, server_id, format, state, created_at FROM magicword_contests WHERE host_id = $1
         UNION ALL SELECT id, guest_server_id, format, state, created_at FROM magicword_contests WHERE guest_id = $1",
    ),
    ("magicword_removals", "SELECT * FROM magicword_removals WHERE player_id = $1"),
    ("magicword_sets", "SELECT * FROM magicword_sets WHERE author_id = $1"),
    ("magicword_sheets", "SELECT * FROM magicword_sheets WHERE player_id = $1"),
    ("learners", "SELECT * FROM learners WHERE player_id = $1"),
    ("study_choices", "SELECT * FROM study_choices WHERE player_id = $1"),
    ("studies", "SELECT * FROM study_participants WHERE player_id = $1"),
    ("study_plays", "SELECT s.* FROM study_plays s JOIN study_participants ON id = participant_id WHERE player_id = $1"),
    ("study_answers", "SELECT a.* FROM study_answers a JOIN study_participants ON id = participant_id WHERE player_id = $1"),
    ("wordbox", "SELECT * FROM wordbox WHERE player_id = $1"),
];

type Rows = Vec<BTreeMap<String, Value>>;

/// Whether a player shares their turns with researchers.
pub async fn shares(db: &mut Reader, player: Id) -> Result<bool> {
    Ok(sql!("SELECT shares FROM players WHERE id = $1", player).value("shares", db).await?.unwrap_or(false))
}

pub async fn sharers(db: &mut Reader) -> Result<Vec<Id>> {
    sql!("SELECT id FROM players WHERE shares = 1").column("id", db).await
}

pub async fn discounted(db: &mut Reader) -> Result<Vec<Id>> {
    sql!("SELECT id FROM players WHERE discounted = 1").column("id", db).await
}

/// Sets whether a player shares, and keeps proof of their choice.
pub async fn set_shares(
    tx: &mut Transaction,
    player: Id,
    shares: bool,
    request: RequestId,
    now: Timestamp,
) -> Result<()> {
    sql!("UPDATE players SET shares = $2 WHERE id = $1", player, shares).run(tx).await?;
    sql!(
        "INSERT INTO consents (player_id, interaction_id, shares, at) VALUES ($1, $2, $3, $4)",
        player,
        request,
        shares,
        now
    )
    .run(tx)
    .await
}

pub async fn own_rows(db: &mut Reader, player: Id) -> Result<BTreeMap<&'static str, Rows>> {
    let mut tables = BTreeMap::new();
    for (name, select) in OWN {
        tables
            .insert(name, sql!(select, player).list(db, |row| Ok(row.cells()?.into_iter().collect())).await?);
    }
    Ok(tables)
}

/// A player's games that have no secret left.
pub async fn finished_games(db: &mut Reader, player: Id) -> Result<Vec<LoggedGame>> {
    let select = sql!(
        "SELECT * FROM finditout_games WHERE (host_id = $1 OR guest_id = $1) AND started_at IS NOT NULL
         AND id NOT IN (SELECT subject_id FROM deadlines) ORDER BY ended_at",
        player,
    );
    select.list(db, logged).await
}
