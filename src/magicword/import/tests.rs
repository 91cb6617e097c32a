use std::io::{Cursor, Write};

use proptest::prelude::*;

use super::*;
use crate::magicword::fixtures;

const ROWS: [[&str; 3]; 6] = [
    ["bois", "boire", "pos=verb;person=1"],
    ["boit", "boire", "pos=verb;person=3"],
    ["buvez", "boire", "pos=verb;person=2"],
    ["été", "été", "pos=noun;number=sg"],
    ["étés", "été", "pos=noun;number=pl"],
    ["thé", "thé", "pos=noun"],
];

fn file(line: impl Fn([&str; 3]) -> String) -> String {
    ROWS.map(line).join("\n") + "\n"
}

fn clean() -> String {
    file(|row| row.join("\t"))
}

fn rows(bytes: impl AsRef<[u8]>, options: &Options) -> Result<Vec<[String; 3]>, Error> {
    let (table, _) = read(bytes.as_ref(), options, &|_| ())?;
    Ok(table.rows().map(|row| [row.form, row.root, row.features].map(str::to_owned)).collect())
}

fn refusal(bytes: impl AsRef<[u8]>) -> Error {
    rows(bytes, &Options::default()).unwrap_err()
}

fn report(text: &str) -> Report {
    read(text.as_bytes(), &Options::default(), &|_| ()).unwrap().1
}

pub fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    gzip.write_all(bytes).unwrap();
    gzip.finish().unwrap()
}

/// An empty sheet, then the rows from B3 under a title, then a sheet of notes.
fn workbook() -> Vec<u8> {
    let mut book = rust_xlsxwriter::Workbook::new();
    book.add_worksheet();
    let sheet = book.add_worksheet();
    sheet.write(0, 0, "Week 3, verbs").unwrap();
    sheet.write_row_matrix(2, 1, ROWS).unwrap();
    book.add_worksheet().set_name("Notes").unwrap().write(0, 0, "to do").unwrap();
    book.save_to_buffer().unwrap()
}

#[test]
fn files_as_people_save_them_read_as_the_clean_one() {
    let utf16 = |text: String| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let commas = file(|[form, root, features]| format!("{form},{root},{features}"));
    let kinds: Vec<(&str, Vec<u8>)> = vec![
        ("clean", clean().into()),
        ("no last line end", clean().trim_end().into()),
        ("Windows", format!("\u{feff}form\troot\tfeatures\n{}", clean()).replace('\n', "\r\n").into()),
        ("old Mac", clean().replace('\n', "\r").into()),
        ("Unicode text", utf16(format!("\u{feff}{}", file(|[a, b, c]| format!("{a}\t{b}\t\"{c}\"\r"))))),
        ("commas", commas.clone().into()),
        ("commas, all quoted", file(|row| format!("\"{}\"", row.join("\",\""))).into()),
        ("commas and spaces", file(|row| row.join(", ")).into()),
        ("commas under a title", format!("Vocabulaire, semaine 3\n{commas}").into()),
        ("Excel's hint", format!("sep=,\n{commas}").into()),
        ("semicolons", file(|[a, b, c]| format!("{a};{b};\"{c}\"")).into()),
        ("semicolons, unquoted", file(|row| row.join(";")).into()),
        (
            "French headings",
            format!("Forme;Lemme;Traits\n{}", file(|[a, b, c]| format!("{a};{b};\"{c}\";;"))).into(),
        ),
        ("unknown headings", format!("Sana\tPerusmuoto\tPiirteet\n{}", clean()).into()),
        ("FreeLing", file(|row| row.join(" ")).into()),
        (
            "FreeLing under a title",
            format!("My list of French words\n\n{}", file(|row| row.join("  "))).into(),
        ),
        ("title and header", format!("Semaine 3\t\t\n\nForm\tRoot\tFeatures\t\t\n{}", clean()).into()),
        ("one-word title", format!("Vocabulaire\n{}", clean()).into()),
        ("comments", format!("# it's \"mine\n{}# the end", clean()).into()),
        ("code fences", format!("```tsv\n{}```", clean()).into()),
        ("blank rows", file(|row| format!("{}\n\t\t\n", row.join("\t"))).into()),
        ("stray spaces", file(|row| format!(" {}\u{a0}", row.join(" \t "))).into()),
        ("empty columns", file(|row| format!("\t{}\t\t", row.join("\t"))).into()),
        ("decomposed", clean().replace('é', "e\u{301}").into()),
        ("reordered", format!("lemma\tfeatures\tword\n{}", file(|[a, b, c]| [b, c, a].join("\t"))).into()),
        ("gzip", gzip(clean().as_bytes())),
        ("zstd", zstd::encode_all(clean().as_bytes(), 1).unwrap()),
        (
            "zip from a Mac",
            zip(&[("__MACOSX/._fr.tsv", b"\0"), ("fr.tsv", clean().as_bytes()), (".DS_Store", b"\0")]),
        ),
        ("workbook", workbook()),
        ("zipped workbook", zip(&[("fr.xlsx", &workbook())])),
    ];
    for (kind, bytes) in kinds {
        assert_eq!(
            rows(bytes, &Options::default()),
            Ok(ROWS.map(|row| row.map(String::from)).to_vec()),
            "{kind}"
        );
    }
}

