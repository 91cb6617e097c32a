//! Keeps track of where screens are, and hands out those that are out of date.

use jiff::{SignedDuration, Timestamp};

use super::{Caller, Play, Result, Scene, Shown, pause};
use crate::store::screens::{Address, Key, Ticket, Token};
use crate::store::{ChannelId, Kind, MessageId};

/// Discord's 15 minutes, less a margin.
const TOKEN_LIFE: SignedDuration = SignedDuration::from_secs(14 * 60 + 30);
/// How long a screen is left to the process that took it.
const LEASE: SignedDuration = SignedDuration::from_secs(30);

/// How an answer reached its screen.
pub struct Delivery {
    pub token: String,
    pub locale: String,
    pub message: Option<MessageId>,
    pub picture: Option<String>,
}

/// The messages that an answer has made needless.
#[derive(Default)]
pub struct Superseded {
    pub screen: Option<Token>,
    pub nudge: Option<(ChannelId, MessageId)>,
}

impl Play {
    /// Makes an answer the place where its screen is kept up to date, unless a newer one is.
    pub async fn adopt(&self, caller: Caller, shown: &Shown, delivery: Delivery) -> Result<Superseded> {
        let (key, mut superseded) = (shown.ticket.key, Superseded::default());
        let address = Address {
            server: caller.venue.server,
            channel: caller.venue.channel,
            locale: delivery.locale,
            interaction: caller.interaction,
            token: Some(Token { secret: delivery.token, expires: caller.sent + TOKEN_LIFE }),
            message: delivery.message,
            picture: delivery.picture,
            nudge: None,
            nudged_for: shown.scene.awaited(),
            failures: 0,
        };
        let replaced = |old: Address| Superseded {
            screen: old.token.filter(|token| token.expires > self.clock.now()),
            nudge: old.nudge.map(|nudge| (old.channel, nudge)),
        };
        // Most answers overtake no other and end no nudge, and so need no transaction. Words replace nothing.
        let mut db = self.store.write_once().await?;
        let old = if key.subject.kind == Kind::Attempt { None } else { db.address(key).await? };
        if db.settle_at(shown.ticket, &address).await? {
            return Ok(old
                .filter(|old| caller.interaction > old.interaction)
                .map(replaced)
                .unwrap_or_default());
        }
        drop(db);
        let mut db = self.store.write().await?;
        let Some(old) = db.lock_address(key).await? else { return Ok(superseded) };
        if caller.interaction > old.interaction {
            db.save_address(key, &address).await?;
            superseded = replaced(old);
        }
        if db.settle(shown.ticket, self.clock.now() + pause(key)).await? {
            db.commit().await?;
        } else {
            self.commit(db).await?;
        }
        Ok(superseded)
    }

    /// Hands a screen to the outbox, as its answer did not arrive.
    pub async fn redraw(&self, caller: Caller, key: Key) -> Result<()> {
        self.outdate(&mut self.store.write_once().await?, key, caller.venue).await
    }

    /// Resolves when a screen may have gone out of date.
    pub async fn outdated(&self) {
        self.outdated.notified().await;
    }

    /// Takes up to `most` screens out of the outbox.
    pub async fn claim(&self, most: usize) -> Result<Vec<(Ticket, Address)>> {
        let now = self.clock.now();
        let due = self.store.read().await?.outbox(now).await?;
        let mut claimed = Vec::new();
        for key in due.into_iter().take(most) {
            claimed.extend(self.store.write_once().await?.claim(key, now, now + LEASE).await?);
        }
        Ok(claimed)
    }

    /// What a screen should show now. `None` when its game is gone.
    pub async fn scene(&self, Key { subject, player }: Key) -> Result<Option<Scene>> {
        let mut db = self.store.read().await?;
        Ok(match subject.kind {
            Kind::Game => match db.load_match(subject.id).await? {
                Some(found) => Some(self.match_scene(&mut db, found, player).await?),
                None => None,
            },
            Kind::Duel | Kind::Contest => match db.load_event(subject.id).await? {
                Some(event) => Some(self.event_scene(&mut db, event, player).await?),
                None => None,
            },
            Kind::Schedule => None,
            Kind::Attempt => match db.load_entry(subject.id).await? {
                Some(entry) => Some(self.rush_scene(&mut db, &entry).await?),
                None => None,
            },
        })
    }

    /// Ends a claim, with what was learned of the address. `retry` puts the screen back in the outbox.
    pub async fn release(&self, ticket: Ticket, address: &Address, retry: Option<Timestamp>) -> Result<()> {
        if retry.is_none() && self.store.write_once().await?.settle_at(ticket, address).await? {
            return Ok(());
        }
        let mut db = self.store.write().await?;
        let Some(current) = db.lock_address(ticket.key).await? else { return Ok(()) };
        // An answer may have brought a newer address meanwhile.
        let nudge = address.nudge.or(current.nudge);
        let kept = if current.interaction == address.interaction {
            address.clone()
        } else {
            Address { nudge, ..current }
        };
        db.save_address(ticket.key, &kept).await?;
        match retry {
            Some(due) => db.postpone(ticket.key, due).await?,
            None => _ = db.settle(ticket, self.clock.now() + pause(ticket.key)).await?,
        }
        self.commit(db).await
    }
}
