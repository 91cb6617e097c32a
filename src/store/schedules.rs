//! A channel's repeating massive round.

use super::{ChannelId, Db, Id, Kind, Result, Subject, Venue, query};
use crate::magicword::schedule::Schedule;

impl Db {
    /// Sets a channel's schedule. Changing one keeps its season.
    pub async fn save_schedule(&mut self, venue: Venue, schedule: &Schedule) -> Result<()> {
        let upsert = query(
            "INSERT INTO magicword_schedules (id, server_id, channel_id, state) VALUES ($1, $2, $3, $4)
             ON CONFLICT (channel_id) DO UPDATE SET state = $4 RETURNING id",
        );
        let id = upsert
            .bind(Id::random())
            .bind(venue.server)
            .bind(venue.channel)
            .json(schedule)
            .one(self)
            .await?
            .get("id")?;
        self.set_deadline(Subject { kind: Kind::Schedule, id }, Some(schedule.next)).await
    }

    /// Loads a schedule, and holds it until this transaction ends.
    pub async fn lock_schedule(&mut self, id: Id) -> Result<Option<(Venue, Schedule)>> {
        let lock = query("UPDATE magicword_schedules SET state = state WHERE id = $1 RETURNING *");
        lock.bind(id).first(self).await?.map(|row| Ok((row.venue()?, row.json("state")?))).transpose()
    }

    /// Tells whether there was one. Its deadline goes when it next fires.
    pub async fn remove_schedule(&mut self, channel: ChannelId) -> Result<bool> {
        Ok(query("DELETE FROM magicword_schedules WHERE channel_id = $1").bind(channel).run(self).await? == 1)
    }
}