#[test]
fn capitals_give_the_same_lexicon() {
    let export = |text: &str| {
        let mut out = Vec::new();
        fixtures::lexicon(text, "").export(&mut out).unwrap();
        String::from_utf8(out).unwrap()
    };
    assert_eq!(export(&clean().to_uppercase()), export(&clean()));
    assert_eq!(export("WENT\tGO\tV;PST"), "form\troot\tfeatures\nwent\tgo\tV;PST\n");
}

#[test]
fn in_a_word_list_each_word_is_its_own_root() {
    for text in [
        "cat\ndog\nice cream\nword\n",
        "My animals\n\ncat\ndog\nice cream\nword",
        "Word\ncat\ndog\nice cream\nword",
    ] {
        let expected = ["cat", "dog", "ice cream", "word"].map(|word| [word, word, ""].map(String::from));
        assert_eq!(rows(text, &Options::default()).unwrap(), expected, "{text:?}");
    }
}

#[test]
fn rows_that_resemble_a_header_are_rows() {
    assert_eq!(rows("words\tword\nword\tword\nforms\tform", &Options::default()).unwrap().len(), 3);
}

#[test]
fn freeling_lists_several_analyses_on_a_line() {
    let read = rows("lit lire VMIP3S0 lit NCMS000\nlis lire VMIP1S0", &Options::default()).unwrap();
    assert_eq!(read, [["lit", "lire", "VMIP3S0"], ["lit", "lit", "NCMS000"], ["lis", "lire", "VMIP1S0"]]);
}

#[test]
fn frequencies_and_definitions_are_read() {
    let (table, _) =
        read(b"cats;cat;n=pl;4,5;\"a pet;\nit purrs\"\ncat;cat;n=sg", &Options::default(), &|_| ()).unwrap();
    assert_eq!((table.row(0).frequency, table.row(0).definition), (Some(4.5), "a pet; it purrs"));
    assert_eq!((table.row(0).line, table.row(1).line, table.row(1).frequency), (1, 3, None));
}

#[test]
fn a_stray_quote_never_merges_rows() {
    let tabs = "form\tdefinition\nan\t\"a year\nami\ta friend\nsel\t5\" of salt\"";
    assert_eq!(rows(tabs, &Options::default()).unwrap().len(), 3);
    assert_eq!(
        refusal("form,definition\n\nan,\"a year\nami,a friend\n"),
        FileError::OpenQuote { line: 3 }.into()
    );
    assert_eq!(
        refusal("form,definition\nan,\"a year\nami,a friend\nsel,salt\"\n"),
        FileError::OpenQuote { line: 2 }.into()
    );
}

#[test]
fn a_quote_inside_a_cell_does_not_hide_one_that_is_left_open() {
    assert_eq!(refusal("1\";\"\r"), FileError::OpenQuote { line: 1 }.into());
    assert_eq!(refusal("a;b\n5\";\"c\nd\n"), FileError::OpenQuote { line: 2 }.into());
    let (table, _) = read(b"form;definition\no\"k;\"two\nlines\"\n", &Options::default(), &|_| ()).unwrap();
    assert_eq!((table.row(0).form, table.row(0).definition, table.row(0).line), ("o\"k", "two lines", 2));
}

#[test]
fn another_encoding_needs_its_option() {
    let text = clean();
    let (bytes, ..) = encoding_rs::WINDOWS_1252.encode(&text);
    assert_eq!(refusal(&bytes), FileError::Encoding { line: 4, encoding: "UTF-8" }.into());
    let options = Options { encoding: unpack::encoding("latin1").ok(), ..Options::default() };
    assert_eq!(rows(&bytes, &options).unwrap(), ROWS);
}

