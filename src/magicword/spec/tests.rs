use super::*;

#[test]
fn a_written_specification_reads_back_the_same() {
    let spec = Spec::parse(&(EXAMPLES.join("\r\n") + "\nrw : \" \" =\nRW: ,=\nMETHOD: bigram")).unwrap();
    assert_eq!(spec.rewrites[2..], [(" ".into(), String::new()), (",".into(), String::new())]);
    assert_eq!(spec.scoring.letters["w"], 10);
    for spec in [spec, Spec::default(), Spec::parse("RW: a= \u{338}").unwrap()] {
        assert_eq!(Spec::parse(&spec.to_string()).unwrap(), spec);
        assert_eq!(Spec::parse(&spec.commented(|key| format!("About\n{key}"))).unwrap(), spec);
    }
}

#[test]
fn every_fault_is_named_with_its_line() {
    let faults =
        Spec::parse("# fine\nCOLOUR: red\n\nCOMBO: 1=4\nRW: oe\nLETTER: qu=3\nTILE: abcde").unwrap_err();
    assert_eq!(
        faults.0,
        [
            (2, Fault::UnknownKey { key: "COLOUR".into() }),
            (4, Fault::Number { value: "1".into(), low: "2".into(), high: "50".into() }),
            (5, Fault::Syntax { example: "RW: Œ,œ=oe" }),
            (6, Fault::NotOneLetter { value: "qu".into() }),
            (7, Fault::TooLong { value: "abcde".into(), most: 4 }),
        ]
    );
}

#[test]
fn a_later_line_replaces_a_value() {
    let spec =
        Spec::parse("LETTER: k=3\nTHRESHOLD: 10").unwrap().amend("LETTER: K=5\nTHRESHOLD: 82,5").unwrap();
    assert_eq!((spec.scoring.letters["k"], spec.threshold), (5, 82.5));
}

#[test]
fn changes_to_one_specification_carry_over_to_another() {
    let parse = |text| Spec::parse(text).unwrap();
    let (before, after) = (parse("COMBO: 2=5\nRW: a=b"), parse("COMBO: 2=9\nMIN_LENGTH: 3"));
    assert_eq!(before.clone().with_changes(&before, &after), Ok(after.clone()));
    assert_eq!(
        parse("NAME: New\nCOMBO: 2=7\nRW: a=b\nACCENTS: strip").with_changes(&before, &after),
        Ok(parse("NAME: New\nCOMBO: 2=9\nACCENTS: strip\nMIN_LENGTH: 3"))
    );
}

#[test]
fn features_read_as_words() {
    let spec = Spec::parse("FEATURE: tense=pres => présent\nFEATURE: mood=ind =>").unwrap();
    assert_eq!(spec.describe("pos=verb;mood=ind;tense=pres;PL"), "verb, présent, PL");
}

#[test]
fn forms_fold_by_their_language() {
    for (spec, form, word) in [
        ("", "Straße", "strasse"),
        ("", "ΟΔΟΣ", "οδοσ"),
        ("ACCENTS: strip", "οδός", "οδοσ"),
        ("LANGUAGE: tr", "ISPARTA İzmir", "ısparta izmir"),
        ("LANGUAGE: tr-TR", "I\u{307}L", "il"),
        ("LANGUAGE: en", "ISLE", "isle"),
        ("", "mange\u{301}", "mangé"),
        ("RW: Ё=Е", "ёлкой", "елкой"),
        ("ACCENTS: strip\nKEEP: Ñ", "Ñandú", "ñandu"),
        ("RW: Œ,œ=oe\nRW: -=\nRW: '=", "Chef-d’Œuvre", "chefdoeuvre"),
        ("RW: e=3\nRW: t=7", "leet", "l337"),
        ("RW: a=b\nRW: b=c", "ab", "cc"),
        ("RW: é=ee\nACCENTS: strip", "élève", "eeleve"),
        ("ACCENTS: strip", "Łódź", "lodz"),
        ("ACCENTS: strip", "\u{200f}שָׁלוֹם", "שלומ"),
        ("LOOKALIKES: keep", "שלום", "שלום"),
        ("LANGUAGE: ru", "Кни\u{301}га, окнó, ёлкой", "книга, окно, ёлкой"),
        ("LANGUAGE: yo", "ọ\u{301}", "ọ\u{301}"),
        ("LANGUAGE: fa", "مي\u{200c}كنم", "میکنم"),
        ("LANGUAGE: ar", "کـتابی", "كتابي"),
        ("LANGUAGE: nl", "Ĳzer", "ijzer"),
        ("LANGUAGE: ro", "Ţară şi țară", "țară și țară"),
        ("LANGUAGE: tr", "Şiș", "şiş"),
        ("LANGUAGE: uk", "м'яч сімʼя п’ять", "мяч сімя пять"),
        ("LANGUAGE: uk\nTILE: '", "сімʼя п’ять", "сім'я п'ять"),
        ("LANGUAGE: haw", "Hawaiʻi", "hawaiʻi"),
        ("ACCENTS: strip", "أَكَلَ", "أكل"),
        ("ACCENTS: strip", "किताबें", "किताबें"),
    ] {
        assert_eq!(Spec::parse(spec).unwrap().folding().fold(form), word, "{form} under {spec:?}");
    }
}

#[test]
fn capitals_never_merge_two_letters() {
    let capitals = |spec, tiles: [&str; 2]| tiles.map(|t| Spec::parse(spec).unwrap().folding().capital(t));
    assert_eq!(capitals("LANGUAGE: tr", ["i", "ı"]), ["İ", "I"]);
    assert_eq!(capitals("", ["i", "ı"]), ["I", "ı"]);
    assert_eq!(capitals("LANGUAGE: el", ["α", "ά"]), ["Α", "Ά"]);
}

#[test]
fn rules_that_feed_each_other_stop_growing() {
    let spec = Spec::parse(&"RW: a=bbbbbbbb\nRW: b=aaaaaaaa\n".repeat(50)).unwrap();
    assert!(spec.folding().fold("a").len() <= 8 * crate::text::folding::MAX_REWRITTEN);
}
