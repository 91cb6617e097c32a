//! The shipped lexicons.

use std::collections::HashSet;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use tilesleuth::internal::magicword::generator::{Generator, Memory};
use tilesleuth::internal::magicword::import::MAX_ROWS;
use tilesleuth::internal::magicword::solver::solutions;
use tilesleuth::internal::play::library::{LexiconFiles, build};
use tilesleuth::internal::text::blocklist;

fn check(code: &str, (form, root): (&str, &str)) {
    let files = LexiconFiles::scan("lexicons".as_ref());
    let file = files.get(code).unwrap();
    let lexicon = build(file.table(MAX_ROWS).unwrap(), file.spec().unwrap(), &[]).unwrap();

    let commonest = std::fs::read_to_string(format!("tests/data/commonest/{code}.txt")).unwrap();
    let commonest: Vec<_> = commonest.lines().filter(|line| !line.starts_with('#')).collect();
    let refused: Vec<_> = commonest.iter().filter(|word| lexicon.find(word).is_none()).collect();
    assert!(commonest.len() >= 200, "{refused:?}");
    assert!(refused.is_empty(), "{refused:?}");
    assert!(lexicon.analyses(lexicon.find(form).unwrap()).any(|row| row.form == form && row.root == root));

    let slurs = blocklist::of(code).unwrap();
    let features: HashSet<_> = lexicon.table().rows().map(|row| row.features).collect();
    let mut labels = features.iter().flat_map(|cell| cell.split(';')).filter(|label| !label.is_empty());
    assert_eq!(labels.find(|label| !lexicon.spec.features.contains_key(*label)), None);
    let shown = |slur: &&String| {
        lexicon.find(slur).is_some_and(|word| lexicon.analyses(word).any(|row| row.form == **slur))
    };
    assert_eq!((slurs.iter().find(shown), lexicon.unplayable().next()), (None, None));

    let grid = Generator::specified(&lexicon)
        .grid(&mut Memory::default(), &mut ChaCha8Rng::seed_from_u64(1))
        .unwrap();
    assert!(solutions(&lexicon, &grid).len() > 100, "{grid}");
}

macro_rules! languages {
    ($($name:ident: $code:literal, $form:literal of $root:literal;)*) => {$(
        #[test]
        fn $name() {
            check($code, ($form, $root));
        }
    )*};
}

languages! {
    english: "en", "went" of "go";
    french: "fr", "mangé" of "manger";
    italian: "it", "siamo" of "essere";
    spanish: "es", "niños" of "niño";
    german: "de", "Häuser" of "Haus";
    russian: "ru", "шёл" of "идти";
    galician: "gl", "falamos" of "falar";
}
