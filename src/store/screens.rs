//! For the Discord front: the message that shows each view. Those with a due time make up its outbox.

use jiff::Timestamp;

use super::sql::MAX_ROWS;
use super::{
    ChannelId, Id, MessageId, Reader, RequestId, Result, Row, Transaction, UserId, Value, Venue, ViewKey,
    sql, values,
};

const INSERT: &str = "INSERT INTO screens (subject_id, player_id, kind, server_id, channel_id, generation, revision,
    overtaken, touched_at, due_at, locale, interaction_id, token, token_expires_at, message_id, picture, nudge_id,
    nudged_for, failures, card, parent_id) VALUES $rows";

#[derive(Clone, Debug, PartialEq)]
pub struct ScreenRow {
    pub key: ViewKey,
    /// Rises whenever a drawing that is under way goes out of date.
    pub generation: i64,
    /// The newest revision of its view that it has been told of.
    pub revision: Option<i64>,
    /// Whether an older drawing may have landed on top of a newer one.
    pub overtaken: bool,
    pub touched: Timestamp,
    pub due: Option<Timestamp>,
    pub address: Address,
}

/// How a screen is reached, and what it last showed.
#[derive(Clone, Debug, PartialEq)]
pub struct Address {
    pub venue: Venue,
    /// The channel that holds the venue's, if that is a thread.
    pub parent: Option<ChannelId>,
    pub locale: String,
    /// The interaction that brought the token, or 0 before any has.
    pub interaction: RequestId,
    pub token: Option<Token>,
    pub message: Option<MessageId>,
    /// The picture's file name, which tells its content.
    pub picture: Option<String>,
    pub nudge: Option<MessageId>,
    /// The last move that its player was told they owe.
    pub nudged_for: Option<String>,
    pub failures: u32,
    /// The number of a card whose page of buttons is shown, or 0.
    pub card: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Token {
    pub secret: String,
    pub expires: Timestamp,
}

impl ScreenRow {
    /// A screen that no message shows yet.
    pub fn new(key: ViewKey, venue: Venue, now: Timestamp) -> Self {
        let address = Address {
            venue,
            parent: None,
            locale: String::new(),
            interaction: RequestId(0),
            token: None,
            message: None,
            picture: None,
            nudge: None,
            nudged_for: None,
            failures: 0,
            card: 0,
        };
        Self { key, generation: 0, revision: None, overtaken: false, touched: now, due: None, address }
    }
}

/// Loads those of some screens that exist, and holds them until this transaction ends.
pub async fn lock(tx: &mut Transaction, keys: &[ViewKey]) -> Result<Vec<ScreenRow>> {
    // Transactions that lock rows in the same order cannot deadlock on them.
    let mut subjects: Vec<_> = keys.iter().map(|key| key.subject.id).collect();
    subjects.sort();
    subjects.dedup();
    let mut screens = Vec::new();
    for some in subjects.chunks(MAX_ROWS) {
        let select = sql!("SELECT * FROM screens WHERE subject_id IN ($rows) ORDER BY subject_id, player_id");
        screens.extend(select.rows(some.iter().map(|&id| values![id])).locking(tx).list(tx, screen).await?);
    }
    screens.retain(|screen| keys.contains(&screen.key));
    Ok(screens)
}

pub async fn under_way(db: &mut Reader, user: UserId) -> Result<Vec<ScreenRow>> {
    let select = sql!(
        "SELECT s.* FROM players JOIN screens s ON s.player_id = players.id
         WHERE user_id = $1 AND EXISTS (SELECT 1 FROM deadlines WHERE subject_id = s.subject_id)",
        user,
    );
    select.list(db, screen).await
}

/// Adds those of some screens that do not exist.
pub async fn add(tx: &mut Transaction, screens: &[ScreenRow]) -> Result<()> {
    sql!(format!("{INSERT} ON CONFLICT DO NOTHING")).run_for(screens.iter().map(cells).collect(), tx).await
}

/// Saves locked screens.
pub async fn save(tx: &mut Transaction, screens: &[ScreenRow]) -> Result<()> {
    let upsert = sql!(format!(
        "{INSERT} ON CONFLICT (subject_id, player_id) DO UPDATE SET channel_id = excluded.channel_id,
         generation = excluded.generation, revision = excluded.revision, overtaken = excluded.overtaken,
         touched_at = excluded.touched_at, due_at = excluded.due_at, locale = excluded.locale,
         interaction_id = excluded.interaction_id, token = excluded.token, token_expires_at = excluded.token_expires_at,
         message_id = excluded.message_id, picture = excluded.picture, nudge_id = excluded.nudge_id,
         nudged_for = excluded.nudged_for, failures = excluded.failures, server_id = excluded.server_id,
         card = excluded.card, parent_id = excluded.parent_id"
    ));
    upsert.run_for(screens.iter().map(cells).collect(), tx).await
}

/// The few screens that have been due longest.
pub async fn due(db: &mut Reader, now: Timestamp) -> Result<Vec<ViewKey>> {
    // With a limit that varies, Postgres plans it anew each time, and often reads the whole table.
    let select = sql!(
        "SELECT subject_id, player_id, kind FROM screens WHERE due_at <= $1 ORDER BY due_at LIMIT 16",
        now
    );
    select.list(db, Row::view_key).await
}

/// The earliest time at which any screen is due.
pub async fn earliest_due(db: &mut Reader) -> Result<Option<Timestamp>> {
    sql!("SELECT due_at FROM screens WHERE due_at IS NOT NULL ORDER BY due_at LIMIT 1")
        .value("due_at", db)
        .await
}

/// Some subjects that ended long ago and still have screens. Finding them reads the table, so no writer should wait.
pub async fn old_subjects(db: &mut Reader, before: Timestamp) -> Result<Vec<Id>> {
    let select = sql!(
        "SELECT subject_id FROM screens s WHERE touched_at < $1 AND due_at IS NULL
         AND NOT EXISTS (SELECT 1 FROM deadlines WHERE subject_id = s.subject_id) LIMIT 20000",
        before,
    );
    select.column("subject_id", db).await
}

pub async fn forget(tx: &mut Transaction, subjects: &[Id], before: Timestamp) -> Result<()> {
    sql!("DELETE FROM screens WHERE touched_at < $1 AND due_at IS NULL AND subject_id IN ($rows)", before)
        .run_for_ids(subjects, tx)
        .await
}

fn cells(
    ScreenRow { key, generation, revision, overtaken, touched, due, address }: &ScreenRow,
) -> Vec<Value> {
    let token = address.token.as_ref();
    values![
        key.subject.id,
        key.stored_viewer(),
        key.subject.kind,
        address.venue.scope,
        address.venue.channel,
        *generation,
        *revision,
        *overtaken,
        *touched,
        *due,
        &address.locale,
        address.interaction,
        token.map(|token| &token.secret),
        token.map(|token| token.expires),
        address.message,
        address.picture.as_ref(),
        address.nudge,
        address.nudged_for.as_ref(),
        address.failures,
        address.card,
        address.parent,
    ]
}

fn screen(row: &Row) -> Result<ScreenRow> {
    let token = row.get::<Option<_>>("token")?.zip(row.get("token_expires_at")?);
    let address = Address {
        venue: row.venue()?,
        parent: row.get("parent_id")?,
        locale: row.get("locale")?,
        interaction: row.get("interaction_id")?,
        token: token.map(|(secret, expires)| Token { secret, expires }),
        message: row.get("message_id")?,
        picture: row.get("picture")?,
        nudge: row.get("nudge_id")?,
        nudged_for: row.get("nudged_for")?,
        failures: row.get("failures")?,
        card: row.get("card")?,
    };
    Ok(ScreenRow {
        key: row.view_key()?,
        generation: row.get("generation")?,
        revision: row.get("revision")?,
        overtaken: row.get("overtaken")?,
        touched: row.get("touched_at")?,
        due: row.get("due_at")?,
        address,
    })
}
