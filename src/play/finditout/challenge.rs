//! Finding a game: a challenge, a rematch, or the bot.

use rand::seq::IteratorRandom;

use super::Target;
use crate::finditout::deal::{Card, Steer};
use crate::finditout::deck::Deck;
use crate::finditout::game::{Game, Move, Pace, Rules, Side, Stage, Welcome};
use crate::finditout::lore;
use crate::knowledge::corpus::Object;
use crate::knowledge::facts::{CONFIDENT, LIKELY};
use crate::knowledge::steering;
use crate::play::{Caller, Play, Refusal, Result, Shown};
use crate::progress::levels;
use crate::store::finditout::Match;
use crate::store::screens::Key;
use crate::store::settings::Setting;
use crate::store::{Db, Id, Player, ServerId, UserId, Venue};

/// A board is built around the least known of so many random cards.
const CANDIDATES: usize = 4;
/// How many of a card's facts a game looks at.
const FACTS: usize = 40;

/// The rules that a challenger asked for.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wishes {
    pub cards: Option<usize>,
    pub difficulty: Option<f64>,
    pub pace: Option<Pace>,
    pub deck: Option<String>,
    /// The level that an earlier game had, which its rematch keeps.
    pub level: u32,
}

impl Wishes {
    fn over(&self, rules: Rules) -> Rules {
        Rules {
            cards: self.cards.unwrap_or(rules.cards),
            difficulty: self.difficulty.unwrap_or(rules.difficulty),
            pace: self.pace.unwrap_or(rules.pace),
            ..rules
        }
    }

    fn fit(&self, game: &Game) -> bool {
        self.over(game.rules) == game.rules && self.deck.as_ref().is_none_or(|deck| *deck == game.deck)
    }
}

impl Play {
    /// Takes a fitting challenge that waits in the channel, or else posts one.
    pub async fn challenge(
        &self,
        caller: Caller,
        opponent: Option<UserId>,
        wishes: &Wishes,
    ) -> Result<Shown> {
        self.admit(caller).await?;
        let guest = self.opponent(caller, opponent).await?;
        let (mut db, host) = self.begin(caller).await?;
        if let Some(id) =
            db.waiting_challenge(caller.venue.channel, host.id, guest.map(|guest| guest.id)).await?
            && let Some(waiting) = db.lock_sound_match(id).await?
            && waiting.game.stage() == &Stage::Challenge
            && wishes.fit(&waiting.game)
        {
            return self.make_move(db, waiting, host, None, &Move::Accept).await;
        }
        let deck = self.deck_at(&mut db, caller.venue, wishes.deck.as_deref()).await?;
        let game = self.new_game(&mut db, caller.venue, host, &deck, wishes).await?;
        self.set_up(
            db,
            Match { id: Id::random(), venue: caller.venue, players: [Some(host), guest], game },
            host,
        )
        .await
    }

    /// Starts a game against the bot, which has all the time in the world.
    pub async fn solo(&self, caller: Caller, wishes: &Wishes) -> Result<Shown> {
        self.admit(caller).await?;
        let (mut db, host) = self.begin(caller).await?;
        let chosen = self.deck_at(&mut db, caller.venue, wishes.deck.as_deref()).await?;
        let deck = match Deck::named(&chosen.name) {
            Some(deck) => deck,
            None if wishes.deck.is_some() => return Err(Refusal::SoloDeck.into()),
            None => Deck::everyday_in(&chosen.language),
        };
        let wishes = Wishes { pace: Some(Pace::Slow), ..wishes.clone() };
        let (mut game, mut learnt) =
            (self.new_game(&mut db, caller.venue, host, deck, &wishes).await?, Vec::new());
        for (place, card) in (0..).zip(game.cards()) {
            let facts =
                db.facts(caller.venue.server, &object(&game, card), CONFIDENT..2.0, None, FACTS).await?;
            learnt.extend(facts.into_iter().map(|fact| (place, fact.question, fact.result)));
        }
        game.go_solo(lore::about(deck, game.cards(), learnt), self.clock.now());
        game.welcome(Side::Host, Welcome { tips: Vec::new(), first_game: !db.has_asked(host.id).await? });
        self.set_up(
            db,
            Match { id: Id::random(), venue: caller.venue, players: [Some(host), None], game },
            host,
        )
        .await
    }

