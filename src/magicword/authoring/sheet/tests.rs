use proptest::prelude::*;

use super::*;
use crate::magicword::fixtures::lexicon;

fn french() -> Lexicon {
    let words = "chat été eau ami amie laver habiller penser mot dos accord côté sommes\têtre être"
        .replace(' ', "\n");
    lexicon(&words, "LANGUAGE: fr\nACCENTS: strip")
}

fn sheet(text: &str, lexicon: &Lexicon) -> Sheet {
    Sheet::new(&Rows::read(text.as_bytes(), None).unwrap(), lexicon, None).unwrap()
}

fn pairs(sheet: &Sheet) -> Vec<String> {
    let pair = |line: &Line| {
        let Task::Word { form, clue, .. } = &line.task else { panic!("a sheet gives words") };
        format!("{form}={clue}")
    };
    sheet.lines.iter().map(pair).collect()
}

#[test]
fn sheets_as_teachers_keep_them_read_alike() {
    for text in [
        "le chat | cat\nl’été | summer, a season\nl'eau (f.) | water",
        "\u{feff}Semaine 3\r\nFrançais\tAnglais\r\nle chat\tcat\r\n\r\nLa nature\r\nL'été\tsummer, a season\r\nde l'eau\twater\r\n",
        "word,clue\nun chat,cat\t\nété,\"summer, a season\"\neau,water",
        "1;chat;m;cat\n2;e\u{301}té;m;summer, a season\n3;une eau;f;water",
        "1. le chat | cat\n2) été | summer, a season\n• eau | water",
        "le/la chat - cat\nété = summer, a season\neau – water",
        "Unit 4: nature\nchat, -s: cat\nété : summer, a season\neau=water",
        "chat\u{a0}-\u{a0}cat\nété\u{a0}: summer, a season\neau - water",
        "chat,cat\nété,summer, a season\neau,water",
        "chat\ncat\n\nété\nsummer, a season\n\neau\nwater",
        "chat / cat\nété / summer, a season\neau (water)",
        "| Mot | Sens |\n|---|---|\n| chat | cat |\n| été | summer, a season |\n| eau | water |",
        "chat    cat\nété     summer, a season\neau     water",
        "cat\tchat\nsummer, a season\tété\nwater\teau",
        "Meaning (English);Genre;French word\ncat;m;chat\nsummer, a season;m;été\nwater;f;eau",
        "Front\tBack\ncat\tle chat\nsummer, a season\tl'été\nwater\tl'eau",
        "chat\t[ʃa]\tcat\nété\t/ete/\tsummer, a season\neau\t[o]\twater",
        "chat\tcat;été\tsummer, a season;eau\twater;",
        "#separator:Semicolon\n#html:true\n#guid column:1\n#deck column:2\n#x;Mots;<b>chat</b>;cat [sound:a.mp3]\ny;Mots;\"&eacute;té&nbsp;\";<div>summer, a season</div>\nz;Mots;eau;<img src=a>water",
    ] {
        assert_eq!(
            pairs(&sheet(text, &french())),
            ["chat=cat", "été=summer, a season", "eau=water"],
            "{text:?}"
        );
    }
}

#[test]
fn a_first_row_that_resembles_a_header_is_vocabulary() {
    assert_eq!(pairs(&sheet("le mot,word\nle dos,back", &french())), ["mot=word", "dos=back"]);
    assert_eq!(pairs(&sheet("le dos,back\nle mot,word", &french())), ["dos=back", "mot=word"]);
    assert_eq!(pairs(&sheet("anglais,English\nchat,cat", &french())), ["anglais=English", "chat=cat"]);
}

#[test]
fn a_phrase_that_was_cut_to_one_word_is_told() {
    let french = lexicon("de\nrien\npar\ncontre\nle\nchat\neau", "LANGUAGE: fr");
    let read = sheet("de rien|no problem\npar contre|however\nle chat|cat\neau (de)|water", &french);
    let told: Vec<_> = read.shortened.iter().map(|(cell, word)| format!("{cell}>{word}")).collect();
    assert_eq!(told, ["de rien>rien", "par contre>contre"]);
}

