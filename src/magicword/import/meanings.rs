//! Reads the table of meanings that lies beside a lexicon.

use super::Error;
use super::columns::{Columns, Role};
use crate::magicword::lexicon::{Headword, Meaning, Meanings};
use crate::text::folding::compose;
use crate::text::limits::SMALL_TABLE;
use crate::text::records::records;
use crate::text::{excerpt, unpack};

pub fn read(file: &[u8]) -> Result<Meanings, Error> {
    let text = unpack::text(file, None, SMALL_TABLE, &mut Vec::new())?;
    let (mut records, mut meanings) = (records(&text), Meanings::default());
    let header = records.next().ok_or(Error::NoRootColumn)??;
    let columns = Columns(header.cells.iter().map(|heading| Role::named(heading)).collect());
    let named = |name: &str| header.cells.iter().position(|heading| heading.eq_ignore_ascii_case(name));
    let root = columns.position_of(Role::Root).ok_or(Error::NoRootColumn)?;
    let places =
        [Some(root), named("pos"), named("gender"), columns.position_of(Role::Level), named("spellings")];
    for record in records {
        let record = record?;
        let [root, pos, gender, level, spellings] =
            places.map(|place| compose(place.map_or("", |place| record.cell(place))).into_owned());
        let bad_level = |_| Error::BadLevel { line: record.line, value: excerpt(&level) };
        let level = (!level.is_empty()).then(|| level.parse()).transpose().map_err(bad_level)?;
        let mut texts = columns.meanings(&record);
        texts.0.retain(|(_, text)| !text.is_empty());
        let spellings = spellings.split_whitespace().map(str::to_owned).collect();
        meanings.add(Headword { root, pos, spellings, meaning: Meaning { level, place: 0, gender, texts } });
    }
    Ok(meanings)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::magicword::lexicon::Level;

    #[test]
    fn a_table_reads_alike_from_a_spreadsheet_and_a_bad_level_is_named() {
        let clean = "root\tpos\tgender\tlevel\tmeaning:en\nété\tnoun\tm\tA1\tsummer; heat\n";
        let saved =
            "\u{feff}Root;POS;Gender;Level;Meaning:EN\r\n\r\ne\u{301}té ;noun;m;a1;\"summer; heat\"\r\n";
        let meanings = read(clean.as_bytes()).unwrap();
        assert_eq!(read(saved.as_bytes()).unwrap().all(), meanings.all());
        let meaning = &meanings.of("été", "pos=noun;number=sg").unwrap().meaning;
        assert_eq!((meaning.level, meaning.texts.best("es")), (Some(Level::A1), "summer; heat"));
        assert_eq!(meanings.of("été", "pos=verb"), None);
        let error = read(clean.replace("A1", "easy").as_bytes()).unwrap_err();
        assert_eq!(error, Error::BadLevel { line: 2, value: "easy".into() });
    }
}
