//! The shipped lexicons.

use std::collections::BTreeSet;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use tilesleuth::internal::magicword::analysis;
use tilesleuth::internal::magicword::clue::Clue;
use tilesleuth::internal::magicword::generator::{Generator, Memory};
use tilesleuth::internal::magicword::import::MAX_ROWS;
use tilesleuth::internal::magicword::lexicon::Lexicon;
use tilesleuth::internal::magicword::solver::solutions;
use tilesleuth::internal::play::library::{CompiledFiles, LexiconFiles};
use tilesleuth::internal::text::blocklist;

fn check(code: &str, (form, root): (&str, &str), readings: &str) {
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
    check_meanings(code, &lexicon, readings);

    let grid = Generator::specified(&lexicon)
        .grid(&mut Memory::default(), &mut ChaCha8Rng::seed_from_u64(1))
        .unwrap();
    assert!(solutions(&lexicon, &grid).len() > 100, "{grid}");
}

/// `readings` are basic words, each with the root and the part of speech that it must show first.
fn check_meanings(code: &str, lexicon: &Lexicon, readings: &str) {
    let headwords = lexicon.meanings().all();
    let roots: BTreeSet<_> = headwords.iter().map(|headword| &headword.root).collect();
    assert!(roots.len() >= if code == "gl" { 1500 } else { 3000 });
    let in_lexicon: BTreeSet<_> = lexicon.index().table.roots().collect();
    for headword in headwords {
        let (root, meaning) = (&headword.root, &headword.meaning);
        assert!(
            meaning.level.is_some() && meaning.gender.is_empty() != (headword.pos == "noun" && code != "en"),
            "{root}"
        );
        // A root of one letter, or one that is no form itself, is played by its other forms.
        assert!(in_lexicon.contains(root.as_str()), "{root}");
        let Some(word) = analysis::of_headword(lexicon, headword) else { continue };
        let Clue::Meaning { texts, .. } = Clue::new("", &word, &[]) else { panic!("{root} has no clue") };
        for language in ["en", "fr", "es"].into_iter().filter(|&language| language != code) {
            assert!(texts.get(language).is_some(), "{root} has no clue in {language}");
        }
    }
    for [typed, root, pos] in readings
        .split(", ")
        .map(|reading| <[_; 3]>::try_from(reading.split(' ').collect::<Vec<_>>()).unwrap())
    {
        let first = analysis::of_typed(lexicon, typed).remove(0);
        let shown = headwords.get(first.place() as usize).map(|headword| headword.pos.as_str());
        assert_eq!((first.root.as_str(), shown), (root, Some(pos)), "{typed}");
    }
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
    ($($name:ident: $code:literal, $form:literal of $root:literal, $readings:literal;)*) => {$(
        #[test]
        fn $name() {
            check($code, ($form, $root), $readings);
        }
    )*};
}

languages! {
    english: "en", "went" of "go", "saw see verb, plant plant noun, liver liver noun, went go verb";
    french: "fr", "mangé" of "manger", "maison maison noun, chien chien noun, est être verb, porte porte noun, mangé manger verb";
    italian: "it", "siamo" of "essere", "casa casa noun, porta porta noun, sono essere verb";
    spanish: "es", "niños" of "niño", "casa casa noun, es ser verb, cena cena noun, caíste caer verb";
    german: "de", "Häuser" of "Haus", "Regen Regen noun, Fieber Fieber noun, Großeltern Großeltern noun, mitkommen mitkommen verb";
    russian: "ru", "шёл" of "идти", "день день noun, три три num";
    galician: "gl", "falamos" of "falar", "casa casa noun, can can noun";
}