#[test]
fn a_clue_may_be_a_number_but_not_another_form_of_its_word() {
    assert_eq!(pairs(&sheet("deux = 2\ntrois = 3", &french())), ["deux=2", "trois=3"]);
    assert_eq!(pairs(&sheet("être\tsommes\tto be", &french())), ["être=to be"]);
    let header_alone = Rows::read(b"word,clue", None).unwrap();
    assert_eq!(Sheet::new(&header_alone, &french(), None), Err(FileError::Empty.into()));
}

#[test]
fn a_list_on_one_line_has_a_word_for_each_item() {
    assert_eq!(pairs(&sheet("chat, été, eau", &french())), ["chat=", "été=", "eau="]);
    assert_eq!(pairs(&sheet("chat,cat;eau,water", &french())), ["chat=cat", "eau=water"]);
    assert_eq!(pairs(&sheet("chat = cat, tom, puss", &french())), ["chat=cat, tom, puss"]);
}

#[test]
fn all_that_is_not_read_is_told() {
    let read =
        sheet("Week 2\nNo.,Word,Meaning,,More\n1,chat,cat,,eau\n2,,dog\n3,Katze,cat\n4,Hund,dog", &french());
    let skipped: Vec<_> = read.skipped.iter().map(|row| (row.line, row.reason)).collect();
    assert_eq!(skipped, [(1, Skip::Heading), (4, Skip::NoWord)]);
    assert_eq!(read.unread_columns().map(|column| column.place).collect::<Vec<_>>(), [0, 4]);
    assert!(read.seems_foreign());
    let long = Rows::read("chat|cat\n".repeat(301).as_bytes(), None).unwrap();
    assert_eq!(Sheet::new(&long, &french(), None), Err(Error::LongSheet { most: 300 }));
}

#[test]
fn an_example_sentence_has_a_gap_for_any_form_of_its_word() {
    let read = sheet("être\tNous sommes là.\neau\tJe bois de l'eau !\nchat\tchat", &french());
    assert_eq!(pairs(&read), ["être=Nous … là.", "eau=Je bois de l'… !", "chat=chat"]);
}

#[test]
fn an_entry_is_read_by_its_language_s_notation() {
    let german = lexicon("Tisch\nLampe\nanrufen\nVerb", "LANGUAGE: de");
    let (english, russian) = (lexicon("home", "LANGUAGE: en"), lexicon("книга", "LANGUAGE: ru"));
    for (lexicon, entries) in [
        (
            &french(),
            "chat m.>chat|eau n.f.>eau|ami-e>ami|nm chat>chat|ami·e>ami|ami(e)>ami|un(e) ami(e)>ami|beau/belle>beau|(s')habiller>habiller",
        ),
        (
            &french(),
            "(se) laver>laver|penser à qch>penser|d'accord>d'accord|à côté de>à côté|grand-mère (f)>grand-mère|la>la",
        ),
        (
            &german,
            "r Tisch, -e>Tisch|die Lampe -n>Lampe|Tisch, der>Tisch|das Verb>Verb|die>die|der, die Kranke>Kranke",
        ),
        (
            &german,
            "an/rufen>anrufen|(an)rufen>anrufen|jdn. an·rufen + Akk.>anrufen|sich freuen auf etw.>freuen|auf/ab>auf|an-rufen>anrufen|Tisch:in>Tisch",
        ),
        (&english, "to run (ran, run)>run|at home>at home|colo(u)r>colour|look for sth>look for|Home!>Home"),
        (&russian, "кни\u{301}га ж.>книга|окно\u{301}>окно"),
    ] {
        for (entry, word) in entries.split('|').map(|pair| pair.split_once('>').unwrap()) {
            assert_eq!(Entry::read(entry, lexicon).word, word, "{entry}");
        }
    }
    assert_eq!(Entry::read("auf|stehen", &german).word, "aufstehen");
    assert_eq!(Entry::read("colo(u)r", &english).spellings, ["color"]);
}

proptest! {
    #![proptest_config(crate::property_tests::seeded(256))]
    #[test]
    fn every_row_gives_a_word_or_is_told(text in r#"(chat|le|é|m\.|1|[-\t\n ,;:=|/()·'"]){0,30}"#) {
        if let Ok(rows) = Rows::read(text.as_bytes(), None)
            && let Ok(read) = Sheet::new(&rows, &french(), None)
        {
            let told = read.lines.len() + read.skipped.len();
            prop_assert!((told..=told + 1).contains(&rows.rows.len()));
        }
    }
}
