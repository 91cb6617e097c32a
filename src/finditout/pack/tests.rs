use std::io::{Cursor, Write};

use image::{ImageFormat, RgbImage};
use proptest::prelude::*;
use zip::write::SimpleFileOptions;

use super::*;

const NAMES: [&str; 8] = ["âne", "chat", "chien", "hot_dog", "lion", "loup", "ours", "rat"];
const TABLE: &str =
    "name\tdefinition\trelated\tlanguage\nâne\tgris, têtu\tchat|chien\tfr\nchat\til miaule\t\tfr\n";

fn picture(width: u32, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    RgbImage::new(width, 2).write_to(&mut file, format).unwrap();
    file.into_inner()
}

/// Reads a zip of eight cards and some more files.
fn read_with(files: &[(&str, &[u8])]) -> Result<Pack, Error> {
    read(&zip_with(files), "zoo", "k", None, &|_, _| ())
}

fn zip_with(files: &[(&str, &[u8])]) -> Vec<u8> {
    let (mut zip, png) = (zip::ZipWriter::new(Cursor::new(Vec::new())), picture(200, ImageFormat::Png));
    let cards = NAMES.map(|name| format!("Mes animaux/{name}.png"));
    for (path, bytes) in cards.iter().map(|path| (path.as_str(), png.as_slice())).chain(files.iter().copied())
    {
        zip.start_file(path, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn files_name_their_cards_and_bad_ones_are_left_out_by_name() {
    let (jpeg, wide) = (picture(4, ImageFormat::Jpeg), picture(9000, ImageFormat::Png));
    let pack = read_with(&[
        ("Chat (2).JPG", &jpeg),
        ("a\u{302}ne/1.jpeg", &jpeg),
        ("__MACOSX/._chat.png", b"clutter"),
        ("1234.png", &jpeg),
        ("cut.png", &wide[..20]),
        ("wide.png", &wide),
    ]);
    let Pack { deck, flaws, pictures, merged, .. } = pack.unwrap();
    let cards: Vec<_> = deck
        .entries
        .iter()
        .map(|entry| format!("{} {}", entry.name.to_lowercase(), entry.pictures.len()))
        .collect();
    assert_eq!(cards, ["chat 2", "chien 1", "hot dog 1", "lion 1", "loup 1", "ours 1", "rat 1", "âne 2"]);
    let expected = [
        ("1234.png", Flaw::Unnamed),
        ("cut.png", Flaw::NotPicture),
        ("wide.png", Flaw::HugePicture { side: 8192, megapixels: 25 }),
    ];
    assert_eq!(flaws, expected.map(|(path, flaw)| (path.to_owned(), flaw)));
    assert_eq!(merged["Chat"], ["Chat (2).JPG", "Mes animaux/chat.png"]);
    assert!(pictures.values().all(|png| image::load_from_memory(png).unwrap().height() == 176));
}

#[test]
fn tables_as_people_save_them_give_one_deck() {
    let clean = read_with(&[("cards.tsv", TABLE.as_bytes())]).unwrap().deck;
    let donkey = &clean.entries[7];
    assert_eq!((clean.language.as_str(), donkey.definition.as_str()), ("fr", "gris, têtu"));
    assert_eq!((&donkey.related, &clean.entries[0].related), (&vec![0, 1], &vec![7]));
    let utf16: Vec<u8> = format!("\u{feff}{TABLE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for table in [
        &utf16,
        "\u{feff}Name,Definition,Related cards,Language\r\nâne,\"gris, têtu\",\"chat, chien\",FR\r\n\r\nchat,il miaule,,\r\n".as_bytes(),
        "Animaux;;;\nlanguage;name;related;definition\nfr-CA;a\u{302}ne;chat|chien;gris, têtu\n; chat ;;il miaule".as_bytes(),
        "name,definition,related,language\nâne,\"gris, têtu\",chat|chien,fr\t\nchat,il miaule".as_bytes(),
        "Photo,Word,Meaning,Related,Language\nâne.png,âne,\"gris, têtu\",chat|chien,Français\nchat.png,chat,il miaule,,French".as_bytes(),
        "âne.png;âne;gris, têtu;chat|chien;fr\nchat.png;chat;il miaule".as_bytes(),
        TABLE.split_once('\n').unwrap().1.as_bytes(),
    ] {
        assert_eq!(read_with(&[("cards.csv", table)]).unwrap().deck, clean, "{}", String::from_utf8_lossy(table));
    }
}

#[test]
fn notes_beside_a_table_are_left_out_and_two_tables_are_refused() {
    let notes: [(&str, &[u8]); 2] = [("credits.txt", b"chat, by Ada\nrat, by Bo"), ("notes.txt", b"caf\xe9")];
    let pack = read_with(&[notes[0], notes[1], ("cards.tsv", TABLE.as_bytes())]).unwrap();
    assert_eq!(pack.deck.language, "fr");
    assert_eq!(
        pack.flaws,
        [("notes.txt".into(), Flaw::UnreadableText), ("credits.txt".into(), Flaw::UnusedFile)]
    );
    let twice = read_with(&[("a.tsv", TABLE.as_bytes()), ("b.tsv", TABLE.as_bytes())]);
    assert_eq!(twice.err(), Some(Error::SeveralTables { files: "a.tsv, b.tsv".into() }));
}

#[test]
fn names_that_are_not_utf8_follow_the_encoding_or_bring_a_warning() {
    // The name is written in ASCII and patched, since the writer takes only UTF-8.
    let mut zip = zip_with(&[("QQQ.png", &picture(4, ImageFormat::Png))]);
    while let Some(at) = zip.windows(7).position(|name| name == b"QQQ.png") {
        zip[at..at + 3].copy_from_slice(b"\xaa\xae\xe2");
    }
    let read = |encoding| read(&zip, "zoo", "k", encoding, &|_, _| ()).unwrap();
    let named = read(Some(encoding_rs::IBM866));
    assert_eq!((named.deck.entries[8].name.as_str(), named.garbled.len()), ("кот", 0));
    assert!(read(None).encoding_warning(Locale::english(), Medium::TERMINAL).unwrap().contains("--encoding"));
}

#[test]
fn too_few_cards_are_refused_with_a_file_for_each_cause() {
    let (heic, png) = (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", picture(4, ImageFormat::Png));
    let zip =
        crate::magicword::import::tests::zip(&[("cup.HEIC", heic), ("pan.HEIC", heic), ("IMG_1.png", &png)]);
    let refusal =
        read(&zip, "zoo", "k", None, &|_, _| ()).err().unwrap().explain(Locale::english(), Medium::TERMINAL);
    let lines: Vec<_> = refusal.lines().collect();
    assert!(lines.len() == 3 && lines[1].contains("cup.HEIC") && lines[1].contains("JPEG"), "{refusal}");
    assert!(lines[2].starts_with("- IMG_1.png") && lines[2].contains("folder"), "{refusal}");
}

#[test]
fn a_zip_with_unsafe_paths_huge_files_or_mixed_languages_is_refused() {
    for path in ["../up.png", "/etc/root.png", "a\\..\\..\\up.png", "C:\\up.png"] {
        assert_eq!(
            read_with(&[(path, b"")]).err(),
            Some(Error::UnsafePath { file: path.replace('\\', "/") })
        );
    }
    assert_eq!(
        read_with(&[("big.png", &vec![0; MAX_FILE + 1])]).err(),
        Some(Error::TooLarge { file: "big.png".into(), mebibytes: 20 })
    );
    assert_eq!(
        read_with(&[("a.csv", b"chat,,,fr\nrat,,,de")]).err(),
        Some(Error::SeveralLanguages { first: "fr".into(), other: "de".into() })
    );
    assert_eq!(read(b"chat", "zoo", "k", None, &|_, _| ()).err(), Some(Error::NotZip));
}

proptest! {
    #![proptest_config(crate::property_tests::seeded(256))]
    #[test]
    fn any_table_is_read_or_refused_and_no_two_rows_share_a_name(text in "(name|related|chat|Chat|fr|é|[\t,;|\"\n\r #]){0,40}") {
        if let Ok(Table { rows, .. }) = table::read(text.as_bytes(), None, "a.csv") {
            prop_assert_eq!(rows.iter().map(|row| &row.key).collect::<std::collections::HashSet<_>>().len(), rows.len());
        }
    }
}
