//! Hunspell's spelling dictionaries. Affixes expand to forms, and each stem is their root. No compound is made.

mod affixes;
mod expand;
mod shortest;
mod stems;

use std::collections::HashSet;
use std::io::Read;

use encoding_rs::{Encoding, UTF_8};

use self::affixes::{Affixes, capitalises_nouns};
use self::expand::Expander;
use self::shortest::Shortest;
use self::stems::{Nouns, Stem, has_inner_capital, is_no_word};
use super::{Error, Reading, data_lines};
use crate::text::limits::too_big;
use crate::text::unpack::{self, Zip};
use crate::text::{FileError, Note, excerpt};

const MAX_AFFIX_FILE: usize = 4 << 20;
const MAX_STEM_FILE: usize = 48 << 20;
const MAX_FORBIDDEN: usize = 500_000;

pub(super) struct Dictionary {
    name: String,
    affixes: Vec<u8>,
    stems: Vec<u8>,
    encoding: Option<&'static Encoding>,
}

/// Whether a text is a .dic file: a count, and then stems of which some have flags.
pub fn is_stems(text: &str) -> bool {
    let mut lines = data_lines(text).map(|(_, line)| line);
    let count = lines.next().and_then(|line| line.split('#').next());
    count.is_some_and(|count| count.trim().parse::<u32>().is_ok())
        && lines.take(5000).any(|line| line.contains('/'))
}

pub fn is_affixes(text: &str) -> bool {
    let is_header = |line: &str| {
        matches!(line.split_whitespace().collect::<Vec<_>>()[..], ["SFX" | "PFX", _, "Y" | "N", _])
    };
    data_lines(text).take(5000).any(|(_, line)| is_header(line))
}

impl Dictionary {
    /// The first .aff and .dic of one name in a zip, or in a LibreOffice extension.
    pub fn in_zip(file: &[u8], reading: &mut Reading) -> Result<Option<Self>, Error> {
        if !infer::archive::is_zip(file) {
            return Ok(None);
        }
        let mut zip = unpack::open_zip(file)?;
        let mut paths: Vec<String> = zip.file_names().flatten().map(Into::into).collect();
        paths.retain(|path| !unpack::is_ignored_path(path));
        paths.sort();
        let ending_in = |end| {
            paths
                .iter()
                .filter_map(move |path| Some((path.to_lowercase().strip_suffix(end)?.to_owned(), path)))
        };
        let (all_affixes, all_stems): (Vec<_>, Vec<_>) =
            (ending_in(".aff").collect(), ending_in(".dic").collect());
        let is_alone = all_affixes.len() == 1 && all_stems.len() == 1;
        let mut pairs = all_affixes.iter().filter_map(|(name, affixes)| {
            let (_, stems) = all_stems.iter().find(|(other, _)| is_alone || other == name)?;
            Some((*affixes, *stems))
        });
        let Some((affixes, stems)) = pairs.next() else { return Ok(None) };
        let name = |path: &str| excerpt(path.rsplit(['/', '\\']).next().unwrap_or(path));
        if pairs.next().is_some() {
            reading.report.notes.push(Note::UnusedDictionary { name: name(stems) });
        }
        Ok(Some(Self {
            name: name(stems),
            affixes: contents(&mut zip, affixes, MAX_AFFIX_FILE)?,
            stems: contents(&mut zip, stems, MAX_STEM_FILE)?,
            encoding: reading.options.encoding,
        }))
    }

    /// A .dic file that came without its .aff.
    pub fn of_stems(text: String, reading: &mut Reading) -> Self {
        reading.report.notes.push(Note::NoAffixes);
        Self { name: String::new(), affixes: Vec::new(), stems: text.into(), encoding: Some(UTF_8) }
    }

    pub fn read(self, reading: &mut Reading) -> Result<(), Error> {
        let affixes = Affixes::parse(&self.affixes, self.encoding)?;
        let stems = stems::read(&self.stems, &affixes, reading)?;
        let language = reading.options.language.as_deref().unwrap_or(&self.name);
        let nouns =
            (affixes.capitalises_nouns || capitalises_nouns(language)).then(|| Nouns::new(&stems, &affixes));
        let kept = expand_all(&stems, &affixes, nouns.as_ref(), reading)?;
        let cut_at = kept.is_cut.then(|| kept.longest());
        kept.take(|form, stem| {
            let Stem { line, text, .. } = &stems[stem];
            reading.add(*line as usize, [&affixes.shown(form), &affixes.shown(text), ""])
        })?;
        reading
            .report
            .notes
            .extend(cut_at.map(|letters| Note::ShortestKept { rows: reading.table.len(), letters }));
        Ok(())
    }
}

fn expand_all(
    stems: &[Stem],
    affixes: &Affixes,
    nouns: Option<&Nouns>,
    reading: &mut Reading,
) -> Result<Shortest, Error> {
    // A table holds each root's text too, and about as much again to find it by.
    let roots: usize = stems.iter().map(|stem| stem.text.len() + 20).sum();
    let room = reading.options.max_held() - roots.min(reading.options.max_held() / 2);
    let (mut kept, mut expander) = (Shortest::new(reading.options.max_rows, room), Expander::new(affixes));
    let forbidden = forbidden_forms(stems, affixes, &mut expander, kept.longest())?;
    let (mut first, mut left_out, mut made) = (0, 0, 0);
    for alike in stems.chunk_by(|a, b| a.text == b.text) {
        let (number, text, mut forms) = (first, &*alike[0].text, Vec::new());
        first += alike.len();
        let has_capital = text.starts_with(char::is_uppercase);
        if is_no_word(text) || has_capital && nouns.is_none() {
            left_out += 1;
            continue;
        }
        for flags in alike.iter().map(|stem| affixes.flags(stem.flags)) {
            if !flags.has(affixes.forbidden) && !flags.has(affixes.only_in_compounds) {
                forms.extend(expander.forms(text, &flags, kept.longest())?);
                forms.sort_unstable();
                forms.dedup();
            }
        }
        forms.retain(|form| !form.is_empty() && !forbidden.contains(form) && !has_inner_capital(form));
        if has_capital && nouns.is_some_and(|nouns| nouns.is_name(text, &forms)) {
            left_out += 1;
            continue;
        }
        for form in &forms {
            kept.add(form, number);
        }
        made += forms.len();
        (reading.progress)(made.min(reading.options.max_rows));
    }
    kept.is_cut |= expander.has_cut;
    reading.report.notes.extend((left_out > 0).then_some(Note::NamesLeftOut { count: left_out }));
    Ok(kept)
}

fn forbidden_forms(
    stems: &[Stem],
    affixes: &Affixes,
    expander: &mut Expander,
    longest: usize,
) -> Result<HashSet<String>, Error> {
    let mut forms = HashSet::new();
    for stem in stems {
        let flags = affixes.flags(stem.flags);
        if flags.has(affixes.forbidden) {
            forms.extend(expander.forms(&stem.text, &flags, longest)?);
        }
        if forms.len() > MAX_FORBIDDEN {
            return Err(Error::TooManyAffixes);
        }
    }
    Ok(forms)
}

fn contents(zip: &mut Zip, path: &str, most: usize) -> Result<Vec<u8>, FileError> {
    let (damaged, mut bytes) = (FileError::Damaged { kind: "zip" }, Vec::new());
    let file = zip.by_name(path).map_err(|_| damaged.clone())?;
    if file.take(most as u64 + 1).read_to_end(&mut bytes).map_err(|_| damaged)? > most {
        Err(too_big(most))
    } else {
        Ok(bytes)
    }
}

#[cfg(test)]
mod tests;
