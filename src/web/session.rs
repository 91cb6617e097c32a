//! What one page shows, kept up to date with its own moves and everyone else's.

use std::mem::{Discriminant, discriminant};
use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};

use super::links::{Key, Role, Seat};
use super::live_ranks::{Feed, Ranking};
use super::moves::{Mover, Outcome};
use super::protocol::{Move, Rank, Sent, Update};
use super::screens::{self, Showing};
use super::text::Text;
use super::watchers::{End, Watcher};
use super::{FRONT, Site};
use crate::locale::{Locale, say};
use crate::magicword::contest::Status;
use crate::play::{self, Caller, Refusal};
use crate::store::{Id, RequestId, Subject, SubjectKind, UserId, ViewKey};
use crate::wording::markup::MARKUP;

/// A move that is older is not made, since the record that would expose it as a replay may be gone.
const OLDEST_MOVE: SignedDuration = SignedDuration::from_mins(30);

/// Why a socket closes. Unless that is an `End`, its page connects again.
pub enum Stop {
    End(End),
    Fault(play::Error),
    Drop,
}

pub enum News {
    View,
    Ranks(Arc<Ranking>),
}

pub struct Session<'a> {
    site: &'a Site,
    key: Key,
    user: UserId,
    locale: Locale,
    watcher: Watcher<'a>,
    revision: Option<i64>,
    ranks: Option<WatchedRanks>,
}

struct WatchedRanks {
    contest: Id,
    feed: Feed,
    status: Option<Discriminant<Status>>,
    shown: Option<Vec<Rank>>,
}

impl<'a> Session<'a> {
    pub async fn open(site: &'a Site, key: Key) -> Result<Self, Stop> {
        let player = key.seat.player;
        if site.play.clock.now() >= key.expires {
            return Err(End::BadKey.into());
        } else if !site.limits.allows(player) {
            return Err(Stop::Drop);
        }
        let watcher = site.watchers.add(player);
        let user = site.play.names.find(player).await?.ok_or(End::BadKey)?.user;
        let mut session = Self {
            site,
            locale: Locale::new(&key.language),
            key,
            user,
            watcher,
            revision: None,
            ranks: None,
        };
        session.watch(session.key.seat.subject);
        Ok(session)
    }

    pub fn check_expiry(&self) -> Result<(), End> {
        if self.site.play.clock.now() < self.key.expires { Ok(()) } else { Err(End::BadKey) }
    }

    pub fn is_within_rate(&self) -> bool {
        self.site.limits.allows(self.key.seat.player)
    }

    /// Waits for something that the page should be told. Nothing is lost if it is cancelled.
    pub async fn news(&mut self) -> Result<News, End> {
        let ranking = async {
            let feed = &mut self.ranks.as_mut()?.feed;
            feed.changed().await.ok()?;
            feed.borrow_and_update().clone()
        };
        tokio::select! {
            outdated = self.watcher.outdated(self.revision) => outdated.map(|()| News::View),
            Some(ranking) = ranking => Ok(News::Ranks(ranking)),
        }
    }

    pub async fn follow(&mut self, news: News) -> Result<Option<Update>, Stop> {
        let (News::Ranks(ranking), Some(watched)) = (news, &mut self.ranks) else {
            return self.reload().await.map(Some);
        };
        let ranks = Some(screens::ranks::of_contest(&ranking, self.key.seat, self.locale));
        let status = discriminant(&ranking.ranks.contest.status);
        // A contest that closes takes its Play button away, and lets its answers be shown.
        let has_moved_on = watched.status.replace(status) != Some(status);
        let has_changed = std::mem::replace(&mut watched.shown, ranks.clone()) != ranks;
        Ok(if has_moved_on {
            Some(Update { ranks, ..self.reload().await? })
        } else {
            has_changed.then(|| Update { ranks, ..Update::default() })
        })
    }

    /// The first screen. A link to a contest leads to its player's round, if the clock of one runs.
    pub async fn start(&mut self) -> Result<Update, Stop> {
        let Seat { role, subject, .. } = self.key.seat;
        let is_contest =
            matches!(subject.kind, SubjectKind::Contest | SubjectKind::Duel | SubjectKind::WordParty);
        if is_contest && role == Role::Player { self.catch_up().await } else { self.reload().await }
    }

    async fn catch_up(&mut self) -> Result<Update, Stop> {
        let Seat { player, subject, venue, .. } = self.key.seat;
        match self.site.play.views.under_way(subject, player, venue.channel).await? {
            Some(next) if next != subject => self.move_on(next).await,
            _ => self.reload().await,
        }
    }

    /// The screen as it is now.
    async fn reload(&mut self) -> Result<Update, Stop> {
        self.check_player().await?;
        let showing = self.mover(RequestId(0)).load().await?;
        self.show(showing).await
    }

