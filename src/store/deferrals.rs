//! For the Discord front: answers that it has promised, and may not have given.

use jiff::Timestamp;

use super::{Reader, Result, Transaction, sql};

pub struct Deferral {
    pub token: String,
    pub locale: String,
}

pub async fn save(tx: &mut Transaction, deferral: &Deferral, due: Timestamp) -> Result<()> {
    let upsert = sql!(
        "INSERT INTO deferrals (token, locale, due_at) VALUES ($1, $2, $3) ON CONFLICT (token) DO UPDATE SET due_at = $3",
        &deferral.token,
        &deferral.locale,
        due,
    );
    upsert.run(tx).await
}

pub async fn overdue(db: &mut Reader, now: Timestamp) -> Result<Option<Deferral>> {
    let select = sql!("SELECT token, locale FROM deferrals WHERE due_at <= $1 LIMIT 1", now);
    select.find(db, |row| Ok(Deferral { token: row.get("token")?, locale: row.get("locale")? })).await
}

pub async fn remove(tx: &mut Transaction, token: &str) -> Result<()> {
    sql!("DELETE FROM deferrals WHERE token = $1", token).run(tx).await
}
