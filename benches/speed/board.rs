use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use tilesleuth::internal::finditout::deal::{Card, DealBias, deal};
use tilesleuth::internal::finditout::deck::Deck;
use tilesleuth::internal::finditout::view::Place;
use tilesleuth::internal::render::{self, Figure};

use crate::{median, timed};

pub fn run(baseline: Option<&str>) {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let (mut first, mut again, mut sizes) = (Vec::new(), Vec::new(), Vec::new());
    let mut theirs = Vec::new();
    for round in 0..51 {
        let cards = deal(Deck::everyday(), 16, 0.2, &DealBias::default(), &mut rng).unwrap();
        theirs.extend(baseline.filter(|_| round % 10 == 0).map(|command| baseline_millis(command, &cards)));
        let board = Figure::Board(
            cards.into_iter().map(|card| Place { card, covered: false, mine: false }).collect(),
        );
        for times in [&mut first, &mut again] {
            let (png, time) = timed(|| board.png());
            times.push(time.as_secs_f64() * 1000.0);
            sizes.push(png.len() as f64 / 1000.0);
        }
    }
    let largest = sizes.iter().copied().fold(0.0, f64::max);
    let (first, again) = (median(first), median(again));
    println!(
        "{first:.1} ms with new cards, {again:.1} ms again; {:.0} KB, at most {largest:.0} KB",
        median(sizes)
    );
    if !theirs.is_empty() {
        let theirs = median(theirs);
        println!(
            "baseline {theirs:.1} ms: {:.1}x with new cards, {:.1}x again",
            theirs / first,
            theirs / again
        );
    }
}

/// The baseline's time for the same pictures.
fn baseline_millis(command: &str, cards: &[Card]) -> f64 {
    let (folder, mut words) = (tempfile::tempdir().unwrap(), command.split(' '));
    let mut command = std::process::Command::new(words.next().unwrap());
    command.args(words);
    for card in cards {
        let path = folder.path().join(format!("{}.png", card.name));
        render::picture(&card.picture).unwrap().save(&path).unwrap();
        command.arg(path);
    }
    String::from_utf8(command.output().unwrap().stdout).unwrap().split(' ').next().unwrap().parse().unwrap()
}
