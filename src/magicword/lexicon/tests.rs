use super::*;
use crate::magicword::fixtures::{lexicon, word_list};
use crate::magicword::import::{self, Options};
use crate::magicword::puzzle::Puzzle;

fn edit(form: &str, root: &str, banned: bool) -> Edit {
    Edit { form: form.into(), root: root.into(), features: String::new(), banned }
}

fn export(lexicon: &Lexicon) -> String {
    let mut out = Vec::new();
    lexicon.export(&mut out).unwrap();
    String::from_utf8(out).unwrap()
}

#[test]
fn forms_that_fold_alike_are_one_word() {
    let lexicon = lexicon("mange\tmanger\ttense=pres\nmangé\tmanger\ttense=past", "ACCENTS: strip");
    let forms: Vec<_> = lexicon.find("MANGÉ").unwrap().rows.iter().map(|row| row.form).collect();
    assert_eq!((lexicon.counts().words, forms), (1, vec!["mange", "mangé"]));
}

#[test]
fn points_follow_the_specification() {
    let spec = "TILE: qu\nLETTER: Q=10\nLENGTH: 4=7\nRARITY: 3=2";
    let lexicon = lexicon("form\tfrequency\nquit\t4.5\nquits\t2.5\nquoit\t", spec);
    let points = |word| lexicon.points(&lexicon.find(word).unwrap());
    assert_eq!(points("quit"), Points { letters: 13, length: 7, ..Points::default() });
    assert_eq!(points("quits"), Points { letters: 14, length: 4, rarity: 2, ..Points::default() });
    let ranks = ["quit", "quits", "quoit"].map(|word| lexicon.find(word).unwrap().rank);
    assert_eq!(ranks, [Rank::Common, Rank::Uncommon, Rank::Obscure]);
}

#[test]
fn unplayable_rows_are_kept_with_their_reason() {
    let lexicon = lexicon("cat\tcat\nice cream\tice\nx-ray\tx\na\ta", "");
    let reasons: Vec<_> = lexicon.unplayable().map(|(row, reason)| (row.line, reason)).collect();
    let sign = Unplayable::Sign { sign: "-".into() };
    assert_eq!(reasons, [(2, Unplayable::Space), (3, sign), (4, Unplayable::TooShort { least: 2 })]);
    assert_eq!(lexicon.counts().rows, 4);
}

#[test]
fn rules_make_letters_of_digits_and_signs() {
    let lexicon = word_list("leet at r2", "RW: e=3\nRW: a=@");
    assert_eq!(
        ["leet", "l33t", "@t", "r2"].map(|word| lexicon.find(word).is_some()),
        [true, true, true, false]
    );
}

#[test]
fn slurs_are_blocked_by_root_and_never_exported() {
    let rows = b"cat\tcat\ndog\tdog\nfuck\tfuck\nxyzzy\tFuck";
    let (table, _) = import::read(rows, &Options::default(), &|_| ()).unwrap();
    let spec = Spec::parse("LANGUAGE: en-GB").unwrap();
    let compiled = Compiled::new(table, &spec, Slurs::Blocked, usize::MAX).unwrap();
    let lexicon =
        Lexicon::new(compiled.into(), spec, &[edit("DOG", "DOG", true), edit("shit", "shit", false)]);
    assert_eq!(
        (lexicon.counts().words, export(&lexicon).as_str()),
        (1, "form\troot\tfeatures\ncat\tcat\t\n")
    );
    assert_eq!(lexicon.playable("shït", "shït"), Err(Unplayable::Blocked));
}

#[test]
fn edits_and_scores_over_a_shared_lexicon_play_as_a_lexicon_of_their_own() {
    let shared = lexicon("cat\tcat\ncats\tcat\nact\tact\ntax\ttax", "");
    let edits = [edit("ACT", "ACT", true), edit("taç", "taç", false), edit("tax", "taxi", false)];
    let scores = "LETTER: ç,x=7\nLENGTH: 4=9";
    let layered = Lexicon::new(shared.compiled.clone(), Spec::parse(scores).unwrap(), &edits);
    let own = lexicon("cat\tcat\ncats\tcat\ntax\ttax\ntaç\ttaç\ntax\ttaxi", scores);

    let puzzle = |lexicon| Puzzle::new("test", lexicon, "cats/çcxx/xxxx/xxxx".parse().unwrap());
    assert_eq!(puzzle(&layered), puzzle(&own));
    assert_eq!(puzzle(&layered).words.len(), 4);
    assert_eq!(export(&layered), export(&own));
    assert_eq!(layered.completions("TA", 9), ["tax", "taç"]);
    assert_eq!(layered.completions("a", 9), [""; 0]);
    assert_eq!(layered.easiest(9, |row| row.root.starts_with(['t', 'a'])), ["tax", "taç"]);
    assert!(shared.find("act").is_some());
    assert!(shared.find("taç").is_none());
}

#[test]
fn completions_put_the_typed_word_first_and_then_the_commonest() {
    let lexicon = lexicon("form\tzipf\nca\t1\ncab\t2.5\ncat\t5\ncattle\t4\ncad\t1\ndog\t6", "");
    assert_eq!(lexicon.completions("ca", 4), ["ca", "cat", "cattle", "cab"]);
    assert_eq!(lexicon.completions("", 4), [""; 0]);
}

#[test]
fn words_that_would_take_much_memory_are_refused() {
    let words: Vec<_> = (0..2000u32).map(|n| format!("{:032b}", n.wrapping_mul(2_654_435_761))).collect();
    let file = words.join("\n").replace('0', "a").replace('1', "b");
    let compile = |most| {
        let (table, _) = import::read(format!("form\n{file}"), &Options::default(), &|_| ()).unwrap();
        Compiled::new(table, &Spec::default(), Slurs::Allowed, most).err()
    };
    assert_eq!(compile(1 << 19), Some(Error::TooMuchMemory { mebibytes: 0 }));
    assert_eq!(compile(8 << 20), None);
}
