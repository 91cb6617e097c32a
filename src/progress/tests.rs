use jiff::Timestamp;
use jiff::civil::date;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use strum::VariantArray;

use super::*;
use crate::finditout::deal::DealBias;
use crate::finditout::deck::Deck;
use crate::finditout::game::{Flip, Game, Move, Pick, Rules, Side};
use crate::finditout::question::{Relation, Reply};
use crate::finditout::view::Task;

const NOW: Timestamp = Timestamp::UNIX_EPOCH;
/// How often a player covers the other's card by mistake, in a turn.
const MISTAKE_RATE: f64 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Style {
    Honest,
    /// Gives one false reply a game.
    Liar,
    /// Covers one card a turn, to be paid for more turns.
    Staller,
    /// Lets the clock run out twice.
    Idler,
    /// Guesses without asking anything.
    Guesser,
    /// Resigns on falling behind.
    Quitter,
    /// Is told the other's card, and guesses it after so many turns.
    Colluder(usize),
}

/// Plays one game. A question splits the asker's open cards at random.
fn play(styles: [Style; 2], rules: Rules, rng: &mut ChaCha8Rng) -> Game {
    let mut game = Game::new(Deck::everyday(), rules, &DealBias::default(), NOW, rng).unwrap();
    game.apply(Side::Guest, None, &Move::Accept, NOW).unwrap();
    game.apply(Side::Host, None, &Move::Open, NOW).unwrap();
    while let (Some(side), None) = (game.mover(), game.outcome()) {
        let (board, theirs) = (game.board(side), game.board(side.other()).secret().name.clone());
        let open = board.places.iter().filter(|place| !place.covered && !place.mine);
        let open: Vec<_> = open.map(|place| place.card.name.clone()).collect();
        let guess = Move::Guess(Pick::new(open.choose(rng).unwrap_or(&board.secret().name)));
        let action = match (&board.task, styles[side]) {
            (Task::Ask(_), Style::Idler) if board.timeouts < 2 => {
                game.tick(game.deadline().unwrap());
                continue;
            }
            (Task::Ask(_), Style::Guesser) => guess,
            (Task::Ask(_), Style::Quitter) if board.opponent_left + 2 < board.left() => Move::Resign,
            (Task::Ask(_), Style::Colluder(turns)) if game.counted_turns() >= turns => {
                Move::Guess(Pick::new(&theirs))
            }
            (Task::Ask(offer), _) if open.len() < 2 || offer.must_guess => guess,
            (Task::Ask(_), _) => Move::Ask { relation: Relation::HasA, target: "it".into() },
            (Task::Reply { .. }, _) => Move::Reply(Reply::Yes),
            (_, style) => {
                let misled = rng.random_bool(MISTAKE_RATE)
                    || styles[side.other()] == Style::Liar && game.counted_turns() < 2;
                let mut out: Vec<_> =
                    open.iter().filter(|&name| if *name == theirs { misled } else { rng.random() }).collect();
                out.truncate(if style == Style::Staller { 1 } else { open.len() - 1 });
                Move::Flip {
                    flips: out.iter().map(|name| (Pick::new(name), Flip::Cover)).collect(),
                    done: true,
                }
            }
        };
        game.apply(side, None, &action, NOW).unwrap();
    }
    game
}

/// The host's mean points a day, over days of `games` games with one opponent.
fn earnings(games: usize, styles: impl Fn(usize) -> [Style; 2], rules: Rules) -> i64 {
    let (rng, mut streak, mut total) = (&mut ChaCha8Rng::seed_from_u64(1), 0, 0);
    for index in 0..40 * games {
        let pay = points::finditout(&play(styles(index), rules, rng), Side::Host, streak, index % games);
        (streak, total) = (pay.streak, total + pay.points);
    }
    total / 40
}

#[test]
fn honest_play_pays_best() {
    let day = |style| earnings(5, |_| [style, Style::Honest], Rules::default());
    let honest = day(Style::Honest);
    println!("Honest: {honest}");
    for style in [Style::Liar, Style::Staller, Style::Idler, Style::Guesser, Style::Quitter] {
        let points = day(style);
        println!("{style:?}: {points}");
        assert!(points < honest * 9 / 10, "{style:?} earns {points}, and honest play {honest}");
    }
}

#[test]
fn two_accounts_that_trade_wins_earn_less_however_many_games_they_rush() {
    let honest = earnings(8, |_| [Style::Honest; 2], Rules::default());
    for turns in [0, 2, 4] {
        let in_turn = |index: usize| {
            let mut styles = [Style::Honest; 2];
            styles[index % 2] = Style::Colluder(turns);
            styles
        };
        let points = earnings(12, in_turn, Rules::default());
        println!("trading after {turns} turns: {points}, against {honest}");
        assert!(points < honest, "trading after {turns} turns earns {points}, and honest play {honest}");
    }
}

