use std::path::Path;
use std::process::Command;

use tilesleuth::internal::magicword::import::{self, Options};
use tilesleuth::internal::magicword::lexicon::{Lexicon, Slurs};
use tilesleuth::internal::magicword::solver::{Encoded, Solver};
use tilesleuth::internal::magicword::spec::Spec;

use crate::{median, timed};

const ROUNDS: usize = 9;

pub fn run(words: &Path, grids: &Path, baseline: Option<&Path>) {
    let (table, _) = import::read(std::fs::read(words).unwrap(), &Options::default(), &|_| ()).unwrap();
    let lexicon = Lexicon::of_table(table, Spec::parse("MIN_LENGTH: 3").unwrap(), Slurs::Allowed).unwrap();
    let text = std::fs::read_to_string(grids).unwrap();
    let encoded: Vec<_> = text.lines().map(|line| Encoded::new(&lexicon, &line.parse().unwrap())).collect();

    // The two take turns, so that both meet the same machine.
    let (mut ours, mut ratios, mut total) = (Vec::new(), Vec::new(), 0);
    for _ in 0..ROUNDS {
        let mut solver = Solver::new(lexicon.index().all());
        let (counts, time) =
            timed(|| encoded.iter().map(|grid| solver.solve(grid.cells()).len()).collect::<Vec<_>>());
        let rate = encoded.len() as f64 / time.as_secs_f64();
        total = counts.iter().sum();
        ours.push(rate);
        if let Some(baseline) = baseline {
            let output = Command::new(baseline).arg(words).arg(grids).arg("3").output().unwrap();
            let theirs: Vec<usize> =
                String::from_utf8_lossy(&output.stdout).lines().map(|n| n.parse().unwrap()).collect();
            assert_eq!(counts, theirs, "the baseline counts other words");
            ratios.push(
                rate / String::from_utf8_lossy(&output.stderr)
                    .split(' ')
                    .next()
                    .unwrap()
                    .parse::<f64>()
                    .unwrap(),
            );
        }
    }
    println!("{} grids, {total} words, {:.0} grids/s", encoded.len(), median(ours));
    if baseline.is_some() {
        println!("{:.2} times the baseline, with the same count on every grid", median(ratios));
    }
}
