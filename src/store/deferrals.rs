//! Answers that were promised to Discord, and may not have been given.

use jiff::Timestamp;

use super::{Db, Result, query};

pub struct Deferral {
    pub token: String,
    pub locale: String,
}

impl Db {
    pub async fn defer(&mut self, deferral: &Deferral, due: Timestamp) -> Result<()> {
        let upsert = query(
            "INSERT INTO deferrals (token, locale, due_at) VALUES ($1, $2, $3)
             ON CONFLICT (token) DO UPDATE SET due_at = $3",
        );
        upsert
            .bind(deferral.token.as_str())
            .bind(deferral.locale.as_str())
            .bind(due)
            .run(self)
            .await
            .map(drop)
    }

    pub async fn due_deferral(&mut self, now: Timestamp) -> Result<Option<Deferral>> {
        let select = query("SELECT token, locale FROM deferrals WHERE due_at <= $1 LIMIT 1");
        let row = select.bind(now).first(self).await?;
        row.map(|row| Ok(Deferral { token: row.get("token")?, locale: row.get("locale")? })).transpose()
    }

    pub async fn forget_deferral(&mut self, deferral: &Deferral) -> Result<()> {
        query("DELETE FROM deferrals WHERE token = $1")
            .bind(deferral.token.as_str())
            .run(self)
            .await
            .map(drop)
    }
}
