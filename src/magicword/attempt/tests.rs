use proptest::prelude::*;

use super::*;
use crate::magicword::fixtures::lexicon;
use crate::magicword::learning::Learner;
use crate::magicword::lexicon::Level;

const START: Timestamp = Timestamp::UNIX_EPOCH;
const ROWS: &str = "form\troot\tfrequency
play\tplay\t5\nplays\tplay\t4\nplayed\tplay\t4\nlay\tlay\t4\nalp\talp\t2.5\npya\tpya\t
lis\tlire\t4\nlit\tlire\t4\nlit\tlit\t4\nlits\tlit\t4\nlié\tlier\t3\nlie\tlie\t2\nzoo\tzoo\t4";

fn puzzle() -> Puzzle {
    let lexicon = lexicon(ROWS, "ACCENTS: strip\nLANGUAGE: en");
    Puzzle::new("test", &lexicon, "plxx/ayed/ssil/xtxx".parse().unwrap())
}

fn running() -> Attempt {
    let mut attempt = Attempt::new(START);
    attempt.start(&puzzle(), START).unwrap();
    attempt
}

fn after(seconds: i64) -> Timestamp {
    START + SignedDuration::from_secs(seconds)
}

fn play(text: &str) -> Vec<Outcome> {
    running().submit(&puzzle(), &split(text), after(60)).unwrap().to_vec()
}

fn combos(text: &str) -> Vec<u32> {
    let combo = |outcome: Outcome| {
        if let Verdict::Scored(points) = outcome.verdict { Some(points.combo) } else { None }
    };
    play(text).into_iter().filter_map(combo).collect()
}

#[test]
fn a_word_scores_letters_length_and_combo() {
    let points = Points { letters: 5, length: 4, combo: 4, ..Points::default() };
    assert_eq!(play("play, PLAYS.")[1].verdict, Verdict::Scored(points));
    assert_eq!(points.total(), 13);
}

#[test]
fn each_refused_word_has_its_reason() {
    let verdicts: Vec<_> = play("lay lay p zoo yal").into_iter().map(|outcome| outcome.verdict).collect();
    assert_eq!(
        verdicts[1..],
        [Verdict::FoundAlready, Verdict::TooShort, Verdict::NotOnGrid, Verdict::NotAWord]
    );
}

#[test]
fn a_combo_lasts_while_all_its_words_share_a_root() {
    assert_eq!(combos("play plays played"), [0, 4, 6]);
    assert_eq!(combos("lis lit lits"), [0, 4, 0]);
    assert_eq!(combos("play lay plays"), [0, 0, 0]);
    assert_eq!(combos("play yal plays"), [0, 0]);
    assert_eq!(combos("lay play lay plays"), [0, 0, 4]);
}

#[test]
fn players_see_the_true_spelling_and_never_a_slur() {
    let shown = |text| play(text).remove(0).shown;
    assert_eq!(shown("LIÉ").as_deref(), Some("lié"));
    assert_eq!(shown("lie").as_deref(), Some("lie"));
    assert_eq!(shown("Fuck"), None);
}

#[test]
fn a_word_counts_by_when_it_was_sent() {
    let mut attempt = running();
    attempt.tick(after(125));
    let mut verdict = |word, seconds| attempt.submit(&puzzle(), &[word], after(seconds)).unwrap()[0].verdict;
    assert!(matches!(verdict("lay", 125), Verdict::Scored(_)));
    assert_eq!(verdict("play", 126), Verdict::TooLate);
    attempt.tick(after(126));
    assert_eq!((attempt.stage(), attempt.score()), (Stage::Over, 5));
}

#[test]
fn words_past_the_limit_are_left_to_send_again() {
    let outcomes = play(&format!("{}play", "x ".repeat(MAX_WORDS)));
    assert_eq!(outcomes[MAX_WORDS].verdict, Verdict::Skipped);
}

#[test]
fn nothing_is_played_before_the_start_or_after_expiry() {
    let mut attempt = Attempt::new(START);
    assert!(matches!(attempt.view(&puzzle(), false, &Learner::default()).phase, Phase::Ready));
    assert_eq!(attempt.submit(&puzzle(), &["play"], START), Err(Refusal::NotStarted));
    assert_eq!(running().submit(&puzzle(), &split(" , "), START), Err(Refusal::NoWords));
    attempt.tick(START + START_WITHIN);
    assert_eq!(attempt.start(&puzzle(), START + START_WITHIN), Err(Refusal::Expired));
}

#[test]
fn starting_again_does_not_reset_the_clock() {
    let mut attempt = running();
    attempt.start(&puzzle(), after(60)).unwrap();
    assert_eq!(attempt.deadline(), Some(after(120)));
}

#[test]
fn the_view_tells_how_many_forms_are_left() {
    let mut attempt = running();
    attempt.submit(&puzzle(), &["play"], START).unwrap();
    let Phase::Running { combo_hint, .. } = attempt.view(&puzzle(), false, &Learner::default()).phase else {
        panic!("not running")
    };
    assert_eq!(combo_hint, Some(ComboHint { root: "play".into(), length: 1, more: 2, bonus: 4 }));
}

