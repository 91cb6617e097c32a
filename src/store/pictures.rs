//! Uploaded pictures, and what players make of any deck's pictures.

use std::collections::HashSet;

use super::games::GameRow;
use super::{Id, Reader, Result, Row, Scope, Transaction, sql};
use crate::finditout::deal::Card;

pub struct Judgement {
    pub picture: String,
    pub card: String,
    pub deck: String,
    pub player: Id,
    pub fits: bool,
}

/// How many players have judged a picture, how many of them found it wrong, and in how many scopes.
pub struct JudgementCount {
    pub all: usize,
    pub against: usize,
    pub scopes_against: usize,
}

pub struct Retirement {
    pub picture: String,
    pub scope: Scope,
}

pub async fn png(db: &mut Reader, name: &str) -> Result<Option<Vec<u8>>> {
    sql!("SELECT png FROM deck_pictures WHERE name = $1", name).value("png", db).await
}

/// Records a player's one judgement of a card's picture.
pub async fn judge(tx: &mut Transaction, game: &GameRow, card: &Card, player: Id, fits: bool) -> Result<()> {
    let upsert = sql!(
        "INSERT INTO picture_judgements (picture, player_id, server_id, deck, card, fits) VALUES ($1, $2, $3, $4, $5, $6)
         ON CONFLICT (picture, player_id) DO UPDATE SET fits = $6",
        &card.picture, player, game.scope(), &game.game.deck, &card.name, fits,
    );
    upsert.run(tx).await
}

/// Counts a picture's judgements in one scope, or in all for `Scope::Everyone`. Persons' scopes count as one.
pub async fn count_judgements(db: &mut Reader, picture: &str, scope: Scope) -> Result<JudgementCount> {
    let count = sql!(
        "SELECT COUNT(*) AS judges, COUNT(NULLIF(fits, 1)) AS against,
             COUNT(DISTINCT CASE WHEN fits = 1 THEN NULL WHEN server_id < 0 THEN -1 ELSE server_id END) AS scopes
         FROM picture_judgements JOIN players ON id = player_id
         WHERE picture = $1 AND discounted = 0 AND $2 IN (server_id, $3)",
        picture,
        scope,
        Scope::Everyone,
    );
    let row = count.one(db).await?;
    Ok(JudgementCount {
        all: row.get("judges")?,
        against: row.get("against")?,
        scopes_against: row.get("scopes")?,
    })
}

/// The judgements of players who share with researchers.
pub async fn shared_judgements(db: &mut Reader) -> Result<Vec<Judgement>> {
    let select = sql!(
        "SELECT j.* FROM picture_judgements j JOIN players ON id = player_id WHERE shares = 1 AND discounted = 0 ORDER BY picture"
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

pub async fn retire(tx: &mut Transaction, picture: &str, scope: Scope) -> Result<()> {
    let insert = match scope {
        Scope::Everyone => {
            sql!("INSERT INTO retired_pictures (picture) VALUES ($1) ON CONFLICT DO NOTHING", picture)
        }
        _ => sql!(
            "INSERT INTO retired_pictures_by_server (picture, server_id) VALUES ($1, $2) ON CONFLICT DO NOTHING",
            picture,
            scope,
        ),
    };
    insert.run(tx).await
}

/// The pictures that are not dealt in a scope.
pub async fn retired(db: &mut Reader, scope: Scope) -> Result<HashSet<String>> {
    let select = sql!(
        "SELECT picture FROM retired_pictures UNION SELECT picture FROM retired_pictures_by_server WHERE server_id = $1",
        scope,
    );
    Ok(select.column("picture", db).await?.into_iter().collect())
}

pub async fn retirements(db: &mut Reader) -> Result<Vec<Retirement>> {
    let select = sql!(
        "SELECT picture, CAST(0 AS BIGINT) AS server_id FROM retired_pictures
         UNION ALL SELECT picture, server_id FROM retired_pictures_by_server ORDER BY picture, server_id"
    );
    select.list(db, |row| Ok(Retirement { picture: row.get("picture")?, scope: row.get("server_id")? })).await
}

/// Deals a picture again everywhere, and tells whether it was retired. The judgements against it go too, or
/// the next one would retire it again.
pub async fn restore(tx: &mut Transaction, picture: &str) -> Result<bool> {
    let everywhere =
        sql!("DELETE FROM retired_pictures WHERE picture = $1", picture).changes_a_row(tx).await?;
    let somewhere =
        sql!("DELETE FROM retired_pictures_by_server WHERE picture = $1", picture).changes_a_row(tx).await?;
    if everywhere || somewhere {
        sql!("DELETE FROM picture_judgements WHERE picture = $1 AND fits = 0", picture).run(tx).await?;
    }
    Ok(everywhere || somewhere)
}
