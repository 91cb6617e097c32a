//! When a screen must be drawn again. Answers and the outbox both draw screens, and their requests can
//! reach Discord in any order, so a drawing that may have landed on a newer one is followed by another.

use jiff::{SignedDuration, Timestamp};

use crate::store::changes::Change;
use crate::store::screens::{Address, ScreenRow};
use crate::store::{SubjectKind, ViewKey};

/// A massive round's standings change with every word, so their edits are this far apart.
const STANDINGS_PAUSE: SignedDuration = SignedDuration::from_secs(5);
/// A player who is moving on another front is not looking here, so their screen waits until they pause for this long.
const PAUSE_ELSEWHERE: SignedDuration = SignedDuration::from_secs(4);

/// A screen as it was when a drawing of it began.
#[derive(Clone, Copy, Debug)]
pub struct Ticket {
    pub key: ViewKey,
    generation: i64,
    /// While the screen still has this due time, nobody else has claimed it.
    due: Option<Timestamp>,
}

impl ScreenRow {
    pub fn ticket(&self) -> Ticket {
        Ticket { key: self.key, generation: self.generation, due: self.due }
    }

    /// Takes note of a change, unless an answer has shown that revision already.
    pub fn follow(&mut self, change: &Change) {
        if change.revision.is_none() || change.revision > self.revision {
            self.revision = change.revision;
            self.outdate(change.at);
            if change.is_shown_elsewhere {
                self.due = Some(change.at + PAUSE_ELSEWHERE);
            }
        }
    }

    /// Puts the screen in the outbox. One that is being drawn, or already waits, keeps its time.
    pub fn outdate(&mut self, now: Timestamp) {
        self.generation += 1;
        self.touched = now;
        self.due = self.due.or(Some(now + self.pause()));
    }

    /// Takes a due screen for drawing. It falls due again at `until`, in case this process dies.
    pub fn claim(&mut self, now: Timestamp, until: Timestamp) -> Option<Ticket> {
        self.due.filter(|&due| due <= now)?;
        (self.due, self.overtaken) = (Some(until), false);
        Some(self.ticket())
    }

    /// Takes a drawn screen out of the outbox, and tells whether it could.
    ///
    /// If the screen changed during the drawing, it is due again. If another has claimed it since, that one
    /// tries again, or the two would outdate each other without end.
    pub fn finish_drawing(&mut self, ticket: Ticket, now: Timestamp) -> bool {
        if self.generation == ticket.generation {
            self.due = None;
            return true;
        }
        if self.due == ticket.due {
            self.due = None;
        }
        self.mark_overtaken(now);
        false
    }

    /// Keeps what the outbox has learnt of the address, unless an answer has brought a newer one meanwhile.
    pub fn update_address(&mut self, learnt: Address) {
        if self.address.interaction == learnt.interaction {
            self.address = learnt;
        } else {
            self.address.nudge = learnt.nudge.or(self.address.nudge);
        }
    }

    /// Puts a screen whose drawing failed back in the outbox.
    pub fn retry_at(&mut self, due: Timestamp) {
        self.generation += 1;
        self.address.picture = None;
        self.due = Some(due);
    }

    /// Makes an answer the place where the screen is kept up to date, unless a later interaction's is.
    /// Returns the address that it replaces.
    pub fn adopt(&mut self, answer: Address, revision: Option<i64>, now: Timestamp) -> Option<Address> {
        let replaced = (answer.interaction > self.address.interaction)
            .then(|| std::mem::replace(&mut self.address, answer));
        self.generation += 1;
        self.touched = now;
        if replaced.is_none() || revision < self.revision {
            self.mark_overtaken(now);
        } else if revision.is_some() && !self.overtaken {
            self.due = None;
        }
        self.revision = self.revision.max(revision);
        replaced
    }

    /// Notes that an old drawing may be showing. Only a drawing that the outbox begins from now on settles that.
    pub fn mark_overtaken(&mut self, now: Timestamp) {
        self.overtaken = true;
        self.address.picture = None;
        self.outdate(now);
    }

    fn pause(&self) -> SignedDuration {
        let is_posted = self.address.token.is_some() || self.address.message.is_some();
        if self.key.subject.kind == SubjectKind::Contest && is_posted {
            STANDINGS_PAUSE
        } else {
            SignedDuration::ZERO
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::{ChannelId, Id, RequestId, Scope, Subject, Venue};

    const NOW: Timestamp = Timestamp::UNIX_EPOCH;

    fn screen() -> ScreenRow {
        let key = Subject { kind: SubjectKind::Game, id: Id(1) }.seen_by(Id(2));
        ScreenRow::new(key, Venue { scope: Scope::Person(Id(2)), channel: ChannelId(1) }, NOW)
    }

    fn change(screen: &mut ScreenRow, revision: i64) {
        let (key, venue) = (screen.key, screen.address.venue);
        screen.follow(&Change {
            id: Id(1),
            key,
            venue,
            revision: Some(revision),
            returned_to: None,
            is_shown_elsewhere: false,
            at: NOW,
        });
    }

    fn answer(screen: &mut ScreenRow, interaction: u64, revision: i64) {
        screen.adopt(
            Address { interaction: RequestId(interaction), ..screen.address.clone() },
            Some(revision),
            NOW,
        );
    }

    #[test]
    fn an_answer_spares_the_outbox_the_changes_that_it_shows() {
        let mut screen = screen();
        change(&mut screen, 1);
        assert_eq!(screen.due, Some(NOW));
        answer(&mut screen, 1, 2);
        change(&mut screen, 2);
        assert_eq!(screen.due, None);
        change(&mut screen, 3);
        assert_eq!(screen.due, Some(NOW));
    }

    #[test]
    fn an_answer_that_is_out_of_order_is_drawn_over() {
        for [first, second] in [[(1, 2), (2, 1)], [(2, 1), (1, 2)], [(2, 2), (1, 1)]] {
            let mut screen = screen();
            answer(&mut screen, first.0, first.1);
            answer(&mut screen, second.0, second.1);
            assert_eq!(screen.due, Some(NOW), "{first:?} then {second:?}");
            assert_eq!(screen.address.interaction, RequestId(2));
        }
    }

    #[test]
    fn only_the_outbox_settles_a_screen_that_was_overtaken() {
        let mut screen = screen();
        screen.mark_overtaken(NOW);
        answer(&mut screen, 1, 1);
        let ticket = screen.claim(NOW, Timestamp::MAX).unwrap();
        assert!(screen.finish_drawing(ticket, NOW));
    }

    #[test]
    fn a_drawing_during_which_an_answer_lands_is_made_again() {
        let mut screen = screen();
        change(&mut screen, 1);
        let ticket = screen.claim(NOW, Timestamp::MAX).unwrap();
        answer(&mut screen, 1, 2);
        assert!(!screen.finish_drawing(ticket, NOW));
        assert_eq!(screen.due, Some(NOW));
    }
}
