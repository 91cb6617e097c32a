//! Starting a game: by a challenge, as a rematch, or against the bot.

use rand::seq::IteratorRandom;

use super::games::{GameRef, own_game};
use super::{Pictures, find_deck, moves, view};
use crate::finditout::bot_facts::{self, Learnt};
use crate::finditout::deal::{Card, DealBias};
use crate::finditout::deck::Deck;
use crate::finditout::game::{Game, Move, Pace, Rules, SeatExtras, Side, Stage};
use crate::knowledge::corpus::Object;
use crate::knowledge::facts::{CONFIDENT, LIKELY};
use crate::knowledge::tips;
use crate::play::settings::for_new_game;
use crate::play::{Caller, Database, Refusal, Result, Shown, Transaction, pings, retry_deadlocks};
use crate::progress::levels;
use crate::store::games::{self, GameRow};
use crate::store::settings::Settings;
use crate::store::{
    ChannelId, Id, Reader, Scope, UserId, Venue, dailies, deadlines, knowledge, pictures, profiles,
};

/// A board is built around the least known of so many random cards.
const CANDIDATES: usize = 4;
/// How many of a card's facts a game looks at.
const FACTS: usize = 40;

/// The rules that a challenger asked for.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GameOptions {
    pub cards: Option<usize>,
    pub difficulty: Option<f64>,
    pub pace: Option<Pace>,
    pub deck: Option<String>,
    /// The level that an earlier game had, which its rematch keeps.
    pub level: u32,
}

impl GameOptions {
    fn applied_to(&self, rules: Rules) -> Rules {
        Rules {
            cards: self.cards.unwrap_or(rules.cards),
            difficulty: self.difficulty.unwrap_or(rules.difficulty),
            pace: self.pace.unwrap_or(rules.pace),
            ..rules
        }
    }

    pub(super) fn are_met_by(&self, game: &Game) -> bool {
        self.applied_to(game.rules) == game.rules && self.deck.as_ref().is_none_or(|deck| *deck == game.deck)
    }
}

pub struct Challenges {
    pub(in crate::play) db: Database,
    pub(in crate::play) pictures: Pictures,
}

impl Challenges {
    /// Accepts a fitting challenge that waits in the channel, or else makes one.
    pub async fn challenge(
        &self,
        caller: Caller,
        opponent: Option<UserId>,
        options: &GameOptions,
    ) -> Result<Shown> {
        retry_deadlocks(|| self.try_challenge(caller, opponent, options)).await
    }

    async fn try_challenge(
        &self,
        caller: Caller,
        opponent: Option<UserId>,
        options: &GameOptions,
    ) -> Result<Shown> {
        let (settings, venue) = (for_new_game(&self.db, caller).await?, caller.venue);
        // Outside a server, nothing can call a player back a day later.
        if options.pace == Some(Pace::Slow) && !venue.is_in_server() {
            return Err(Refusal::SlowPace.into());
        }
        let opponent = self.db.opponent(caller, opponent).await?;
        let (mut tx, player) = self.db.begin(caller).await?;
        let quiet = pings::is_quiet(&mut tx, player, opponent).await?;
        let host = opponent.map(|opponent| opponent.id);
        if let Some(id) = games::waiting_challenge(&mut tx, venue.channel, player.id, host).await? {
            games::lock_for_guest(&mut tx, id, venue.channel, player.id).await?;
            if let Some(waiting) = games::lock_or_set_aside(&mut tx, id).await?
                && waiting.game.stage() == &Stage::Challenge
                && options.are_met_by(&waiting.game)
            {
                return moves::apply(tx, &self.pictures, caller, player, waiting, None, &Move::Accept).await;
            }
        }
        let deck =
            find_deck(&mut tx, venue.scope, options.deck.as_deref().unwrap_or(settings.usual_deck())).await?;
        let mut game = new_game(&mut tx, venue.scope, &settings, player.id, &deck, options).await?;
        game.quiet = quiet;
        add(tx, &self.pictures, caller, player.id, GameRow::new(venue, [Some(player), opponent], game)).await
    }

