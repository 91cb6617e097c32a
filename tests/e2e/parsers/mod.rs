//! Each parser, on its fuzzing seeds with pieces of them moved, cut out and replaced.

mod checks;

use proptest::prelude::*;
use proptest::sample::{Index, select};

fn damaged(parser: &str) -> impl Strategy<Value = Vec<u8>> + use<> {
    let mut seeds: Vec<_> = std::fs::read_dir(format!("tests/data/seeds/{parser}"))
        .unwrap()
        .map(|file| std::fs::read(file.unwrap().path()).unwrap())
        .collect();
    seeds.sort();
    let edit = (any::<[Index; 2]>(), 0..8usize, 0..8usize, "[-=,;:|\"'#\t\n 0-9a-céß]{0,2}");
    (select(seeds), prop::collection::vec(edit, 0..4)).prop_map(|(seed, edits)| {
        edits.into_iter().fold(seed.clone(), |mut bytes, ([to, from], cut, copied, noise)| {
            let (to, copy) =
                (to.index(bytes.len() + 1), seed.iter().skip(from.index(seed.len())).take(copied));
            bytes.splice(to..bytes.len().min(to + cut), copy.copied().chain(noise.bytes()));
            bytes
        })
    })
}

macro_rules! properties {
    ($($parser:ident),*) => {
        proptest! {
            #![proptest_config(crate::property_tests::seeded(256))]
            $(
            #[test]
            fn $parser(bytes in damaged(stringify!($parser))) {
                checks::$parser(&bytes);
            }
        )*}
    };
}

properties!(lexicon, spec, deck_table, game_log, custom_id);
