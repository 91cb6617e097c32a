//! Turns the page's moves into use cases.

use super::links::{Role, Seat};
use super::protocol::{Dialog, Move};
use super::screens::{self, Showing};
use crate::finditout::game::{self, Flip, Pick};
use crate::finditout::question::Relation;
use crate::finditout::view::Status;
use crate::locale::Locale;
use crate::magicword::attempt::Study;
use crate::magicword::mode::Mode;
use crate::play::finditout::{GameOptions, GameRef};
use crate::play::magicword::{AttemptMove, Rematch};
use crate::play::{Caller, Play, Refusal, Result, Shown, View};
use crate::store::{Id, RequestId, Subject, SubjectKind};

pub enum Outcome {
    Shown(Box<Shown>),
    /// The page is to show this next.
    Elsewhere(Subject),
    Dialog(Dialog),
    /// The screen stays as it is.
    Done,
}

/// A page's player, at one moment.
pub struct Mover<'a> {
    pub play: &'a Play,
    pub seat: Seat,
    pub caller: Caller,
    pub locale: Locale,
}

impl Mover<'_> {
    pub async fn load(&self) -> Result<Showing> {
        let Subject { kind, id } = self.seat.subject;
        if kind == SubjectKind::Contest {
            return Ok(Showing::Lobby(self.play.contests.lobby(self.caller, id).await?));
        }
        let shown = self.play.views.load(self.seat.view_key()).await?.ok_or(Refusal::Gone)?;
        // A game's clock waits until both players have looked at their boards.
        let awaits_a_look = matches!(&shown.view, View::Board(game)
            if game.board.deadline.is_none() && matches!(game.board.table.status, Status::Playing { .. }));
        if awaits_a_look && self.seat.role == Role::Player {
            let caller = Caller { request: RequestId::new(self.caller.sent, rand::random()), ..self.caller };
            let game = GameRef::At { id, turn: 0 };
            return Ok(Showing::View(self.play.games.make_move(caller, game, &game::Move::Open).await?));
        }
        Ok(Showing::View(shown))
    }

    /// `step` is the turn that the player was looking at.
    pub async fn make(&self, step: usize, action: Move) -> Result<Outcome> {
        match action {
            Move::Word { text } => self.in_round(AttemptMove::Words(text)).await,
            // Boxed, so that a word takes no room for these.
            action => Box::pin(self.make_other(step, action)).await,
        }
    }

    async fn make_other(&self, step: usize, action: Move) -> Result<Outcome> {
        let flips = |cards: Vec<usize>, flip| cards.into_iter().map(move |card| (Pick::Number(card), flip));
        let on_board = match action {
            Move::Play => return self.start().await,
            Move::Again => return Box::pin(self.again()).await,
            Move::Instead => return Box::pin(self.instead_of_waiting()).await,
            Move::Scores => return self.scores().await,
            Move::Save { word } => return self.save(word).await,
            Move::Word { text } => return self.in_round(AttemptMove::Words(text)).await,
            Move::Finish => return self.in_round(AttemptMove::Finish).await,
            Move::ClueHint { objective, number } => {
                return self.in_round(AttemptMove::Hint { objective, number }).await;
            }
            Move::Cancel if self.seat.subject.kind == SubjectKind::Duel => {
                return self.play.duels.decline(self.caller, self.id()).await.map(|()| Outcome::Done);
            }
            Move::Ask { relation, target, is_checked } => {
                match self.spelling(step, relation, &target, is_checked).await? {
                    Some(dialog) => return Ok(Outcome::Dialog(dialog)),
                    None => game::Move::Ask { relation, target },
                }
            }
            Move::Cancel => game::Move::Decline,
            Move::Reply { reply } => game::Move::Reply(reply),
            Move::Flip { cover, uncover } => {
                let flips = flips(cover, Flip::Cover).chain(flips(uncover, Flip::Uncover)).collect();
                game::Move::Flip { flips, done: false }
            }
            Move::Done => game::Move::Flip { flips: Vec::new(), done: true },
            Move::Guess { card } => game::Move::Guess(Pick::Number(card)),
            Move::Hint { fits } => game::Move::Hint { fits },
            Move::Skip => game::Move::Skip,
            Move::Resign => game::Move::Resign,
            Move::Return => game::Move::Open,
        };
        let (play, caller, id) = (self.play, self.caller, self.id());
        Ok(match self.seat.subject.kind {
            SubjectKind::CardParty => play.card_parties.make_move(caller, id, Some(step), &on_board).await?,
            _ => play.games.make_move(caller, GameRef::At { id, turn: step }, &on_board).await?,
        }
        .into())
    }

    async fn in_round(&self, action: AttemptMove) -> Result<Outcome> {
        Ok(self.play.attempts.make_move(self.caller, Some(self.id()), &action).await?.into())
    }

    /// What to ask the player before a question with an unknown word is sent.
    async fn spelling(
        &self,
        turn: usize,
        relation: Relation,
        target: &str,
        is_checked: bool,
    ) -> Result<Option<Dialog>> {
        if is_checked || self.seat.subject.kind != SubjectKind::Game {
            return Ok(None);
        }
        match self
            .play
            .games
            .check_question(self.caller, GameRef::At { id: self.id(), turn }, relation, target)
            .await
        {
            Ok(checked) => Ok(screens::questions::misspelt(&checked, self.locale)),
            // The move itself tells a replay from a refusal.
            Err(crate::play::Error::Game(_)) => Ok(None),
            Err(error) => Err(error),
        }
    }

    async fn start(&self) -> Result<Outcome> {
        let (play, caller, id) = (self.play, self.caller, self.id());
        let contest = match self.load().await? {
            Showing::View(Shown { view: View::Attempt(view), .. }) => match view.round {
                Some(round) => round.contest,
                None => return self.in_round(AttemptMove::Play).await,
            },
            Showing::View(Shown { view: View::CardParty(_), .. }) => {
                return Ok(play.card_parties.start(caller, id).await?.into());
            }
            Showing::View(Shown { view: View::WordParty(party), .. }) if !party.contest.hides_answers() => {
                return Ok(play.word_parties.start(caller, id).await?.into());
            }
            _ => id,
        };
        let name = play.names.of(&[caller.user]).await?.remove(&caller.user).unwrap_or_default();
        Ok(play.contests.enter(caller, contest, &name).await?.into())
    }

    async fn again(&self) -> Result<Outcome> {
        let (play, caller, id) = (self.play, self.caller, self.id());
        let shown = match self.view().await? {
            view if let Some(next) = view.next_in_study() => {
                play.study_games.play(caller, next.study, next.game).await?
            }
            View::Attempt(view) => match (&view.attempt.study, view.attempt.lexicon.as_str()) {
                (None, _) => play.attempts.again(caller, id).await?,
                (Some(Study::Review), lexicon) => play.wordbox.review(caller, Some(lexicon)).await?,
                (Some(Study::Lesson { is_last, .. }), lexicon) => {
                    play.lessons.next(caller, lexicon, !is_last).await?
                }
            },
            View::Board(game) if game.board.table.aliases.is_some() => {
                play.stranger_games.find(caller, &with_deck(game.board.table.deck)).await?
            }
            View::Board(_) => play.challenges.rematch(caller, id).await?,
            View::Duel(duel) if duel.contest.aliases.is_some() => {
                play.stranger_duels.find(caller, Some(&duel.contest.lexicon), Mode::Rush).await?
            }
            View::Duel(_) => match play.duels.rematch(caller, id).await? {
                Rematch::Posted(challenge) => *challenge,
                Rematch::Begun(lobby) => return Ok(Outcome::Elsewhere(lobby.subject)),
            },
            View::WordParty(party) => play.word_parties.open(caller, Some(&party.contest.lexicon)).await?,
            View::CardParty(party) => play.card_parties.open(caller, &with_deck(party.table.deck)).await?,
            View::Table(_) | View::Massive(_) => return Err(Refusal::Gone.into()),
        };
        Ok(shown.into())
    }

    async fn instead_of_waiting(&self) -> Result<Outcome> {
        let (play, caller) = (self.play, self.caller);
        let shown = match self.view().await? {
            view if let Some(next) = view.next_in_study() => {
                play.study_games.play(caller, next.study, next.game).await?
            }
            View::Board(game) => play.challenges.solo(caller, &with_deck(game.board.table.deck)).await?,
            View::Duel(duel) if duel.has_recording => {
                play.stranger_duels.play_recording(caller, duel.id).await?
            }
            View::Duel(duel) => play.attempts.deal(caller, Some(&duel.contest.lexicon), Mode::Rush).await?,
            _ => return Err(Refusal::Gone.into()),
        };
        Ok(shown.into())
    }

    async fn scores(&self) -> Result<Outcome> {
        let View::Attempt(view) = self.view().await? else { return Ok(Outcome::Done) };
        let contest = view.round.ok_or(Refusal::Gone)?.contest;
        Ok(Outcome::Elsewhere(self.play.contests.lobby(self.caller, contest).await?.subject))
    }

    async fn save(&self, word: usize) -> Result<Outcome> {
        let lesson = self.play.attempts.lesson(self.caller, self.id()).await?;
        let analysis = lesson.member(word).ok_or(Refusal::Gone)?.analysis.clone();
        self.play.wordbox.save(self.caller, &lesson.lexicon, analysis, None).await.map(|()| Outcome::Done)
    }

    async fn view(&self) -> Result<View> {
        let Showing::View(shown) = self.load().await? else { return Err(Refusal::Gone.into()) };
        Ok(shown.view)
    }

    fn id(&self) -> Id {
        self.seat.subject.id
    }
}

fn with_deck(deck: String) -> GameOptions {
    GameOptions { deck: Some(deck), ..GameOptions::default() }
}

impl From<Shown> for Outcome {
    fn from(shown: Shown) -> Self {
        Self::Shown(shown.into())
    }
}
