use proptest::prelude::*;

use super::*;
use crate::finditout::question::Relation;

const NOW: Timestamp = Timestamp::UNIX_EPOCH;

fn party(players: usize) -> Party {
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    let mut party = Party::new(Deck::everyday(), Rules::default(), &DealBias::default(), NOW, rng).unwrap();
    (0..players).for_each(|_| _ = party.join());
    party.start(NOW);
    party
}

fn ask() -> Move {
    Move::Ask { relation: Relation::HasA, target: "legs".into() }
}

fn flip(number: usize, done: bool) -> Move {
    Move::Flip { flips: vec![(Pick::Number(number), Flip::Cover)], done }
}

fn play(party: &mut Party, moves: &[(usize, Move)]) {
    for (seat, action) in moves {
        party.apply(*seat, None, action, NOW).unwrap();
    }
}

fn right_guess(party: &Party) -> Move {
    Move::Guess(Pick::Name(party.cards[usize::from(party.rounds.last().unwrap().secret)].name.clone()))
}

fn time_out(party: &mut Party) {
    party.tick(party.deadline.unwrap());
}

#[test]
fn a_party_takes_three_to_eight() {
    assert_eq!(party(2).stage, Stage::Lobby);
    assert_eq!((party(9).seats(), party(3).stage), (8, Stage::Ask { asker: 1 }));
}

#[test]
fn an_earlier_right_guess_pays_more_and_the_holder_rotates() {
    let mut party = party(3);
    let (guess, yes) = (right_guess(&party), Move::Reply(Reply::Yes));
    assert_eq!(party.apply(2, None, &guess, NOW), Err(Refusal::TooEarly));
    play(
        &mut party,
        &[(1, ask()), (0, yes.clone()), (1, flip(1, true)), (2, flip(2, true)), (1, guess.clone())],
    );
    let step = party.step;
    play(&mut party, &[(2, ask()), (0, yes), (2, flip(3, true)), (2, guess.clone())]);
    let table = party.table();
    assert_eq!((table.scores, table.holder, table.reveal.unwrap().found), (vec![6, 18, 16], 1, 2));
    assert_eq!(party.apply(2, Some(step), &guess, NOW), Err(Refusal::Stale));
    let votes: Vec<_> =
        party.guesser_rounds().iter().map(|one| (one.seats, one.game.turns().len())).collect();
    assert_eq!(votes, [([1, 0], 1), ([2, 0], 2)]);
}

#[test]
fn nobody_waits_twice_for_an_idle_player() {
    let mut party = party(4);
    time_out(&mut party);
    assert_eq!((party.task(1), &party.stage), (Task::Away, &Stage::Ask { asker: 2 }));
    play(&mut party, &[(2, ask()), (0, Move::Reply(Reply::No)), (2, flip(1, true)), (3, flip(1, false))]);
    time_out(&mut party);
    assert_eq!(party.task(3), Task::Ask);
    play(&mut party, &[(3, ask())]);
    time_out(&mut party);
    assert_eq!((party.task(0), party.table().holder), (Task::Away, 2));
    play(&mut party, &[(1, Move::Open)]);
    assert_eq!(party.task(1), Task::Wait);
}

proptest! {
    #![proptest_config(crate::property_tests::seeded(64))]
    #[test]
    fn any_play_keeps_the_secret_and_leaves_someone_to_move(moves in prop::collection::vec((0..4_usize, 0..40_usize), 0..300)) {
        let mut party = party(4);
        for (seat, kind) in moves {
            let before = party.clone();
            let action = match kind {
                0 => { party.deadline.inspect(|&due| party.tick(due)); continue }
                1 => Move::Resign,
                2 => Move::Reply(Reply::Unclear),
                3..6 => Move::Guess(Pick::Number(kind)),
                6..14 => ask(),
                14..22 => Move::Reply(Reply::Yes),
                _ => flip(kind % 18, kind % 4 > 0),
            };
            if party.apply(seat, None, &action, NOW).is_err() {
                prop_assert_eq!(&party, &before);
            }
            let boards: Vec<_> = (0..4).map(|seat| party.board(seat)).collect();
            let knows = |board: &Board| board.places.iter().any(|place| place.mine);
            prop_assert!(boards.iter().all(|board| knows(board) == (board.seat == party.table().holder)));
            let has_move = |board: &Board| matches!(board.task, Task::Ask | Task::Reply | Task::Flip | Task::Guess);
            prop_assert_eq!(boards.iter().any(has_move), party.stage != Stage::Over);
        }
    }
}