    /// Challenges the other player of a finished game, on the same terms.
    pub async fn rematch(&self, caller: Caller, id: Id) -> Result<Shown> {
        let (Match { game, players, .. }, side) = self.find(caller, Target::Button { id, turn: 0 }).await?;
        let Rules { cards, difficulty, pace, level, .. } = game.rules;
        let wishes = Wishes {
            cards: Some(cards),
            difficulty: Some(difficulty),
            pace: Some(pace),
            deck: Some(game.deck.clone()),
            level,
        };
        if game.is_solo() {
            self.solo(caller, &wishes).await
        } else {
            self.challenge(caller, players[side.other()].map(|player| player.user), &wishes).await
        }
    }

    async fn new_game(
        &self,
        db: &mut Db,
        venue: Venue,
        host: Player,
        deck: &Deck,
        wishes: &Wishes,
    ) -> Result<Game> {
        let (usual, own) = (Rules::default(), db.profile(venue.server, host.id).await?.level());
        let locks = db.setting(venue, Setting::Locks).await?.unwrap_or(true);
        let rules = wishes.over(Rules {
            // A small deck plays its usual board without being told to.
            cards: if deck.entries.len() < usual.cards { usual.cards / 2 } else { usual.cards },
            pace: db.setting(venue, Setting::Pace).await?.unwrap_or(usual.pace),
            word_limit: db.setting(venue, Setting::WordLimit).await?.unwrap_or(usual.word_limit),
            level: if locks { own.max(wishes.level) } else { own.max(levels::ALL_OPEN) },
            ..usual
        });
        if rules.level < levels::needed(rules) {
            return Err(Refusal::Locked { level: levels::needed(rules), own }.into());
        }
        let steer =
            Steer { seed: least_known(db, venue.server, deck).await?, retired: db.retired_pictures().await? };
        Ok(Game::new(deck, rules, &steer, self.clock.now(), &mut rand::rng())?)
    }

    async fn set_up(&self, mut db: Db, new: Match, host: Player) -> Result<Shown> {
        let (now, viewer) = (self.clock.now(), new.game.is_solo().then_some(host.id));
        db.add_match(&new, now).await?;
        db.save_match(&new, 0, now).await?;
        self.seat(&mut db, &new, host).await?;
        db.set_deadline(new.subject(), new.game.deadline()).await?;
        let ticket = self.reserve(&mut db, Key { subject: new.subject(), player: viewer }, new.venue).await?;
        let scene = self.match_scene(&mut db, new, viewer).await?;
        self.commit(db).await?;
        Ok(Shown { ticket, scene })
    }

    /// Seats the guest, and gives each player the questions that others have left unsettled.
    pub(super) async fn start(&self, db: &mut Db, at: &mut Match, guest: Player) -> Result<()> {
        self.seat(db, at, guest).await?;
        for side in Side::BOTH {
            let (Some(player), mut unsettled) = (at.player(side), Vec::new()) else { continue };
            for card in at.game.cards() {
                let facts = db
                    .facts(at.venue.server, &object(&at.game, card), LIKELY..CONFIDENT, Some(player), FACTS)
                    .await?;
                unsettled.extend(facts.into_iter().map(|fact| (fact.question, fact.result)));
            }
            at.game.welcome(
                side,
                Welcome { tips: steering::tips(unsettled), first_game: !db.has_asked(player).await? },
            );
        }
        Ok(())
    }

    /// Seats a player. A challenge of theirs that nobody has answered gives way, and so does a solo game.
    async fn seat(&self, db: &mut Db, at: &Match, player: Player) -> Result<()> {
        if let Some(id) = db.seat(at.venue.channel, player.id).await?
            && let Some(before) = db.lock_sound_match(id).await?
            && (before.game.stage() == &Stage::Challenge || before.game.is_solo())
        {
            self.resign(db, &before, Side::Host).await?;
        }
        if db.take_seat(at, player.id).await? { Ok(()) } else { Err(Refusal::Busy.into()) }
    }
}

fn object(game: &Game, card: &Card) -> String {
    Object { language: game.language.clone(), name: card.name.clone(), sense: card.sense.clone() }.key()
}

async fn least_known(db: &mut Db, server: ServerId, deck: &Deck) -> Result<Option<usize>> {
    let (candidates, mut counts) = ((0..deck.entries.len()).sample(&mut rand::rng(), CANDIDATES), Vec::new());
    for index in candidates {
        counts.push((
            db.count_facts(server, &Object::of(deck, &deck.entries[index]).key()).await?,
            rand::random::<u16>(),
            index,
        ));
    }
    Ok(counts.into_iter().min().map(|(.., index)| index))
}
