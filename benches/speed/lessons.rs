//! A learner who starts at A1 and plays every day.

use std::collections::HashSet;

use jiff::ToSpan;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use tilesleuth::internal::magicword::import::MAX_ROWS;
use tilesleuth::internal::magicword::learning::planner::{Planner, unmet};
use tilesleuth::internal::magicword::learning::{Grade, Recall, SavedWord, WordCounts};
use tilesleuth::internal::magicword::lexicon::Level;
use tilesleuth::internal::magicword::objective::Objective;
use tilesleuth::internal::magicword::puzzle::Purpose;
use tilesleuth::internal::play::library::{CompiledFiles, LexiconFiles};

const DAYS: i64 = 90;
/// Seconds: to start a grid and read its end, to read a new word, and to find or give up on one.
const A_GRID: u32 = 15;
const A_NEW_WORD: u32 = 6;
const GRADES: [(Grade, f64, u32); 3] =
    [(Grade::Solved, 0.85, 12), (Grade::Hinted, 0.1, 25), (Grade::Missed, 0.05, 30)];

/// They play the day's lesson, and a second one if words are still due or fewer than seven were new.
pub fn run(code: &str) {
    let (files, rng) = (LexiconFiles::scan("lexicons".as_ref()), &mut ChaCha8Rng::seed_from_u64(1));
    let file = files.get(code).expect("a lexicon's name");
    let lexicon = file.open(file.spec().unwrap(), &CompiledFiles::default(), MAX_ROWS).unwrap();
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
    let unmet = unmet(&lexicon, Level::A1, &saved).filter(|word| word.level() == Some(Level::A1));
    println!("  A1 roots not met: {:?}", unmet.map(|word| word.form).collect::<Vec<_>>());
}
