//! Where each game is shown, and which of those messages are out of date.

use jiff::Timestamp;

use super::row::Row;
use super::sql::Query;
use super::{ChannelId, Db, Id, MessageId, Result, ServerId, Subject, Venue, query};

/// One player's screen, or the channel's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Key {
    pub subject: Subject,
    pub player: Option<Id>,
}

/// A change to what a screen should show, and when to draw it.
#[derive(Clone, Copy)]
pub struct Touch {
    pub key: Key,
    pub venue: Venue,
    pub now: Timestamp,
    /// `None` leaves the drawing to an answer alone.
    pub due: Option<Timestamp>,
}

/// A screen as of one change.
#[derive(Clone, Copy, Debug)]
pub struct Ticket {
    pub key: Key,
    pub generation: i64,
    /// When the screen was to fall due. While that stands, nobody else has taken it.
    due: Timestamp,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub secret: String,
    pub expires: Timestamp,
}

/// How a screen is reached, and what it last showed.
#[derive(Clone, Debug)]
pub struct Address {
    pub server: ServerId,
    pub channel: ChannelId,
    pub locale: String,
    /// The interaction that brought the token, or 0 before any has.
    pub interaction: u64,
    pub token: Option<Token>,
    pub message: Option<MessageId>,
    /// The picture's file name, which tells its content.
    pub picture: Option<String>,
    pub nudge: Option<MessageId>,
    /// The last move that its player was told of.
    pub nudged_for: Option<String>,
    pub failures: u32,
}

impl Touch {
    /// Its row makes a `ticket`.
    pub(super) fn upsert(self) -> Query {
        let upsert = query(
            "INSERT INTO screens (subject_id, player_id, kind, channel_id, locale, generation, touched_at, due_at, server_id)
             SELECT $1, $2, $3, $4, '', 1, $5, $6, $7 WHERE true
             ON CONFLICT (subject_id, player_id) DO UPDATE
             SET generation = screens.generation + 1, touched_at = $5, due_at = COALESCE(screens.due_at, $6)
             RETURNING generation, due_at",
        );
        let Self { key, venue, now, due } = self;
        upsert.key(key).bind(key.subject.kind).bind(venue.channel).bind(now).bind(due).bind(venue.server)
    }
}

impl Query {
    fn key(self, key: Key) -> Self {
        self.bind(key.subject.id).bind(key.player.unwrap_or(Id(0)))
    }

    fn address(self, address: &Address) -> Self {
        let token = address.token.as_ref();
        let query = self.bind(address.channel).bind(address.locale.as_str()).bind(address.interaction);
        let query =
            query.bind(token.map(|token| token.secret.as_str())).bind(token.map(|token| token.expires));
        let query = query.bind(address.message).bind(address.picture.as_deref());
        query.bind(address.nudge).bind(address.nudged_for.as_deref()).bind(address.failures)
    }
}

impl Db {
    /// Marks a screen out of date. One that is being drawn, or already waits, keeps its time.
    pub async fn touch(&mut self, touch: Touch) -> Result<Ticket> {
        ticket(touch.key, &touch.upsert().one(self).await?)
    }

    /// The few screens that have been due longest.
    pub async fn outbox(&mut self, now: Timestamp) -> Result<Vec<Key>> {
        // With a limit that varies, Postgres plans it anew each time, and often reads the whole table.
        let select = query(
            "SELECT subject_id, player_id, kind FROM screens WHERE due_at <= $1 ORDER BY due_at LIMIT 16",
        );
        let key = |row: &Row| {
            Ok(Key { subject: row.subject()?, player: Some(row.get("player_id")?).filter(|&id| id != Id(0)) })
        };
        select.bind(now).all(self).await?.iter().map(key).collect()
    }

    /// Since when the screen that has waited longest is due.
    pub async fn oldest_due(&mut self) -> Result<Option<Timestamp>> {
        query("SELECT due_at FROM screens WHERE due_at IS NOT NULL ORDER BY due_at LIMIT 1")
            .value("due_at", self)
            .await
    }

    /// Takes a due screen for drawing. It comes due again at `until`, should its taker die.
    pub async fn claim(
        &mut self,
        key: Key,
        now: Timestamp,
        until: Timestamp,
    ) -> Result<Option<(Ticket, Address)>> {
        let update = query(
            "UPDATE screens SET due_at = $4 WHERE subject_id = $1 AND player_id = $2 AND due_at <= $3 RETURNING *",
        );
        let Some(row) = update.key(key).bind(now).bind(until).first(self).await? else { return Ok(None) };
        Ok(Some((ticket(key, &row)?, address(&row)?)))
    }