    /// Starts a game against the bot, at the slow pace.
    pub async fn solo(&self, caller: Caller, options: &GameOptions) -> Result<Shown> {
        retry_deadlocks(|| self.try_solo(caller, options)).await
    }

    async fn try_solo(&self, caller: Caller, options: &GameOptions) -> Result<Shown> {
        let (settings, scope) = (for_new_game(&self.db, caller).await?, caller.venue.scope);
        let (mut tx, player) = self.db.begin(caller).await?;
        let deck = built_in_deck(&mut tx, scope, &settings, options.deck.as_deref())
            .await?
            .ok_or(Refusal::SoloDeck)?;
        let options = GameOptions { pace: Some(Pace::Slow), ..options.clone() };
        let mut game = new_game(&mut tx, scope, &settings, player.id, deck, &options).await?;
        let mut learnt = Vec::new();
        for (place, card) in (0..).zip(game.cards()) {
            let facts =
                knowledge::facts(&mut tx, scope, &object(&game, card), CONFIDENT..2.0, None, FACTS).await?;
            learnt.extend(facts.into_iter().map(|fact| Learnt {
                card: place,
                question: fact.question,
                answer: fact.result,
                players: fact.players,
            }));
        }
        game.start_solo(bot_facts::about(deck, game.cards(), learnt), tx.now());
        add(tx, &self.pictures, caller, player.id, GameRow::new(caller.venue, [Some(player), None], game))
            .await
    }

    /// Challenges the other player of a finished game, on the same terms.
    pub async fn rematch(&self, caller: Caller, id: Id) -> Result<Shown> {
        let (GameRow { game, players, venues, .. }, side) =
            own_game(&self.db, caller, GameRef::At { id, turn: 0 }).await?;
        if game.aliases.is_some() {
            return Err(Refusal::Gone.into());
        }
        let Rules { cards, difficulty, pace, level, .. } = game.rules;
        let options = GameOptions {
            cards: Some(cards),
            difficulty: Some(difficulty),
            pace: Some(pace),
            deck: Some(game.deck.clone()),
            level,
        };
        if game.is_solo() {
            self.solo(caller, &options).await
        } else if !caller.venue.is_in_server() && caller.venue != venues[side] {
            Err(Refusal::RematchElsewhere.into())
        } else {
            self.challenge(caller, players[side.other()].map(|player| player.user), &options).await
        }
    }
}

/// Stores a new game, commits, and returns its table, or its host's board if it has no public one.
pub(super) async fn add(
    mut tx: Transaction,
    pictures: &Pictures,
    caller: Caller,
    host: Id,
    mut row: GameRow,
) -> Result<Shown> {
    let (viewer, now) = ((!row.game.is_public()).then_some(host), tx.now());
    games::save(&mut tx, &mut row, 0, now).await?;
    take_seat(&mut tx, caller.venue.channel, host, row.id).await?;
    deadlines::set(&mut tx, row.subject(), row.game.deadline()).await?;
    let shown = view(&mut tx, pictures, row, viewer, now).await?;
    tx.commit_and_show(caller, shown, caller.venue).await
}

/// Seats the guest at their own venue, and gives each player the questions that others have left unsettled.
pub(super) async fn seat_guest(
    tx: &mut Transaction,
    row: &mut GameRow,
    guest: Id,
    venue: Venue,
) -> Result<()> {
    row.venues[Side::Guest] = venue;
    take_seat(tx, venue.channel, guest, row.id).await?;
    // A scope's own questions need not be in the dictionary, as a stranger's must.
    if row.game.is_with_stranger() || !row.game.rules.allows(|it| it.tips) {
        return Ok(());
    }
    for side in Side::BOTH {
        let Some(player) = row.player(side) else { continue };
        let (scope, mut unsettled) = (row.venues[side].scope, Vec::new());
        for card in row.game.cards() {
            let facts =
                knowledge::facts(tx, scope, &object(&row.game, card), LIKELY..CONFIDENT, Some(player), FACTS)
                    .await?;
            unsettled.extend(facts.into_iter().map(|fact| (fact.question, fact.result)));
        }
        row.game.set_extras(side, SeatExtras { tips: tips::choose(unsettled) });
    }
    Ok(())
}

