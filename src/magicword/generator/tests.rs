use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::*;
use crate::magicword::fixtures::{lexicon, word_list};
use crate::magicword::solver::solutions;

const WORDS: &str = "tea eat ate seat east teas sate rate tear rest stare aster tears rates near earn rent nest sent ten \
    net ant tan rat tar art star rats arts sea set sat era ear are quit quiet quest jazz fox";

fn rng(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

fn grids(lexicon: &Lexicon, method: Method, threshold: f32, count: usize, seed: u64) -> Vec<Grid> {
    let (mut generator, mut memory, mut rng) =
        (Generator::new(lexicon, method, threshold), Memory::default(), rng(seed));
    (0..count).map(|_| generator.grid(&mut memory, &mut rng).unwrap()).collect()
}

fn plant(words: &str, seed: u64) -> Result<Grid, Error> {
    let words: Vec<_> = words.split(' ').map(String::from).collect();
    Generator::specified(&word_list(WORDS, "TILE: qu")).plant(&words, &mut Memory::default(), &mut rng(seed))
}

#[test]
fn the_same_seed_gives_the_same_grids() {
    for method in [Method::Search, Method::Bigram] {
        let made = |seed| grids(&word_list(WORDS, ""), method, 20.0, 3, seed);
        assert_eq!(made(1), made(1));
        assert_ne!(made(1), made(2));
    }
}

#[test]
fn a_threshold_drops_the_rarest_bigrams() {
    let lexicon = word_list(WORDS, "TILE: qu");
    let appears = |tile: &str, threshold| {
        grids(&lexicon, Method::Bigram, threshold, 200, 1).iter().any(|g| g.0.iter().any(|t| t == tile))
    };
    assert!(appears("z", 0.0));
    assert!(appears("qu", 0.0));
    assert!(!appears("q", 0.0));
    assert!(!appears("z", 80.0));
    assert!(appears("a", 100.0));
}

#[test]
fn search_finds_more_words_than_bigrams_and_uses_every_letter() {
    let measure =
        |method| survey::measure(&word_list(WORDS, ""), (method, 81.0), 100, &mut rng(1), || ()).unwrap();
    let (search, bigram) = (measure(Method::Search), measure(Method::Bigram));
    assert!(search.low as f32 > 1.7 * bigram.forms, "{search:?} {bigram:?}");
    assert!(search.roots > bigram.roots, "{search:?} {bigram:?}");
    assert_eq!(search.lost, Vec::<String>::new());
    assert!(bigram.lost.contains(&"j".to_owned()), "{bigram:?}");
}

#[test]
fn search_favours_roots_not_seen_yet() {
    let lexicon = word_list("abc abd bcd acd dab cab wxy wxz xyz wyz zwx ywx efg efh fgh egh hef gef", "");
    let mut memory = Memory::default();
    let index = lexicon.index();
    memory
        .add(index.ids().filter(|&word| !index.text(word).contains('x')).flat_map(|word| index.roots(word)));
    for seed in 0..5 {
        let grid =
            Generator::new(&lexicon, Method::Search, 0.0).grid(&mut memory.clone(), &mut rng(seed)).unwrap();
        assert!(
            solutions(&lexicon, &grid).iter().filter(|found| found.text.contains('x')).count() >= 4,
            "{grid}"
        );
    }
}

#[test]
fn no_grid_is_built_on_obscure_words() {
    let lexicon = lexicon("form\tzipf\nab\t5\nxy\t1\nyx\t1\nxyx\t1\nyxy\t1\nxxy\t1\nyyx\t1", "");
    assert!(grids(&lexicon, Method::Search, 0.0, 10, 1).iter().all(|grid| grid.path("ab").is_some()));
}

#[test]
fn a_combo_form_counts_under_each_of_its_roots() {
    let lexicon = lexicon("aa\tx\nab\tx\nab\ty\nba\ty\nbb\tz", "");
    let measures = survey::measure(&lexicon, (Method::Search, 0.0), 3, &mut rng(1), || ()).unwrap();
    assert_eq!((measures.forms, measures.combo_forms, measures.roots), (4.0, 4.0, 3));
}

#[test]
fn no_slur_reads_along_a_line() {
    let lexicon = word_list("shi hit this hits", "");
    for method in [Method::Search, Method::Bigram] {
        assert!(
            grids(&lexicon, method, 0.0, 60, 1).iter().all(|grid| grid.lines().all(|line| line != "shit"))
        );
    }
}

#[test]
fn planted_words_are_all_on_the_grid() {
    for words in [
        "kitchen chicken thick",
        "quiet queen über",
        "abcdefghijklmnop",
        "banana bandana cabana",
        "cat dog hen pig cow",
    ] {
        let grid = plant(words, 1).unwrap();
        assert!(words.split(' ').all(|word| grid.path(word).is_some()), "{words} on {grid}");
    }
    assert!(solutions(&word_list(WORDS, ""), &plant("jazz", 1).unwrap()).len() > 20);
}

#[test]
fn a_clash_names_only_the_words_at_fault() {
    let clash = |words: &[&str]| Err(Error::Clash(words.iter().map(ToString::to_string).collect()));
    assert_eq!(plant("abc abcdefghi ab jklmnoprs", 1), clash(&["abcdefghi", "jklmnoprs"]));
    assert_eq!(plant("cat abcdefghijklmnopr", 1), clash(&["abcdefghijklmnopr"]));
}

#[test]
fn a_lexicon_without_words_is_refused() {
    let lexicon = word_list("a b", "");
    assert_eq!(
        Generator::specified(&lexicon).grid(&mut Memory::default(), &mut rng(1)),
        Err(Error::TooFewWords)
    );
}

proptest! {
    #![proptest_config(crate::property_tests::seeded(40))]

    #[test]
    fn every_method_terminates_with_a_valid_grid(words in "[abक]{1,5}( [abक]{1,5}){0,5}", threshold in 0.0..=100.0f32, search in any::<bool>()) {
        let lexicon = word_list(&words, "MIN_LENGTH: 1\nTILE: ab\nTILE: zz");
        let method = if search { Method::Search } else { Method::Bigram };
        let grid = grids(&lexicon, method, threshold, 1, 0).remove(0);
        prop_assert_eq!(grid.to_string().parse(), Ok(grid));
    }
}

#[test]
fn a_levelled_word_s_letters_are_on_one_grid_in_twenty_and_its_endings_on_one_in_five() {
    let common = WORDS.split(' ').map(|word| format!("{word}\t")).collect::<Vec<_>>().join("\n");
    let lexicon = lexicon(&format!("form\tlevel\n{common}\nжar\tA1\nraь\tA1"), "");
    let measures = survey::measure(&lexicon, (Method::Search, 0.0), 40, &mut rng(1), || ()).unwrap();
    assert!(measures.grids_with["ж"] >= 2 && measures.grids_with["ь"] >= 8, "{measures:?}");
}

#[test]
fn a_word_that_holds_a_slur_s_two_letters_is_planted() {
    let lexicon = word_list("хлеб небо", "LANGUAGE: ru\nRW: ё=е");
    let grid = Generator::specified(&lexicon).plant(&["хлеб".into()], &mut Memory::default(), &mut rng(1));
    assert!(grid.unwrap().path("хлеб").is_some());
}