#[test]
fn ambiguous_columns_need_their_option() {
    let root_first = file(|[form, root, features]| [root, form, features].join("\t"));
    assert_eq!(refusal(&root_first), Error::Swapped);
    assert_eq!(refusal("cat\tcats\ndog\tdogs\nfox\tfoxes\nhen\thens"), Error::Swapped);
    assert_eq!(refusal("the\t9000\ncat\t12"), Error::Misplaced { line: 1, value: "9000".into() });
    assert_eq!(refusal("cats\tcat\tpl\ta pet"), Error::Unnamed { line: 1, value: "a pet".into() });
    assert_eq!(
        refusal("word\tfreq\nthe\t9000\ncat\t12\nyak\t1"),
        Error::NotZipf { line: 2, value: "9000".into() }
    );

    let options = |columns: &str| Options { columns: columns.parse().ok(), ..Options::default() };
    assert_eq!(rows(&root_first, &options("root,form,features")).unwrap(), ROWS);
    assert_eq!(
        rows(file(|row| format!("7\t{}", row.join("\t"))), &options("-,word,lemma,features")).unwrap(),
        ROWS
    );
    assert_eq!("root".parse::<Columns>(), Err(Error::NoFormColumn));
    assert_eq!("form,word".parse::<Columns>(), Err(Error::RepeatedColumn { name: "word".into() }));
}

#[test]
fn all_that_is_left_out_is_reported() {
    let found = report(
        "Week 3\nform\troot\tzipf\tweek\ncat\tcat\t4\n\tcat\ndog\tdog\tmany\n\nhen\then\t3\tA1\tx\nform\troot\tzipf\tweek\nyak\tyak\t2",
    );
    let left_out: Vec<_> = found.left_out.into_iter().map(|row| (row.line, row.reason)).collect();
    let bad = Reason::BadFrequency { value: "many".into() };
    assert_eq!(
        left_out,
        [(1, Reason::Title), (4, Reason::NoForm), (5, bad), (7, Reason::ExtraCells), (8, Reason::Header)]
    );
    assert_eq!(found.notes, [Note::UnusedColumn { name: "week".into() }]);
    assert_eq!(report("form\tlevel\ncat\t1\ndog\t2").notes, [Note::UnusedColumn { name: "level".into() }]);
    let (_, found) = read(workbook(), &Options::default(), &|_| ()).unwrap();
    assert_eq!(found.notes, [Note::UnusedSheet { name: "Notes".into() }]);
}

fn joined(text: &str) -> Vec<String> {
    rows(text, &Options::default()).unwrap().iter().map(|row| row.join(" ")).collect()
}

#[test]
fn dela_has_a_row_for_each_inflection() {
    let text = "lis,lire.V+z1:P1s:P2s\nmur,.N+Conc:ms/ a comment\nplus\\-value,.N:fs\nvite,.ADV\n";
    assert_eq!(
        joined(text),
        ["lis lire V;P1s", "lis lire V;P2s", "mur mur N;ms", "plus-value plus-value N;fs", "vite vite ADV"]
    );
    assert_eq!(report(&format!("{text}no entry")).left_out[0].reason, Reason::OtherFormat { format: "DELA" });
}

#[test]
fn conllu_has_a_row_for_each_reading_of_a_word() {
    let text = "# text = Chats du Havre, chats
1 Chats chat NOUN _ Gender=Masc|Number=Plur 0 root _ _
2-3 du _ _ _ _ _ _ _ _
2 de de ADP _ _ 4 case _ _
4 Havre Havre PROPN _ _ 1 nmod _ _
5 , , PUNCT _ _ 1 punct _ _

1 chats chat NOUN _ Gender=Masc|Number=Plur 0 root _ _"
        .replace(' ', "\t");
    assert_eq!(joined(&text), ["chats chat pos=noun;Gender=Masc;Number=Plur", "de de pos=adp"]);
}

#[test]
fn a_missing_frequency_loses_no_row() {
    let (table, report) =
        read("form,frequency\nporte,N/A\nmur,-\nlit,4.5", &Options::default(), &|_| ()).unwrap();
    assert_eq!(table.rows().map(|row| row.frequency).collect::<Vec<_>>(), [None, None, Some(4.5)]);
    assert_eq!(report, Report::default());
}