/// Seats a player. Their unanswered challenge in that channel is ended to make room, and so is a solo game
/// that has nothing to lose.
async fn take_seat(tx: &mut Transaction, channel: ChannelId, player: Id, game: Id) -> Result<()> {
    if let Some(id) = games::current(tx, channel, player).await?
        && let Some(mut earlier) = games::lock_or_set_aside(tx, id).await?
        && (earlier.game.stage() == &Stage::Challenge || earlier.game.is_solo())
    {
        let has_begun = earlier.game.turn() > 1 || matches!(earlier.game.stage(), Stage::Flip { .. });
        if has_begun || dailies::is_daily(tx, id).await? {
            return Err(Refusal::SoloUnderWay.into());
        }
        moves::resign(tx, &mut earlier, Side::Host).await?;
    }
    if games::take_seat(tx, channel, player, game).await? { Ok(()) } else { Err(Refusal::Busy.into()) }
}

/// The built-in deck that was named, or else the one in the language of the usual deck. `None` if an upload was named.
pub(super) async fn built_in_deck(
    db: &mut Reader,
    scope: Scope,
    settings: &Settings,
    named: Option<&str>,
) -> Result<Option<&'static Deck>> {
    let chosen = find_deck(db, scope, named.unwrap_or(settings.usual_deck())).await?;
    let in_its_language = || named.is_none().then(|| Deck::everyday_in(&chosen.language));
    Ok(Deck::named(&chosen.name).or_else(in_its_language).map(|deck| &**deck))
}

pub(super) async fn new_game(
    tx: &mut Transaction,
    scope: Scope,
    settings: &Settings,
    host: Id,
    deck: &Deck,
    options: &GameOptions,
) -> Result<Game> {
    let (rules, bias) = terms(tx, scope, settings, host, deck, options).await?;
    Ok(Game::new(deck, rules, &bias, tx.now(), &mut rand::rng())?)
}

/// The rules of a new game or party, if its host's level allows them, and how to deal it.
pub(super) async fn terms(
    tx: &mut Transaction,
    scope: Scope,
    settings: &Settings,
    host: Id,
    deck: &Deck,
    options: &GameOptions,
) -> Result<(Rules, DealBias)> {
    let (usual, own) = (Rules::default(), profiles::load(tx, host).await?.level());
    let rules = options.applied_to(Rules {
        // A deck that is too small for the usual board gets half of it.
        cards: if deck.entries.len() < usual.cards { usual.cards / 2 } else { usual.cards },
        pace: settings.pace,
        word_limit: settings.word_limit,
        level: own.max(if settings.locks { options.level } else { levels::ALL_OPEN }),
        ..usual
    });
    if rules.level < levels::needed(rules) {
        return Err(Refusal::Locked { level: levels::needed(rules), own }.into());
    }
    let bias =
        DealBias { seed: least_known(tx, scope, deck).await?, retired: pictures::retired(tx, scope).await? };
    Ok((rules, bias))
}

fn object(game: &Game, card: &Card) -> String {
    Object { language: game.language.clone(), name: card.name.clone(), sense: card.sense.clone() }.key()
}

async fn least_known(db: &mut Reader, scope: Scope, deck: &Deck) -> Result<Option<usize>> {
    let (candidates, mut counts) = ((0..deck.entries.len()).sample(&mut rand::rng(), CANDIDATES), Vec::new());
    for index in candidates {
        let known = knowledge::count_facts(db, scope, &Object::of(deck, &deck.entries[index]).key()).await?;
        let tie_break = rand::random::<u16>();
        counts.push((known, tie_break, index));
    }
    Ok(counts.into_iter().min().map(|(.., index)| index))
}
