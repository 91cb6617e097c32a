//! Uploaded pictures, and what players make of any deck's pictures.

use std::collections::HashSet;

use super::games::GameRow;
use super::{Id, Reader, Result, Row, Transaction, sql};
use crate::finditout::deal::Card;

pub struct Judgement {
    pub picture: String,
    pub card: String,
    pub deck: String,
    pub player: Id,
    pub fits: bool,
}

/// How many players have judged a picture, and how many of them found it wrong.
pub struct JudgementCount {
    pub all: usize,
    pub against: usize,
}

pub async fn png(db: &mut Reader, name: &str) -> Result<Option<Vec<u8>>> {
    sql!("SELECT png FROM deck_pictures WHERE name = $1", name).value("png", db).await
}

/// Records a player's one judgement of a card's picture.
pub async fn judge(
    tx: &mut Transaction,
    game: &GameRow,
    card: &Card,
    player: Id,
    fits: bool,
) -> Result<JudgementCount> {
    let upsert = sql!(
        "INSERT INTO picture_judgements (picture, player_id, server_id, deck, card, fits) VALUES ($1, $2, $3, $4, $5, $6)
         ON CONFLICT (picture, player_id) DO UPDATE SET fits = $6",
        &card.picture, player, game.scope(), &game.game.deck, &card.name, fits,
    );
    upsert.run(tx).await?;
    let count = sql!(
        "SELECT COUNT(*) AS judges, COUNT(NULLIF(fits, 1)) AS against FROM picture_judgements WHERE picture = $1",
        &card.picture,
    );
    let row = count.one(tx).await?;
    Ok(JudgementCount { all: row.get("judges")?, against: row.get("against")? })
}

/// The judgements of players who share with researchers.
pub async fn shared_judgements(db: &mut Reader) -> Result<Vec<Judgement>> {
    let select = sql!(
        "SELECT j.* FROM picture_judgements j JOIN players ON id = player_id WHERE shares = 1 ORDER BY picture"
    );
    let read = |row: &Row| {
        Ok(Judgement {
            picture: row.get("picture")?,
            card: row.get("card")?,
            deck: row.get("deck")?,
            player: row.get("player_id")?,
            fits: row.get("fits")?,
        })
    };
    select.list(db, read).await
}

pub async fn retire(tx: &mut Transaction, picture: &str) -> Result<()> {
    sql!("INSERT INTO retired_pictures (picture) VALUES ($1) ON CONFLICT DO NOTHING", picture).run(tx).await
}

pub async fn retired(db: &mut Reader) -> Result<HashSet<String>> {
    Ok(sql!("SELECT picture FROM retired_pictures").column("picture", db).await?.into_iter().collect())
}
