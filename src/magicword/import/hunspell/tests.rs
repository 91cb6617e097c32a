use proptest::prelude::*;

use crate::magicword::import::tests::zip;
use crate::magicword::import::{Error, Options, Reason, Report, read};
use crate::text::Note;

/// Each row as `form<root`, in alphabetical order.
fn rows(file: &[u8], max_rows: usize) -> Result<(String, Report), Error> {
    let (table, report) = read(file, &Options { max_rows, ..Options::default() }, &|_| ())?;
    let mut rows: Vec<_> = table.rows().map(|row| format!("{}<{}", row.form, row.root)).collect();
    rows.sort();
    Ok((rows.join(" "), report))
}

fn forms(affixes: &str, stems: &str) -> String {
    let file = zip(&[("x.aff", format!("SET UTF-8\n{affixes}").as_bytes()), ("x.dic", stems.as_bytes())]);
    let rows = rows(&file, 1000).unwrap().0;
    rows.split(' ').map(|row| row.split('<').next().unwrap()).collect::<Vec<_>>().join(" ")
}

#[test]
fn affixes_follow_their_conditions_and_cross_only_where_both_may() {
    let affixes = "SFX S Y 2\nSFX S y ies [^aeiou]y\nSFX S 0 s [aeiou]y\nSFX L N 1\nSFX L 0 er .\nPFX R Y 1\nPFX R 0 re .";
    assert_eq!(
        forms(affixes, "2\ntry/SR\nplay/SLR"),
        "play player plays replay replays retries retry tries try"
    );
}

#[test]
fn every_type_of_flag_and_aliases_are_read() {
    for (settings, [plural, prefix], flags) in [
        ("FLAG long", ["Aa", "aA"], "aAAa"),
        ("FLAG num", ["12", "1"], "1,12"),
        ("FLAG UTF-8", ["é", "è"], "éè"),
        ("AF 2\nAF X\nAF SU # both", ["S", "U"], "2"),
    ] {
        let affixes = format!(
            "{settings}\nSFX {plural} Y 1\nSFX {plural} 0 s .\nPFX {prefix} Y 1\nPFX {prefix} 0 un ."
        );
        assert_eq!(
            forms(&affixes, &format!("1\r\ntie/{flags} po:verb\r\n")),
            "tie ties untie unties",
            "{settings}"
        );
    }
}

#[test]
fn an_affix_passes_flags_on_once() {
    let affixes = "SFX A Y 1\nSFX A 0 able/SU .\nSFX S Y 1\nSFX S 0 s/A .\nPFX U Y 1\nPFX U 0 un .";
    assert_eq!(forms(affixes, "1\ndo/A"), "do doable doables undoable undoables");
}

#[test]
fn forms_that_are_forbidden_incomplete_or_only_for_compounds_are_not_made() {
    let affixes = "FORBIDDENWORD !\nNEEDAFFIX ?\nONLYINCOMPOUND _\nCIRCUMFIX *\nCOMPOUNDFLAG C
SFX S Y 2\nSFX S 0 s .\nSFX S 0 o/_ .\nSFX T Y 1\nSFX T 0 t/G* .\nPFX G Y 1\nPFX G 0 ge/* .\nPFX L Y 1\nPFX L 0 l' .";
    assert_eq!(forms(affixes, "5\nox/SCL\noxs/!\npant/S?\narbeit/S_\nsag/TC"), "gesagt ox pants sag");
}

#[test]
fn names_and_abbreviations_are_left_out_but_not_german_nouns() {
    let (affixes, stems) = (
        "ONLYINCOMPOUND o\nSFX S Y 1\nSFX S 0 s .\nSFX E Y 1\nSFX E 0 e .",
        "7\nBerlin/S\nAuto/S\nauto/o\nTisch/SE\nBMW\nusw.\nkm\nund",
    );
    assert_eq!(forms(affixes, stems), "und");
    assert_eq!(forms(&format!("LANG de_DE\n{affixes}"), stems), "Auto Autos Tisch Tische Tischs und");
}

#[test]
fn an_extension_is_read_in_its_declared_encoding() {
    let affixes = b"SET ISO8859-2\nSFX a Y 1\nSFX a a \xb1 a";
    let files: [(&str, &[u8]); 4] = [
        ("description.xml", b""),
        ("d/hyph_pl.dic", b"x"),
        ("d/pl.aff", affixes),
        ("d/pl.dic", b"1\n\xbfaba/a"),
    ];
    assert_eq!(rows(&zip(&files), 9).unwrap(), ("żaba<żaba żabą<żaba".into(), Report::default()));
    let (_, report) = rows(&zip(&[("a.aff", b"SET UTF-8"), ("a.dic", b"2\n\xbfaba\nkot")]), 9).unwrap();
    assert_eq!(report.left_out[0].reason, Reason::Encoding { encoding: "UTF-8" });
}

#[test]
fn past_the_row_limit_the_shortest_forms_stay() {
    let file =
        zip(&[("a.aff", b"SFX S Y 2\nSFX S 0 s .\nSFX S 0 ings ."), ("a.dic", b"3\nwonder/S\ngo/S\nsee/S")]);
    let (kept, report) = rows(&file, 4).unwrap();
    assert_eq!(kept, "go<go gos<go see<see sees<see");
    assert!(matches!(report.notes[..], [Note::ShortestKept { rows: 4, .. }]));
}

#[test]
fn half_a_dictionary_says_what_it_lacks() {
    let (kept, report) = rows(b"2\nhouse/SM\nand", 9).unwrap();
    assert_eq!((kept.as_str(), report.notes), ("and<and house<house", vec![Note::NoAffixes]));
    assert_eq!(rows(b"SET UTF-8\nSFX S Y 1\nSFX S 0 s .", 9), Err(Error::NoStems));
    assert_eq!(
        rows(&zip(&[("a.aff", b"SFX S Y 1\nSFX S 0"), ("a.dic", b"a")]), 9),
        Err(Error::BadAffix { line: 2 })
    );
}

proptest! {
    #![proptest_config(crate::property_tests::seeded(128))]
    #[test]
    fn any_dictionary_is_refused_or_keeps_to_the_row_limit(
        affixes in r"((SFX|PFX) [AB] (Y 1|[0aé] [0abé]{1,2}(/[AB1])? [.a\[\]^]{0,3})\n|AF [AB1]\n|FULLSTRIP\n){0,8}",
        stems in r"([abé]{0,3}(/[AB1]{0,2})?\n){0,6}",
    ) {
        if let Ok((kept, _)) = rows(&zip(&[("a.aff", affixes.as_bytes()), ("a.dic", stems.as_bytes())]), 5) {
            prop_assert!(kept.split(' ').count() <= 5);
        }
    }
}
