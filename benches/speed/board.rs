use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use tilesleuth::internal::finditout::deal::{Steer, deal};
use tilesleuth::internal::finditout::deck::Deck;
use tilesleuth::internal::finditout::view::Place;
use tilesleuth::internal::render::Figure;

use crate::{median, timed};

pub fn run() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let (mut first, mut again, mut sizes) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..51 {
        let cards = deal(Deck::everyday(), 16, 0.2, &Steer::default(), &mut rng).unwrap();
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
    println!(
        "{:.1} ms with new cards, {:.1} ms again; {:.0} KB, at most {largest:.0} KB",
        median(first),
        median(again),
        median(sizes)
    );
}
