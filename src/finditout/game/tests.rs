use jiff::SignedDuration;
use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use strum::VariantArray;

use super::*;
use crate::finditout::view::Status;

const NOW: Timestamp = Timestamp::UNIX_EPOCH;

fn challenge(seed: u64) -> Game {
    Game::new(
        Deck::everyday(),
        Rules::default(),
        &DealBias::default(),
        NOW,
        &mut ChaCha8Rng::seed_from_u64(seed),
    )
    .unwrap()
}

/// A game whose boards are both open, with its asker and replier.
fn started() -> (Game, Side, Side) {
    let mut game = challenge(1);
    game.apply(Side::Guest, None, &Move::Accept, NOW).unwrap();
    game.apply(Side::Host, None, &Move::Open, NOW).unwrap();
    let asker = game.asker;
    (game, asker, asker.other())
}

fn ask() -> Move {
    Move::Ask { relation: Relation::HasA, target: "a tail".into() }
}

fn flip(cards: &str, flip: Flip, done: bool) -> Move {
    Move::Flip { flips: Pick::list(cards).into_iter().map(|pick| (pick, flip)).collect(), done }
}

/// Makes moves, each by whoever is to move.
fn play(game: &mut Game, moves: &[Move]) {
    for action in moves {
        game.apply(game.mover().unwrap(), None, action, NOW).unwrap();
    }
}

fn time_out(game: &mut Game) {
    game.tick(game.deadline.unwrap());
}

fn name(game: &Game, card: u8) -> String {
    game.cards[usize::from(card)].name.clone()
}

#[test]
fn players_have_their_own_secret_and_order_and_either_may_start() {
    let games: Vec<_> = (0..20).map(challenge).collect();
    for game in &games {
        assert_ne!(game.seats[0].secret, game.seats[1].secret);
        assert_ne!(game.seats[0].order, game.seats[1].order);
    }
    assert!(Side::BOTH.iter().all(|&side| games.iter().any(|game| game.asker == side)));
}

#[test]
fn a_turn_keeps_the_cards_covered_before_and_after() {
    let (mut game, asker, replier) = started();
    let [first, second, third] = [0, 1, 2].map(|place| name(&game, game.seats[asker].order[place]));
    play(
        &mut game,
        &[ask(), Move::Reply(Reply::Yes), flip("1 2", Flip::Cover, false), flip("2", Flip::Cover, true)],
    );
    assert_eq!(game.mover(), Some(replier));
    play(&mut game, &[ask(), Move::Reply(Reply::No), flip("", Flip::Toggle, true)]);
    play(
        &mut game,
        &[
            ask(),
            Move::Reply(Reply::No),
            flip(&format!("1, {}, 3", third.to_uppercase()), Flip::Toggle, true),
        ],
    );

    let Turn { before, after, .. } = game.turns[2];
    for (cards, names) in [(before, [&first, &second]), (after, [&second, &third])] {
        assert_eq!(cards.count(), 2);
        assert!(names.iter().all(|name| game.names(cards).contains(&name.as_str())));
    }
}

#[test]
fn a_guess_wins_or_loses() {
    let (game, asker, replier) = started();
    for (owner, winner) in [(replier, asker), (asker, replier)] {
        let mut game = game.clone();
        let guess = Move::Guess(Pick::new(&name(&game, game.seats[owner].secret)));
        play(&mut game, &[guess]);
        assert_eq!(game.outcome().unwrap().winner, Some(winner));
        // Only a right guess leaves the loser a bonus guess.
        assert_eq!(game.mover(), (winner == asker).then_some(replier));
    }
}

