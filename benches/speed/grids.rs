use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use tilesleuth::internal::magicword::generator::{Method, survey};
use tilesleuth::internal::magicword::import::MAX_ROWS;
use tilesleuth::internal::play::library::{CompiledFiles, LexiconFiles};

use crate::timed;

const GRIDS: usize = 2000;

pub fn run(name: &str) {
    let files = LexiconFiles::scan("lexicons".as_ref());
    let file = files.get(name).expect("a lexicon's name");
    let (lexicon, loading) =
        timed(|| file.open(file.spec().unwrap(), &CompiledFiles::default(), MAX_ROWS).unwrap());
    let measure = |method| {
        survey::measure(&lexicon, (method, 81.0), GRIDS, &mut ChaCha8Rng::seed_from_u64(1), || ()).unwrap()
    };
    let (bigram, (search, time)) = (measure(Method::Bigram), timed(|| measure(Method::Search)));

    println!(
        "{name}: loaded in {loading:.2?}; {:.1?} a grid; letters lost: {:?}",
        time / GRIDS as u32,
        search.lost
    );
    let mut shares: Vec<_> = search.grids_with.iter().collect();
    shares.sort_by_key(|&(_, grids)| grids);
    let shares = shares
        .iter()
        .map(|(letter, grids)| format!("{letter} {:.1}%", 100.0 * **grids as f32 / GRIDS as f32));
    println!("  on grids: {}", shares.collect::<Vec<_>>().join(", "));
    for (what, ours, theirs) in [
        ("mean words", search.forms, bigram.forms),
        ("distinct roots", search.roots as f32, bigram.roots as f32),
        ("5th percentile to mean", search.low as f32, bigram.forms),
        ("95th percentile to mean", search.high as f32, bigram.forms),
        ("mean common words", search.common, bigram.common),
    ] {
        println!("  {what}: {ours:.0} against {theirs:.0}, {:.2}x", ours / theirs);
    }
}