    /// Makes a move, unless it was made before. The answer leaves only once the move is committed.
    pub async fn answer(&mut self, sent: Sent) -> Result<Update, Stop> {
        let (answers, locale) = (Some(sent.number), self.locale);
        let refusal = |reason: String| Some(Text::new(&reason));
        if !self.is_within_rate() {
            return Ok(Update {
                answers,
                refusal: refusal(say!(locale, "refusal-flooding")),
                ..Update::default()
            });
        }
        // A word is the commonest move by far, and finds no round once its player is erased.
        if matches!(sent.r#move, Move::Word { .. }) {
            self.check_expiry()?
        } else {
            self.check_player().await?
        }
        let starts_game = matches!(sent.r#move, Move::Play | Move::Again | Move::Instead);
        let update = match self.make_move(sent).await {
            Ok(Outcome::Shown(shown)) if shown.key == self.view_key() => {
                self.show(Showing::View(*shown)).await?
            }
            Ok(Outcome::Shown(shown)) => self.move_on(shown.key.subject).await?,
            Ok(Outcome::Elsewhere(subject)) => self.move_on(subject).await?,
            Ok(Outcome::Dialog(dialog)) => Update { dialog: Some(dialog), ..Update::default() },
            Ok(Outcome::Done) => Update::default(),
            // The answer that led to the new game was lost.
            Err(play::Error::Replayed) if starts_game => self.catch_up().await?,
            Err(play::Error::Replayed) => self.reload().await?,
            Err(error) => {
                let reason = error.explain(locale, MARKUP).unwrap_or_else(|| {
                    tracing::error!(%error, "a move on the touch page failed");
                    say!(locale, "fault")
                });
                Update { refusal: refusal(reason), ..self.reload().await? }
            }
        };
        Ok(Update { answers, ..update })
    }

    async fn make_move(&self, sent: Sent) -> play::Result<Outcome> {
        let (seat, now) = (self.key.seat, self.site.play.clock.now());
        if seat.role == Role::Projector {
            return Err(Refusal::NotYours.into());
        }
        if sent.subject != seat.subject.id.to_string() {
            return Ok(Outcome::Elsewhere(seat.subject));
        }
        let made = Timestamp::from_millisecond(sent.made)
            .ok()
            .filter(|&made| now.duration_since(made).abs() < OLDEST_MOVE);
        let made = made.ok_or(Refusal::OldMove)?;
        self.mover(self.site.links.request(seat.player, made, sent.number)).make(sent.step, sent.r#move).await
    }

    /// Turns to another game. Its key expires with the first.
    async fn move_on(&mut self, subject: Subject) -> Result<Update, Stop> {
        self.watch(subject);
        Ok(Update { key: Some(self.site.links.sign(&self.key)), ..self.reload().await? })
    }

    /// Call it before loading the view, so that no change falls between the two.
    fn watch(&mut self, subject: Subject) {
        self.key.seat.subject = subject;
        // A massive round changes with every word, so its ranks are read at intervals instead.
        self.watcher.watch((subject.kind != SubjectKind::Contest).then(|| self.view_key()));
    }

    async fn show(&mut self, showing: Showing) -> Result<Update, Stop> {
        let contest = showing.ranked_contest();
        if self.ranks.as_ref().map(|watched| watched.contest) != contest {
            let feed = |contest| self.site.live_ranks.follow(contest);
            self.ranks = contest.map(|contest| WatchedRanks {
                contest,
                feed: feed(contest),
                status: None,
                shown: None,
            });
        }
        self.revision = if let Showing::View(shown) = &showing { shown.revision } else { None };
        Ok(screens::draw(&self.mover(RequestId(0)), &showing).await?)
    }

    async fn check_player(&self) -> Result<(), Stop> {
        self.check_expiry()?;
        self.site.play.names.find(self.key.seat.player).await?.ok_or(End::BadKey)?;
        Ok(())
    }

    fn view_key(&self) -> ViewKey {
        self.key.seat.view_key()
    }

    fn mover(&self, request: RequestId) -> Mover<'a> {
        let (play, seat) = (&*self.site.play, self.key.seat);
        let caller = Caller {
            front: FRONT,
            request,
            user: self.user,
            venue: seat.venue,
            parent: seat.parent,
            sent: play.clock.now(),
        };
        Mover { play, seat, caller, locale: self.locale }
    }
}

impl From<End> for Stop {
    fn from(end: End) -> Self {
        Self::End(end)
    }
}

impl From<play::Error> for Stop {
    fn from(error: play::Error) -> Self {
        match error {
            play::Error::Refused(Refusal::Gone | Refusal::NotYours) => Self::End(End::Gone),
            error => Self::Fault(error),
        }
    }
}
