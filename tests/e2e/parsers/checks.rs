//! What must hold of each parser, whatever its input. The property tests and `fuzz/` share these.

use std::io::{Cursor, Write};
use std::sync::LazyLock;

use tilesleuth::internal::discord::CustomId;
use tilesleuth::internal::finditout::pack;
use tilesleuth::internal::knowledge::corpus::Corpus;
use tilesleuth::internal::knowledge::facts;
use tilesleuth::internal::knowledge::log::Record;
use tilesleuth::internal::knowledge::measures::{Stats, Typicality};
use tilesleuth::internal::magicword::import::{self, Options};
use tilesleuth::internal::magicword::lexicon::{Lexicon, Slurs};
use tilesleuth::internal::magicword::spec::Spec;

/// Every imported row is either playable or listed as unplayable.
pub fn lexicon(bytes: &[u8]) {
    let Ok((table, _)) = import::read(bytes, &Options { max_rows: 2000, ..Options::default() }, &|_| ())
    else {
        return;
    };
    let Ok(lexicon) = Lexicon::of_table(table, Spec::default(), Slurs::Allowed) else { return };
    let playable = lexicon.index().table.rows().filter(|row| lexicon.find(row.form).is_some()).count();
    assert!(playable + lexicon.unplayable().count() >= lexicon.counts().rows);
}

/// A parsed specification survives printing and parsing again, and builds a lexicon without a panic.
pub fn spec(bytes: &[u8]) {
    let Ok(spec) = Spec::parse(&String::from_utf8_lossy(bytes)) else { return };
    assert_eq!(Spec::parse(&spec.to_string()).ok().as_ref(), Some(&spec));
    let (table, _) =
        import::read("cœur\nquoi\nStraße\naaaa\nİl".as_bytes(), &Options::default(), &|_| ()).unwrap();
    drop(Lexicon::of_table(table, spec, Slurs::Allowed));
}

/// Whatever its table says, a deck keeps all its cards, with valid names and related cards that exist.
pub fn deck_table(bytes: &[u8]) {
    static PICTURES: LazyLock<Vec<u8>> = LazyLock::new(|| {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for name in ["a", "b", "c", "d", "e", "f", "g", "h"] {
            zip.start_file(format!("{name}.gif"), stored()).unwrap();
            let mut file = Cursor::new(Vec::new());
            image::RgbaImage::new(200, 1).write_to(&mut file, image::ImageFormat::Png).unwrap();
            zip.write_all(file.get_ref()).unwrap();
        }
        zip.finish().unwrap().into_inner()
    });
    let mut zip = zip::ZipWriter::new_append(Cursor::new(PICTURES.clone())).unwrap();
    zip.start_file("cards.csv", stored()).unwrap();
    zip.write_all(bytes).unwrap();
    let Ok(pack) = pack::read(zip.finish().unwrap().get_ref(), "deck", "key", None, &|_, _| ()) else {
        return;
    };
    assert_eq!(pack.deck.entries.len(), 8);
    assert!(pack.deck.entries.iter().all(|card| pack::is_name(&card.name)));
    assert!(pack.deck.entries.iter().all(|card| card.related.iter().all(|&other| other < 8)));
}

/// A parsed game survives a JSON round trip, and goes through knowledge extraction and statistics.
pub fn game_log(bytes: &[u8]) {
    let Ok(record) = Record::parse(&String::from_utf8_lossy(bytes)) else { return };
    assert_eq!(Record::parse(&serde_json::to_string(&record).unwrap()).unwrap().turns, record.turns);
    let (mut corpus, mut stats) = (Corpus::default(), Stats::default());
    Typicality::default().add(&record, corpus.add(&record));
    stats.add(&record);
    assert!(stats.report().iter().all(|(_, value)| value.is_finite()));
    let topics = corpus.topics(|_| None);
    assert!(
        facts::weigh_all(&corpus, &topics)
            .flat_map(|(.., facts)| facts)
            .all(|fact| (0.5..=1.0).contains(&fact.confidence))
    );
}

pub fn custom_id(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    if let Some(id) = CustomId::parse(&text).filter(|_| text.chars().count() <= 100) {
        assert_eq!(CustomId::parse(&String::from(id.clone())), Some(id));
    }
}

fn stored() -> zip::write::SimpleFileOptions {
    zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored)
}