#[test]
fn a_move_at_the_wrong_time_is_refused_with_the_reason() {
    let refusal =
        |game: &Game, side, turn, action: Move| game.clone().apply(side, turn, &action, NOW).unwrap_err();
    assert_eq!(refusal(&challenge(1), Side::Host, None, Move::Accept), Refusal::OwnChallenge);
    assert_eq!(refusal(&challenge(1), Side::Host, None, ask()), Refusal::NotAccepted);

    let (mut game, asker, replier) = started();
    assert_eq!(refusal(&game, Side::Guest, None, Move::Accept), Refusal::Started);
    assert_eq!(refusal(&game, replier, None, ask()), Refusal::NotYourTurn);
    assert_eq!(refusal(&game, asker, Some(2), ask()), Refusal::Stale);
    assert_eq!(refusal(&game, asker, None, Move::Reply(Reply::No)), Refusal::TimeToAsk);
    assert_eq!(
        refusal(&game, asker, None, Move::Guess(Pick::new("17"))),
        Refusal::UnknownCard { card: "17".into(), most: 16 }
    );
    play(&mut game, &[ask()]);
    assert_eq!(refusal(&game, replier, None, ask()), Refusal::TimeToReply);
    play(&mut game, &[Move::Reply(Reply::No)]);
    assert_eq!(refusal(&game, asker, None, ask()), Refusal::TimeToFlip);
    play(&mut game, &[Move::Resign]);
    assert_eq!(refusal(&game, asker, None, Move::Resign), Refusal::Over);
}

#[test]
fn a_vague_reply_gives_the_question_back_three_times() {
    let (mut game, asker, replier) = started();
    for reply in [Reply::Maybe, Reply::Unclear, Reply::Maybe] {
        play(&mut game, &[ask(), Move::Reply(reply)]);
        assert_eq!((game.mover(), &game.stage), (Some(asker), &Stage::Ask));
    }
    play(&mut game, &[ask()]);
    assert_eq!(game.apply(replier, None, &Move::Reply(Reply::Maybe), NOW), Err(Refusal::NoVagueReplies));
}

#[test]
fn after_twenty_turns_only_a_guess_is_left() {
    let (mut game, asker, _) = started();
    for _ in 0..MAX_TURNS {
        play(&mut game, &[ask(), Move::Reply(Reply::No), flip("", Flip::Toggle, true)]);
    }
    assert_eq!(game.apply(asker, None, &ask(), NOW), Err(Refusal::MustGuess));
}

#[test]
fn no_clock_runs_until_both_boards_are_open() {
    let mut game = challenge(1);
    game.apply(Side::Guest, None, &Move::Accept, NOW).unwrap();
    let later = NOW + SignedDuration::from_mins(5);
    game.tick(later);
    let mut unopened = game.clone();
    game.apply(Side::Host, None, &Move::Open, later).unwrap();
    assert_eq!((game.deadline, game.turns.len()), (Some(later + Pace::Live.limit()), 0));
    time_out(&mut unopened);
    assert_eq!(unopened.outcome(), Some(Outcome { winner: None, ending: Ending::Abandoned }));
}

#[test]
fn a_late_replier_costs_the_asker_nothing_and_forfeits_the_third_time() {
    let (mut game, asker, replier) = started();
    for _ in 0..MAX_TIMEOUTS {
        assert_eq!((game.mover(), &game.stage), (Some(asker), &Stage::Ask));
        play(&mut game, &[ask()]);
        time_out(&mut game);
    }
    assert_eq!(game.turns[0].late, Some(replier));
    assert_eq!(game.outcome(), Some(Outcome { winner: Some(asker), ending: Ending::Forfeited }));
}

#[test]
fn turns_that_were_given_back_do_not_use_up_the_questions() {
    let (mut game, _, _) = started();
    play(&mut game, &[ask(), Move::Reply(Reply::Maybe), ask()]);
    time_out(&mut game);
    assert_eq!((game.turns.len(), game.counted_turns()), (2, 0));
}

#[test]
fn a_hard_game_offers_four_relations_that_change_and_a_low_level_locks_some() {
    let (mut game, _, _) = started();
    let offered = |game: &Game| -> Vec<_> {
        Relation::VARIANTS.iter().copied().filter(|&relation| game.check_relation(relation).is_ok()).collect()
    };
    game.rules.level = 1;
    assert_eq!(
        (offered(&game).len(), game.check_relation(Relation::PartOf)),
        (6, Err(Refusal::Locked { level: 3 }))
    );
    (game.rules.level, game.rules.difficulty) = (3, 0.9);
    let first = offered(&game);
    play(
        &mut game,
        &[
            Move::Ask { relation: first[0], target: "x".into() },
            Move::Reply(Reply::No),
            flip("", Flip::Toggle, true),
        ],
    );
    assert_eq!(first.len(), 4);
    assert_eq!(offered(&game).len(), 4);
    assert_ne!(offered(&game), first);
}

