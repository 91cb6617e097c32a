//! A learner who starts at A1 and plays every day. `--nocapture` prints what comes of it.

use std::collections::HashSet;

use jiff::ToSpan;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::planner::{Planner, unmet};
use super::{Grade, Recall, SavedWord, WordCounts};
use crate::magicword::import::{self, Options};
use crate::magicword::lexicon::{Level, Lexicon, Slurs};
use crate::magicword::objective::Objective;
use crate::magicword::puzzle::Purpose;
use crate::magicword::spec::Spec;

const DAYS: i64 = 90;
/// Seconds: to start a grid and read its end, to read a new word, and to find or give up on one.
const A_GRID: u32 = 15;
const A_NEW_WORD: u32 = 6;
const GRADES: [(Grade, f64, u32); 3] =
    [(Grade::Solved, 0.85, 12), (Grade::Hinted, 0.1, 25), (Grade::Missed, 0.05, 30)];

fn shipped(code: &str) -> Lexicon {
    let file = |name: String| std::fs::read(format!("lexicons/{name}"));
    let table = |bytes| import::read(bytes, &Options::default(), &|_| ()).unwrap().0;
    let mut rows = table(file(format!("{code}.tsv.zst")).unwrap());
    rows.add_frequencies(&file(format!("{code}.freq.zst")).map(table).unwrap_or_default());
    rows.meanings = import::meanings::read(&file(format!("meanings/{code}.tsv")).unwrap()).unwrap();
    let spec = Spec::parse(str::from_utf8(&file(format!("{code}.spec")).unwrap()).unwrap()).unwrap();
    Lexicon::of_table(rows, spec, Slurs::Blocked).unwrap()
}

/// They play the day's lesson, and a second one if words are still due or fewer than seven were new.
fn simulate(code: &str) {
    let (lexicon, rng) = (shipped(code), &mut ChaCha8Rng::seed_from_u64(1));
    let (mut saved, mut today) = (Vec::<SavedWord>::new(), jiff::civil::date(2030, 1, 1));
    let (mut lessons, mut days, mut all_met_on) = (Vec::new(), Vec::new(), None);
    let a1: Vec<_> =
        unmet(&lexicon, Level::A1, &[]).take_while(|word| word.level() == Some(Level::A1)).collect();
    for day in 1..=DAYS {
        today += 1.day();
        let mut seconds = [0, 0];
        for grid in 0..4 {
            let counts = WordCounts::new(&saved, today);
            if grid == 2 && counts.due_today == 0 && counts.met_today >= 7 {
                break;
            }
            saved.sort_by_key(|word| word.recall.due);
            let puzzle =
                Planner::new(code, &lexicon, rng).lesson(Level::A1, &saved, today, grid % 2 == 1).unwrap();
            let Purpose::Lesson { new, .. } = &puzzle.purpose else { unreachable!() };
            for text in new {
                let analysis = puzzle.word(text).unwrap().analyses[0].clone();
                saved.push(SavedWord { lexicon: code.into(), analysis, recall: Recall::new(today) });
            }
            seconds[grid / 2] += A_GRID + A_NEW_WORD * new.len() as u32;
            for objective in &puzzle.objectives {
                let Objective::Clue { word, .. } = objective else { unreachable!() };
                let mut luck = rng.random::<f64>();
                let (grade, _, time) = GRADES
                    .into_iter()
                    .find(|grade| {
                        luck -= grade.1;
                        luck < 0.0
                    })
                    .unwrap_or(GRADES[2]);
                seconds[grid / 2] += time;
                let form = &puzzle.word(word).unwrap().analyses[0].form;
                if let Some(word) = saved.iter_mut().find(|word| word.analysis.form == *form) {
                    word.recall = word.recall.reviewed(grade, today);
                }
            }
        }
        lessons.push(seconds[0]);
        days.push(seconds[0] + seconds[1]);
        let met: HashSet<_> = saved.iter().map(|word| &word.analysis.form).collect();
        all_met_on = all_met_on.or(a1.iter().all(|word| met.contains(&word.form)).then_some(day));
    }
    let [lesson, day] =
        [&lessons, &days].map(|all| (all.iter().sum::<u32>() / DAYS as u32, *all.iter().max().unwrap()));
    let counts = WordCounts::new(&saved, today);
    println!(
        "{code}: {} A1 roots, all met on day {all_met_on:?}; {counts:?}; mean and longest seconds: lesson {lesson:?}, day {day:?}",
        a1.len()
    );
    assert!(a1.len() >= 450 && all_met_on.is_some() && day.1 <= 600, "{code}");
}

#[test]
fn a_daily_learner_meets_all_of_a1_in_90_days_of_under_ten_minutes() {
    simulate("fr");
}

#[test]
#[ignore = "takes minutes"]
fn so_does_one_of_any_other_language() {
    ["en", "es", "de", "it", "ru", "gl"].into_iter().for_each(simulate);
}