    /// An erased player's is gone.
    pub async fn address(&mut self, key: Key) -> Result<Option<Address>> {
        let select = query("SELECT * FROM screens WHERE subject_id = $1 AND player_id = $2");
        select.key(key).first(self).await?.as_ref().map(address).transpose()
    }

    /// The same, held until the transaction ends.
    pub async fn lock_address(&mut self, key: Key) -> Result<Option<Address>> {
        let lock = self.locking("SELECT * FROM screens WHERE subject_id = $1 AND player_id = $2");
        lock.key(key).first(self).await?.as_ref().map(address).transpose()
    }

    pub async fn save_address(&mut self, key: Key, address: &Address) -> Result<()> {
        let update = query(
            "UPDATE screens SET channel_id = $3, locale = $4, interaction_id = $5, token = $6, token_expires_at = $7,
                 message_id = $8, picture = $9, nudge_id = $10, nudged_for = $11, failures = $12
             WHERE subject_id = $1 AND player_id = $2",
        );
        update.key(key).address(address).run(self).await.map(drop)
    }

    /// Saves an address and settles its screen, and tells whether it could.
    /// It cannot if the screen has changed or moved, has a newer address, or has an older one with a nudge.
    pub async fn settle_at(&mut self, ticket: Ticket, address: &Address) -> Result<bool> {
        // To set the channel, even to what it is, would have SQLite write a page of its index.
        let update = query(
            "UPDATE screens SET locale = $4, interaction_id = $5, token = $6, token_expires_at = $7,
                 message_id = $8, picture = $9, nudge_id = $10, nudged_for = $11, failures = $12, due_at = NULL
             WHERE subject_id = $1 AND player_id = $2 AND channel_id = $3 AND generation = $13
                 AND (interaction_id = $5 OR interaction_id < $5 AND nudge_id IS NULL)",
        );
        Ok(update.key(ticket.key).address(address).bind(ticket.generation).run(self).await? == 1)
    }

    /// Takes a drawn screen out of the outbox, and tells whether it could.
    ///
    /// A drawing that was overtaken may have landed on top of a newer one. It then outdates every
    /// drawing under way, and the screen is due again at `again`. If another has taken the screen since,
    /// it is for that one to try again, or the two would outdate each other without end.
    pub async fn settle(&mut self, ticket: Ticket, again: Timestamp) -> Result<bool> {
        let clear = query(
            "UPDATE screens SET due_at = NULL WHERE subject_id = $1 AND player_id = $2 AND generation = $3",
        );
        if clear.key(ticket.key).bind(ticket.generation).run(self).await? == 1 {
            return Ok(true);
        }
        let outdate = query(
            "UPDATE screens SET generation = generation + 1, picture = NULL,
                 due_at = CASE WHEN due_at <> $3 THEN due_at ELSE $4 END
             WHERE subject_id = $1 AND player_id = $2",
        );
        outdate.key(ticket.key).bind(ticket.due).bind(again).run(self).await.map(|_| false)
    }

    pub async fn postpone(&mut self, key: Key, due: Timestamp) -> Result<()> {
        let update = query(
            "UPDATE screens SET due_at = $3, generation = generation + 1, picture = NULL
             WHERE subject_id = $1 AND player_id = $2",
        );
        update.key(key).bind(due).run(self).await.map(drop)
    }

    /// Drops the screens of games that ended long ago.
    pub async fn forget_screens(&mut self, before: Timestamp) -> Result<()> {
        let delete = query(
            "DELETE FROM screens WHERE touched_at < $1 AND due_at IS NULL
             AND subject_id NOT IN (SELECT subject_id FROM deadlines)",
        );
        delete.bind(before).run(self).await.map(drop)
    }
}

pub(super) fn ticket(key: Key, row: &Row) -> Result<Ticket> {
    Ok(Ticket {
        key,
        generation: row.get("generation")?,
        due: row.get::<Option<_>>("due_at")?.unwrap_or_default(),
    })
}

fn address(row: &Row) -> Result<Address> {
    let token = row.get::<Option<_>>("token")?.zip(row.get("token_expires_at")?);
    Ok(Address {
        server: row.get("server_id")?,
        channel: row.get("channel_id")?,
        locale: row.get("locale")?,
        interaction: row.get::<i64>("interaction_id")? as u64,
        token: token.map(|(secret, expires)| Token { secret, expires }),
        message: row.get("message_id")?,
        picture: row.get("picture")?,
        nudge: row.get("nudge_id")?,
        nudged_for: row.get("nudged_for")?,
        failures: row.get("failures")?,
    })
}
