//! A list of words with their counts or Zipf values, which tells a lexicon's common words from its obscure ones.

use std::collections::HashMap;

use super::{Error, Options};
use crate::magicword::lexicon::Table;
use crate::text::folding::Folding;
use crate::text::records::{Record, Separator};
use crate::text::{Note, unpack};

/// Lists start with their commonest words, and those past this many are obscure.
const MAX_WORDS: usize = 500_000;
const MAX_ZIPF: f64 = 9.0;

/// Gives the table's rows their frequencies, and tells how many got one.
pub fn add(table: &mut Table, file: &[u8], folding: &Folding, options: &Options) -> Result<Note, Error> {
    let encoding = options.encoding.filter(|_| std::str::from_utf8(file).is_err());
    let text = unpack::text(file, encoding, options.max_unpacked() / 2, &mut Vec::new())?;
    let (mut listed, mut are_ranks, mut last) = (Vec::new(), true, 1.0);
    for record in Separator::of(&text).split(&text) {
        let record = record?;
        let Some((word, value)) = entry(&record) else { continue };
        listed.push((folding.fold_case(word), value));
        // Ranks rise with their rows, give or take ties and gaps.
        let place = listed.len() as f64;
        are_ranks &= value >= last && (place / 3.0..=place * 3.0).contains(&value);
        last = value;
        if listed.len() == 2 * MAX_WORDS {
            listed.sort_by(|a, b| b.1.total_cmp(&a.1));
            listed.truncate(MAX_WORDS);
        }
    }
    drop(text);
    let values = || listed.iter().map(|&(_, value)| value);
    if are_ranks {
        return Err(Error::NoFrequencies);
    }
    let are_zipf =
        values().all(|value| value <= MAX_ZIPF) && values().any(|value| value > 1.0 && value.fract() > 0.0);
    let (total, mut sums) = (values().sum::<f64>(), HashMap::<_, f64>::new());
    for (word, value) in listed {
        // A word may be listed once for each of its capitalisations.
        *sums.entry(word).or_default() +=
            if are_zipf { 10_f64.powf(value - MAX_ZIPF) } else { value / total };
    }
    let zipf = |share: &f64| ((share.log10() + MAX_ZIPF).clamp(0.0, MAX_ZIPF) * 100.0).round() as f32 / 100.0;
    match table.add_frequencies(|form| sums.get(&folding.fold_case(form)).map(zipf)) {
        0 => Err(Error::OtherFrequencies),
        matched => Ok(Note::Frequencies { matched, rows: table.len() }),
    }
}

/// A row's word, with the first number after it or else the last one before it.
fn entry<'a>(record: &'a Record) -> Option<(&'a str, f64)> {
    let place =
        record.cells.iter().position(|cell| number(cell).is_none() && cell.contains(char::is_alphabetic))?;
    let mut others = record.cells[place + 1..].iter().chain(record.cells[..place].iter().rev());
    Some((record.cell(place), others.find_map(|cell| number(cell))?))
}

fn number(cell: &str) -> Option<f64> {
    // A comma before three digits groups thousands, and any other is a decimal point.
    let groups = cell.split(',').skip(1).all(|group| group.len() == 3) && !cell.starts_with('0');
    let plain = cell.replace(',', if groups { "" } else { "." }).replace(char::is_whitespace, "");
    plain.parse().ok().filter(|value: &f64| value.is_finite() && *value > 0.0)
}
