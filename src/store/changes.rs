//! The record of which views have changed. Each front has its own copy of a change, and removes it when done.

use jiff::Timestamp;

use super::sql::MAX_ROWS;
use super::{Id, Reader, RequestId, Result, Row, Transaction, Venue, ViewKey, sql, values};

/// The name of a front.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Front(pub &'static str);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Change {
    pub id: Id,
    pub key: ViewKey,
    /// Where its viewer plays from.
    pub venue: Venue,
    /// Rises with each change to a game or an attempt. A contest has none, since its players share no lock.
    pub revision: Option<i64>,
    /// The request from this front that was given the changed view, if any was.
    pub returned_to: Option<RequestId>,
    /// Whether a request from another front was given it.
    pub is_shown_elsewhere: bool,
    pub at: Timestamp,
}

pub async fn add(tx: &mut Transaction, changes: &[(Front, Change)]) -> Result<()> {
    let row = |&(front, change): &(Front, Change)| {
        let Change { id, key, venue, revision, returned_to, is_shown_elsewhere, at } = change;
        let (subject, viewer) = (key.subject, key.stored_viewer());
        values![
            id,
            front.0,
            subject.id,
            subject.kind,
            viewer,
            venue.scope,
            venue.channel,
            revision,
            returned_to,
            is_shown_elsewhere,
            at
        ]
    };
    let insert = sql!(
        "INSERT INTO changes (id, front, subject_id, kind, player_id, server_id, channel_id, revision, request_id,
         is_shown_elsewhere, at) VALUES $rows"
    );
    insert.run_for(changes.iter().map(row).collect(), tx).await
}

/// The oldest changes that a front has not taken yet.
pub async fn pending(db: &mut Reader, front: Front) -> Result<Vec<Change>> {
    sql!("SELECT * FROM changes WHERE front = $1 ORDER BY at LIMIT 2000", front.0).list(db, change).await
}

/// A front's changes to some views' subjects.
pub async fn pending_for(db: &mut Reader, front: Front, keys: &[ViewKey]) -> Result<Vec<Change>> {
    let select = sql!("SELECT * FROM changes WHERE front = $1 AND subject_id IN ($rows)", front.0);
    select.rows(keys.iter().map(|key| values![key.subject.id])).list(db, change).await
}

/// Removes changes, and returns those that no other process had taken first.
pub async fn take(tx: &mut Transaction, changes: &[Change]) -> Result<Vec<Change>> {
    let mut taken = Vec::new();
    for some in changes.chunks(MAX_ROWS) {
        let delete = sql!("DELETE FROM changes WHERE id IN ($rows) RETURNING *");
        taken.extend(delete.rows(some.iter().map(|change| values![change.id])).list(tx, change).await?);
    }
    Ok(taken)
}

fn change(row: &Row) -> Result<Change> {
    Ok(Change {
        id: row.get("id")?,
        key: row.view_key()?,
        venue: row.venue()?,
        revision: row.get("revision")?,
        returned_to: row.get("request_id")?,
        is_shown_elsewhere: row.get("is_shown_elsewhere")?,
        at: row.get("at")?,
    })
}