#[test]
fn one_hint_covers_a_wrong_card() {
    for seed in 0..40 {
        let (mut game, asker, replier) = started();
        game.seed = seed;
        play(&mut game, &[Move::Hint { fits: true }]);
        let covered = game.seats[asker].covered;
        assert_eq!(covered.count(), 1);
        assert!([asker, replier].iter().all(|&side| !covered.has(game.seats[side].secret)));
        assert_eq!(game.apply(asker, None, &Move::Hint { fits: true }, NOW), Err(Refusal::NoHint));
        play(&mut game, &[ask(), Move::Reply(Reply::Maybe), ask(), Move::Reply(Reply::Maybe)]);
        assert_eq!([game.turns[0].hinted, game.turns[1].hinted], [covered.each().next(), None]);
    }
}

#[test]
fn the_winner_s_card_is_hidden_until_the_bonus_guess_and_then_a_reply_can_be_reported() {
    let (mut game, loser, winner) = started();
    let guess = |game: &Game, owner: Side| Move::Guess(Pick::new(&name(game, game.seats[owner].secret)));
    let (right, bonus) = (guess(&game, loser), guess(&game, winner));
    play(&mut game, &[ask(), Move::Reply(Reply::No), flip("", Flip::Toggle, true), right]);
    let shown = |status| matches!(status, Status::Over { reveal: Some(reveal), .. } if reveal.secrets[winner].is_some());
    assert!(!shown(game.table().status));
    assert!(!shown(game.board(loser).table.status));
    assert!(shown(game.board(winner).table.status));
    assert_eq!(game.apply(loser, None, &Move::Report(1), NOW), Err(Refusal::NotReportable));
    let mut late = game.clone();
    time_out(&mut late);
    play(&mut game, &[bonus]);
    assert_eq!(game.bonus_won(), Some(true));
    assert!(shown(game.table().status));
    assert!(shown(late.table().status));

    assert_eq!(game.apply(winner, None, &Move::Report(1), NOW), Err(Refusal::NotReportable));
    game.apply(loser, None, &Move::Report(1), NOW).unwrap();
    game.dismiss(1);
    assert_eq!(game.apply(loser, None, &Move::Report(1), NOW), Err(Refusal::NotReportable));
}

fn any_move() -> impl Strategy<Value = Option<Move>> {
    let reply = prop::sample::select(vec![Reply::Yes, Reply::No, Reply::Maybe]).prop_map(Move::Reply);
    let flips = ("[0-9, ]{0,6}", any::<bool>()).prop_map(|(cards, done)| flip(&cards, Flip::Toggle, done));
    let moves = prop_oneof![3 => Just(Move::Accept), 2 => Just(Move::Open), 6 => Just(ask()), 6 => reply, 8 => flips, 1 => Just(Move::Hint { fits: true }), 1 => Just(Move::Skip), 1 => (0..4usize).prop_map(Move::Report)];
    prop::option::weighted(0.97, moves)
}

proptest! {
    #![proptest_config(crate::property_tests::seeded(256))]
    /// `None` stands for a time-out.
    #[test]
    fn no_moves_leak_a_secret_or_stall_a_game(seed: u64, moves in prop::collection::vec((any::<bool>(), any_move()), 0..150)) {
        let mut game = challenge(seed);
        for (host, action) in moves {
            let (side, before) = (if host { Side::Host } else { Side::Guest }, game.clone());
            match action {
                Some(action) if game.apply(side, None, &action, NOW).is_err() => prop_assert_eq!(&game, &before),
                None if game.outcome().is_none() => time_out(&mut game),
                _ => {}
            }
            if game.outcome().is_none() {
                // What a player sees must not depend on the other's secret.
                let mut other = game.clone();
                other.seats[side.other()].secret = 5;
                prop_assert_eq!((other.board(side), other.table()), (game.board(side), game.table()));
            }
        }
        for _ in 0..2 * MAX_TIMEOUTS {
            if game.outcome().is_none() {
                time_out(&mut game);
            }
        }
        prop_assert!(game.outcome().is_some());
    }
}

#[test]
fn a_list_of_cards_may_have_a_phone_s_punctuation() {
    for typed in ["3, 4.", "3;4", "3. 4 !", "3，4。"] {
        assert_eq!(Pick::list(typed), [Pick::Number(3), Pick::Number(4)], "{typed}");
    }
}