#[test]
fn the_summary_s_goal_can_be_reached_and_it_lists_no_obscure_word() {
    let mut attempt = running();
    attempt.submit(&puzzle(), &["lis", "lit", "lits", "lie"], START).unwrap();
    attempt.finish(START);
    let Phase::Over { summary, .. } = attempt.view(&puzzle(), false, &Learner::default()).phase else {
        panic!("not over")
    };
    let missed: Vec<_> = summary.missed.iter().map(|missed| missed.analysis.form.as_str()).collect();
    assert_eq!((summary.goal, missed), (7, vec!["played", "lay", "alp"]));
}

#[test]
fn a_player_has_about_one_try_a_second_wrong_ones_included() {
    let mut attempt = running();
    let mut judged = |seconds| {
        attempt
            .submit(&puzzle(), &["x"; 20], after(seconds))
            .unwrap()
            .iter()
            .filter(|o| o.verdict.is_judged())
            .count()
    };
    assert_eq!([0, 0, 7, 60].map(&mut judged), [10, 0, 7, 20]);
}

#[test]
fn a_twist_pays_extra() {
    let puzzle = Puzzle { twist: Some(twist::Twist::EndsIn { text: "ed".into() }), ..puzzle() };
    let mut attempt = running();
    let points: Vec<_> = attempt
        .submit(&puzzle, &["played", "lay"], START)
        .unwrap()
        .iter()
        .map(|o| o.verdict.points())
        .collect();
    assert_eq!(points, [11 + twist::BONUS, 5]);
}

#[test]
fn conquer_mode_pays_by_objective_and_keeps_its_answers_while_sealed() {
    let objectives = vec![clue("alp", &[]), Objective::Combo { forms: 2 }];
    let puzzle = Puzzle { mode: Mode::Conquer, objectives, ..puzzle() };
    let mut attempt = Attempt::new(START);
    attempt.start(&puzzle, START).unwrap();
    attempt.submit(&puzzle, &["play", "lay", "plays", "plays"], START).unwrap();
    assert_eq!((attempt.score(), attempt.deadline()), (0, Some(after(300))));
    attempt.submit(&puzzle, &["play"], START).unwrap();

    let mut given_up = attempt.clone();
    given_up.finish(after(20));
    let answer = |sealed| match given_up.view(&puzzle, sealed, &Learner::default()).phase {
        Phase::Over { progress, .. } => progress.checklist[0].answer.clone(),
        _ => panic!("not over"),
    };
    assert_eq!((given_up.score(), answer(true), answer(false)), (150, None, Some("alp".into())));
    attempt.submit(&puzzle, &["alp"], after(40)).unwrap();
    assert_eq!((attempt.stage(), attempt.score(), attempt.millis()), (Stage::Over, 300 + 75, 40_000));
}

fn clue(word: &str, spellings: &[&str]) -> Objective {
    let spellings = spellings.iter().map(ToString::to_string).collect();
    Objective::Clue { clue: "a peak".into(), word: word.into(), spellings, picture: None }
}

#[test]
fn a_learner_s_hints_give_a_letter_and_then_the_path_and_halve_the_points() {
    let objectives = vec![clue("alp", &[]), clue("lis", &["lit"]), clue("lay", &[])];
    let mut puzzle = Puzzle { mode: Mode::Conquer, objectives, ..puzzle() };
    let mut attempt = running();
    attempt.hint(&puzzle, 1, 1);
    puzzle.purpose = Purpose::Review;
    let hinted = [0, 1, 1, 2].map(|number| {
        attempt.hint(&puzzle, 0, number);
        let Goal::Clue { initial, path, .. } = attempt.checklist(&puzzle, false).remove(0).goal else {
            panic!("no clue")
        };
        (initial.is_some(), path.is_some())
    });
    assert_eq!(hinted, [(false, false), (true, false), (true, false), (true, true)]);
    attempt.submit(&puzzle, &["alp", "lit"], START).unwrap();
    let grades: Vec<_> = attempt.grades(&puzzle).map(|(_, grade)| grade).collect();
    assert_eq!((grades, attempt.score()), (vec![Grade::Hinted, Grade::Solved, Grade::Missed], 15));
}

#[test]
fn missed_words_are_chosen_for_their_player() {
    let rows = "form\tlevel\nplayed\tB2\nplays\t\nlay\tA1\nalp\tA2\nlit\tA2\nlis\tB2";
    let puzzle = Puzzle::new("test", &lexicon(rows, ""), puzzle().grid);
    let learner = Learner { level: Some(Level::A2), stars: [("alp".into(), 3), ("lis".into(), 0)].into() };
    let missed: Vec<_> = running().missed(&puzzle, &learner).iter().map(|word| word.text.as_str()).collect();
    assert_eq!(missed, ["lis", "lit", "lay", "played", "alp"]);
}

proptest! {
    #![proptest_config(crate::property_tests::seeded(256))]
    #[test]
    fn the_score_is_the_sum_of_the_outcomes_and_no_word_pays_twice(
        words in prop::collection::vec("play|plays|played|lis|lit|lits|li[eé]|x|yal", 1..MAX_WORDS),
    ) {
        let mut attempt = running();
        let outcomes = attempt.submit(&puzzle(), &split(&words.join(" ")), after(60)).unwrap().to_vec();
        let paid = outcomes.iter().map(|outcome| outcome.verdict.points());
        prop_assert_eq!(paid.sum::<u32>(), attempt.score());
        let distinct: std::collections::HashSet<_> = attempt.found.iter().map(|find| &find.text).collect();
        prop_assert_eq!(distinct.len(), attempt.found.len());
    }
}
