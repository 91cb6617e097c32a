//! A channel's repeating massive round.

use super::{
    ChannelId, Id, Reader, Result, Row, Scope, Subject, SubjectKind, Transaction, Venue, deadlines, json, sql,
};
use crate::magicword::schedule::Schedule;

pub struct ScheduleRow {
    pub id: Id,
    pub venue: Venue,
    pub schedule: Schedule,
}

/// Sets a channel's schedule with its deadline. Changing one keeps its id, which names its season.
pub async fn save(tx: &mut Transaction, venue: Venue, schedule: &Schedule) -> Result<()> {
    let upsert = sql!(
        "INSERT INTO magicword_schedules (id, server_id, channel_id, state) VALUES ($1, $2, $3, $4)
         ON CONFLICT (channel_id) DO UPDATE SET state = $4 RETURNING id",
        Id::random(),
        venue.scope,
        venue.channel,
        json(schedule),
    );
    let id = upsert.one(tx).await?.get("id")?;
    deadlines::set(tx, Subject { kind: SubjectKind::Schedule, id }, Some(schedule.next)).await
}

/// Loads a schedule, and holds it until this transaction ends.
pub async fn lock(tx: &mut Transaction, id: Id) -> Result<Option<ScheduleRow>> {
    let select = sql!("SELECT * FROM magicword_schedules WHERE id = $1", id).locking(tx);
    select.find(tx, schedule).await
}

/// Loads a scope's schedules, and holds them until this transaction ends.
pub async fn lock_all(tx: &mut Transaction, scope: Scope) -> Result<Vec<ScheduleRow>> {
    sql!("SELECT * FROM magicword_schedules WHERE server_id = $1 ORDER BY id", scope)
        .locking(tx)
        .list(tx, schedule)
        .await
}

pub async fn all(db: &mut Reader, scope: Scope) -> Result<Vec<ScheduleRow>> {
    sql!("SELECT * FROM magicword_schedules WHERE server_id = $1", scope).list(db, schedule).await
}

pub async fn find(db: &mut Reader, channel: ChannelId) -> Result<Option<ScheduleRow>> {
    sql!("SELECT * FROM magicword_schedules WHERE channel_id = $1", channel).find(db, schedule).await
}

/// Deletes a channel's schedule, and tells whether it had one. Its deadline goes when it next fires.
pub async fn remove(tx: &mut Transaction, channel: ChannelId) -> Result<bool> {
    sql!("DELETE FROM magicword_schedules WHERE channel_id = $1", channel).changes_a_row(tx).await
}

fn schedule(row: &Row) -> Result<ScheduleRow> {
    Ok(ScheduleRow { id: row.get("id")?, venue: row.venue()?, schedule: row.json("state")? })
}
