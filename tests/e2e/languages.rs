//! The shipped lexicons.

use std::collections::BTreeSet;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use tilesleuth::internal::magicword::generator::{Generator, Memory};
use tilesleuth::internal::magicword::import::MAX_ROWS;
use tilesleuth::internal::magicword::lexicon::Lexicon;
use tilesleuth::internal::magicword::solver::solutions;
use tilesleuth::internal::play::library::{CompiledFiles, LexiconFiles};
use tilesleuth::internal::text::blocklist;

fn check(code: &str, (form, root): (&str, &str)) {
    let files = LexiconFiles::scan("lexicons".as_ref());
    let file = files.get(code).unwrap();
    let lexicon = file.open(file.spec().unwrap(), &CompiledFiles::default(), MAX_ROWS).unwrap();

    let commonest = std::fs::read_to_string(format!("tests/data/commonest/{code}.txt")).unwrap();
    let commonest: Vec<_> = commonest.lines().filter(|line| !line.starts_with('#')).collect();
    let refused: Vec<_> = commonest.iter().filter(|word| lexicon.find(word).is_none()).collect();
    assert!(commonest.len() >= 200, "{refused:?}");
    assert!(refused.is_empty(), "{refused:?}");
    assert!(lexicon.find(form).unwrap().rows.iter().any(|row| row.form == form && row.root == root));

    let slurs = blocklist::of(code).unwrap();
    let mut labels =
        lexicon.index().table.features().flat_map(|cell| cell.split(';')).filter(|label| !label.is_empty());
    assert_eq!(labels.find(|label| !lexicon.spec.features.contains_key(*label)), None);
    let shown = |slur: &&String| {
        lexicon.find(slur).is_some_and(|word| word.rows.iter().any(|row| row.form == **slur))
    };
    assert_eq!((slurs.iter().find(shown), lexicon.unplayable().next()), (None, None));
    check_harmless_words(code, &lexicon);

    let grid = Generator::specified(&lexicon)
        .grid(&mut Memory::default(), &mut ChaCha8Rng::seed_from_u64(1))
        .unwrap();
    assert!(solutions(&lexicon, &grid).len() > 100, "{grid}");
}

/// Where no lexicon is at hand, this list keeps its words from being taken for disguised slurs.
fn check_harmless_words(code: &str, lexicon: &Lexicon) {
    let forms = lexicon.index().table.rows().map(|row| row.form);
    let alike = forms.filter(|form| blocklist::resembles(code, form));
    let spellings = |form: &str| [lexicon.folding.fold_case(form), lexicon.folding.fold(form)];
    let words: BTreeSet<_> = alike.flat_map(spellings).map(|word| word + "\n").collect();
    let text = format!(
        "# Words of the lexicon that only look like blocked ones. `REWRITE_DOCS=1 cargo test languages` writes it.\n{}",
        String::from_iter(words)
    );
    let path = format!("lexicons/blocked/harmless/{code}.txt");
    if std::env::var_os("REWRITE_DOCS").is_some() {
        std::fs::write(&path, &text).unwrap();
    }
    assert_eq!(std::fs::read_to_string(path).unwrap(), text);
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