#[test]
fn a_frequency_list_holds_counts_or_zipf_values() {
    let add = |list: &str| {
        let (mut table, _) = read("Tisch\nund\nselten", &Options::default(), &|_| ()).unwrap();
        frequencies::add(&mut table, list.as_bytes(), &<_>::default(), &Options::default())?;
        Ok(table.rows().map(|row| row.frequency).collect::<Vec<_>>())
    };
    for list in [
        "und 999000\ntisch 1000",
        "rank\tword\tcount\n1\tund\t900,000\n2\tUnd\t99,000\n3\tTisch\t1,000",
        "    999 und\n      1 tisch",
        "word;zipf\nund;8,9999\ntisch;6",
        "und,0.999\ntisch,1e-3",
    ] {
        assert_eq!(add(list), Ok(vec![Some(6.0), Some(9.0), None]), "{list}");
    }
    for list in ["und\ntisch", "1 und\n2 tisch", "1 der\n2 die\n2 und\n5 tisch"] {
        assert_eq!(add(list), Err(Error::NoFrequencies), "{list}");
    }
    assert_eq!(add("the 50\nand 20"), Err(Error::OtherFrequencies));
}

#[test]
fn an_ods_workbook_is_read_without_expanding_what_is_empty() {
    let ods = |rows: &str| {
        let sheets = format!(
            "<office:spreadsheet><table:table table:name=\"A\">{rows}</table:table><table:table table:name=\"B\">{rows}</table:table></office:spreadsheet>"
        );
        zip(&[
            ("mimetype", b"application/vnd.oasis.opendocument.spreadsheet"),
            ("content.xml", sheets.as_bytes()),
        ])
    };
    let row = |rows, columns, text| {
        format!(
            "<table:table-row table:number-rows-repeated=\"{rows}\"><table:table-cell table:number-columns-repeated=\"{columns}\">{text}</table:table-cell></table:table-row>"
        )
    };
    let word = "<office:annotation><text:p>a note</text:p></office:annotation><text:p>&#233;t<text:span>é</text:span></text:p>";
    let file = ods(&[row(2, 1024, ""), row(1, 2, word), row(1_048_000, 16_384, "")].concat());
    let (table, report) = read(file, &Options::default(), &|_| ()).unwrap();
    assert_eq!(
        table.rows().map(|row| (row.line, row.form, row.root)).collect::<Vec<_>>(),
        [(3, "été", "été")]
    );
    assert_eq!(report.notes, [Note::UnusedSheet { name: "B".into() }]);
    assert_eq!(
        refusal(ods(&row(1_000_000, 16_000, word))),
        FileError::TooManyColumns { line: 1, most: 512 }.into()
    );
}

#[test]
fn a_file_that_is_not_a_lexicon_is_refused_with_the_reason() {
    assert_eq!(refusal(""), FileError::Empty.into());
    assert_eq!(refusal("# nothing\nform\troot\n"), FileError::Empty.into());
    assert_eq!(refusal(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), FileError::NotText { kind: "PNG".into() }.into());
    assert_eq!(refusal(b"c\0a\0t\0"), FileError::Binary.into());
    assert_eq!(refusal(&gzip(clean().as_bytes())[..30]), FileError::Damaged { kind: "gzip" }.into());
    assert_eq!(
        refusal(zip(&[("a.tsv", b"a"), ("b.tsv", b"b")])),
        FileError::SeveralFiles { names: "a.tsv, b.tsv".into() }.into()
    );
}

#[test]
fn too_many_rows_or_bytes_are_refused() {
    let options = |max_rows| Options { max_rows, ..Options::default() };
    assert!(rows(clean(), &options(6)).is_ok());
    assert_eq!(rows(clean(), &options(5)), Err(Error::TooManyRows { most: 5 }));
    let bomb = zstd::encode_all(&vec![b'a'; 1 << 20][..], 1).unwrap().repeat(100_000);
    assert_eq!(refusal(bomb), FileError::LongLine { line: 1, kibibytes: 32 }.into());
}

proptest! {
    #![proptest_config(crate::property_tests::seeded(256))]
    #[test]
    fn no_line_of_a_tab_separated_file_goes_missing(lines in prop::collection::vec("[a\"é ,;=1]{0,4}(\t[a\"é ,;=1]{0,4}){1,5}", 1..12)) {
        let text = lines.join("\n");
        if let Ok((table, report)) = read(text.as_bytes(), &Options::default(), &|_| ()) {
            prop_assert_eq!(table.len() + report.left_out_count, Separator::Tab.split(&text).count());
        }
    }

    #[test]
    fn any_text_is_read_or_refused_with_its_lines_in_range(text in "[aé\"\t\n\r ,;#=1]{0,40}") {
        if let Ok((table, _)) = read(text.as_bytes(), &Options::default(), &|_| ()) {
            prop_assert!(table.rows().all(|row| (1..=41).contains(&row.line)));
            prop_assert!(table.rows().all(|row| !row.form.is_empty()));
        }
    }
}