#[test]
fn a_win_pays_more_on_larger_and_harder_boards_and_up_to_four_times_in_a_streak() {
    let day = |rules| earnings(1, |_| [Style::Colluder(6), Style::Staller], rules);
    let usual = day(Rules::default());
    assert!(day(Rules { cards: 32, ..Rules::default() }) > usual);
    assert!(day(Rules { difficulty: 0.6, ..Rules::default() }) > usual);
    let game =
        play([Style::Colluder(4), Style::Staller], Rules::default(), &mut ChaCha8Rng::seed_from_u64(2));
    assert_eq!(
        [0, 1, 3, 9].map(|streak| points::finditout(&game, Side::Host, streak, 0).multiplier),
        [1, 2, 4, 4]
    );
    assert_eq!(points::finditout(&game, Side::Guest, 3, 0).streak, 0);
}

#[test]
fn a_daily_streak_grows_once_a_day_and_ends_with_a_missed_one() {
    let mut profile = Profile::default();
    let round = || Activity::Round { score: 500, combo: 5, longest_word: 7, language: "en".into() };
    let news = [1, 1, 2, 3, 5].map(|day| profile.record(round(), date(2027, 1, day)));
    assert_eq!(news.each_ref().map(|news| (news.days, news.level)), [(1, 1), (1, 2), (2, 2), (3, 2), (1, 2)]);
    let best = |news: &News| Achievement::best(&news.achievements).collect::<Vec<_>>();
    assert_eq!(best(&news[0]), [Achievement::Combo { count: 5 }, Achievement::LongWord { count: 7 }]);
    assert_eq!((best(&news[2]), best(&news[3])), (vec![], vec![Achievement::Days { count: 3 }]));
    assert_eq!([6, 7].map(|day| profile.days(date(2027, 1, day))), [1, 0]);
}

#[test]
fn a_week_may_span_two_years() {
    assert_eq!(
        Period::VARIANTS.iter().map(|period| period.of(date(2027, 1, 1))).collect::<Vec<_>>(),
        ["2026-W53", "2027-01", "all"]
    );
}

#[test]
fn a_day_that_is_taken_back_shortens_or_breaks_its_streak() {
    let day = |number| jiff::civil::date(2027, 1, number);
    let after_taking = |taken| {
        let mut profile = Profile::default();
        for number in 1..=3 {
            profile.record(
                Activity::Round { score: 100, combo: 1, longest_word: 3, language: "en".into() },
                day(number),
            );
        }
        profile.take_back_round(100);
        profile.take_back_day(day(taken), taken as u32 - 1);
        assert_eq!((profile.experience, profile.rounds), (160, 2));
        assert!(!profile.achievements().contains(&Achievement::Days { count: 3 }));
        [day(3), day(4)].map(|today| profile.days(today))
    };
    assert_eq!([1, 2, 3].map(after_taking), [[2, 2], [1, 1], [2, 0]]);
}

#[test]
fn solo_games_earn_experience_up_to_a_daily_cap() {
    let (mut profile, pay) =
        (Profile::default(), points::Pay { points: 100, streak: 1, multiplier: 1, counts: true });
    let mut earned =
        |day| profile.record(Activity::Solo(pay), jiff::civil::date(2027, 1, day)).solo_experience;
    assert_eq!([1, 1, 1, 2, 1, 2].map(&mut earned), [100, 50, 0, 100, 50, 0].map(Some));
    assert_eq!((profile.experience, profile.wins, profile.win_streak), (300, 0, 0));
}

#[test]
fn profiles_of_several_servers_merge_into_their_sums_and_longest_streak() {
    let day = |day| jiff::civil::date(2027, 1, day);
    let played = |days: std::ops::RangeInclusive<i8>| {
        let mut profile = Profile::default();
        for today in days.map(day) {
            profile.record(
                Activity::Round { score: 10, combo: 1, longest_word: 4, language: "en".into() },
                today,
            );
        }
        profile
    };
    for (other, streak) in [(5..=8, 6), (9..=9, 4), (4..=6, 7), (1..=5, 4)] {
        let rounds = 4 + other.len();
        let merged = Profile::merged(vec![played(7..=10), Profile::default(), played(other.clone())]);
        assert_eq!((merged.experience, merged.rounds as usize), (10 * rounds as i64, rounds));
        assert_eq!(merged.days(day(10)), streak, "{other:?}");
    }
    let with_an_old_streak = Profile::merged(vec![played(20..=20), played(1..=7)]);
    assert!(with_an_old_streak.achievements().contains(&Achievement::Days { count: 7 }));
}
