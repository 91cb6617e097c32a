//! What a player chooses for themself, and the reminders of lessons that they ask for.

use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp, ToSpan};

use super::days::player_zone;
use super::settings::zone_named;
use super::{Caller, Database, Result};
use crate::store::preferences::{self, Preferences};
use crate::store::{ChannelId, Id, Scope, UserId, Venue, learners, players};

/// When a reminder comes, on the player's own clock.
const REMINDER_HOUR: i8 = 18;
/// Someone who has taken no lesson for this long is left in peace.
const REMIND_FOR: SignedDuration = SignedDuration::from_hours(7 * 24);

/// What is `None` stays as it is.
#[derive(Default, PartialEq)]
pub struct PreferenceChanges<'a> {
    pub text_only: Option<bool>,
    /// As typed.
    pub time_zone: Option<&'a str>,
    pub dm_moves: Option<bool>,
    pub dm_lessons: Option<bool>,
    pub dm_channel: Option<ChannelId>,
}

pub struct PreferencesView {
    pub preferences: Preferences,
    /// The one that their days follow, chosen or not.
    pub time_zone: TimeZone,
}

pub struct Reminder {
    pub channel: ChannelId,
    pub language: String,
}

pub struct PlayerPreferences {
    pub(super) db: Database,
}

impl PlayerPreferences {
    pub async fn of(&self, player: Id) -> Result<Preferences> {
        Ok(preferences::load(&mut self.db.read().await?, player).await?)
    }

    pub async fn of_user(&self, user: UserId) -> Result<Preferences> {
        let db = &mut self.db.read().await?;
        let Some(player) = players::find(db, user).await? else { return Ok(Preferences::default()) };
        Ok(preferences::load(db, player).await?)
    }

    /// `language` is the one that the caller reads.
    pub async fn change(
        &self,
        caller: Caller,
        changes: PreferenceChanges<'_>,
        language: &str,
    ) -> Result<PreferencesView> {
        let chosen_zone = changes.time_zone.map(zone_named).transpose()?;
        let (mut tx, player) = self.db.begin(caller).await?;
        let old = preferences::load(&mut tx, player.id).await?;
        let time_zone = chosen_zone.clone().unwrap_or(player_zone(&mut tx, player.id, caller.venue).await?);
        let wants_reminders = changes.dm_lessons.unwrap_or(old.next_reminder.is_some());
        let new = Preferences {
            text_only: changes.text_only.unwrap_or(old.text_only),
            time_zone: chosen_zone.or(old.time_zone),
            language: language.to_owned(),
            dm_channel: changes.dm_channel.or(old.dm_channel),
            dm_moves: changes.dm_moves.unwrap_or(old.dm_moves),
            next_reminder: next_reminder(self.db.now(), &time_zone).filter(|_| wants_reminders),
            is_new: old.is_new,
        };
        preferences::save(&mut tx, player.id, &new).await?;
        tx.commit().await.map(|()| PreferencesView { preferences: new, time_zone })
    }

    /// Tells whether a player is to be shown the privacy note now. It does so once.
    pub async fn inform(&self, player: Id) -> Result<bool> {
        let mut tx = self.db.write().await?;
        let is_first = preferences::inform(&mut tx, player).await?;
        tx.commit().await.map(|()| is_first)
    }

    /// Takes some reminders that are to be sent now. Each is handed out once.
    pub async fn take_reminders(&self) -> Result<Vec<Reminder>> {
        let (now, mut reminders) = (self.db.now(), Vec::new());
        let due = preferences::due_reminders(&mut self.db.read().await?, now).await?;
        for player in due {
            let mut tx = self.db.write().await?;
            players::lock(&mut tx, player).await?;
            let own = preferences::load(&mut tx, player).await?;
            if own.next_reminder.is_none_or(|time| time > now) {
                continue;
            }
            let zone = player_zone(&mut tx, player, Venue::of_scope(Scope::Person(player))).await?;
            let is_due = learners::find(&mut tx, player, None).await?.is_some_and(|last| {
                zone.to_datetime(last.dealt).date() < zone.to_datetime(now).date()
                    && now < last.dealt + REMIND_FOR
            });
            preferences::save(
                &mut tx,
                player,
                &Preferences { next_reminder: next_reminder(now, &zone), ..own.clone() },
            )
            .await?;
            tx.commit().await?;
            reminders.extend(
                own.dm_channel.filter(|_| is_due).map(|channel| Reminder { channel, language: own.language }),
            );
        }
        Ok(reminders)
    }
}

fn next_reminder(now: Timestamp, zone: &TimeZone) -> Option<Timestamp> {
    let today = zone.to_datetime(now).date();
    let at = |day: jiff::civil::Date| zone.to_timestamp(day.at(REMINDER_HOUR, 0, 0, 0)).ok();
    [today, today.saturating_add(1.day())].into_iter().filter_map(at).find(|&time| time > now)
}
