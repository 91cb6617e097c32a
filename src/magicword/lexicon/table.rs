//! A lexicon's rows as they were written.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};

use super::meanings::{Headword, Meanings, Translations};
use super::texts::Texts;
use crate::text::folding::Folding;
use crate::text::tsv;

/// Of a written table, before one for each language of its meanings.
const COLUMNS: [&str; 6] = ["form", "root", "features", "frequency", "definition", "level"];

/// One analysis of one form.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Row<'a> {
    pub form: &'a str,
    pub root: &'a str,
    pub features: &'a str,
    pub frequency: Option<f32>,
    pub definition: &'a str,
    /// Its line in the file, or 0 if that is not known.
    pub line: u32,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct PackedRow {
    form_end: u32,
    root: u32,
    details: u32,
}

/// What many rows have in common.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
struct Details {
    features: u32,
    definition: u32,
    frequency_bits: Option<u32>,
}

/// Rows stored compactly: the forms are concatenated, and all else is interned.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Table {
    rows: Vec<PackedRow>,
    forms: String,
    roots: Texts,
    features: Texts,
    definitions: Texts,
    details: Vec<Details>,
    pub meanings: Meanings,
    /// These two serve only while a file is read, and `shrink` drops them.
    #[serde(skip)]
    detail_places: foldhash::HashMap<Details, u32>,
    #[serde(skip)]
    lines: Vec<u32>,
}

impl Table {
    /// Reads back exactly what `write` wrote. People's files go through `import`.
    pub fn parse(text: &str) -> Self {
        let (mut table, mut lines) = (Self::default(), text.lines());
        let header: Vec<_> = lines.next().unwrap_or_default().split('\t').collect();
        let languages: Vec<_> = header.iter().filter_map(|name| name.strip_prefix("meaning:")).collect();
        table.meanings.are_columns = header.contains(&"level");
        for line in lines {
            let mut cells = line.split('\t').map(tsv::read);
            let [form, root, features, frequency, definition, level] = COLUMNS
                .map(|name| header.contains(&name).then(|| cells.next()).flatten().unwrap_or_default());
            let frequency = frequency.parse().ok();
            table.push(Row {
                form: &form,
                root: &root,
                features: &features,
                frequency,
                definition: &definition,
                line: 0,
            });
            let texts = languages.iter().zip(cells).map(|(&language, text)| (language.into(), text.into()));
            if let Some(headword) =
                Headword::of_row(&root, &features, level.parse().ok(), Translations(texts.collect()))
            {
                table.meanings.add(headword);
            }
        }
        table
    }

    pub fn push(&mut self, row: Row) {
        let root = self.roots.add(row.root);
        let details = Details {
            features: self.features.add(row.features),
            definition: self.definitions.add(row.definition),
            frequency_bits: row.frequency.map(f32::to_bits),
        };
        let details = self.place_of(details);
        self.forms.push_str(row.form);
        self.rows.push(PackedRow { form_end: self.forms.len() as u32, root, details });
        self.lines.push(row.line);
    }

    fn place_of(&mut self, details: Details) -> u32 {
        *self.detail_places.entry(details).or_insert_with(|| {
            self.details.push(details);
            self.details.len() as u32 - 1
        })
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn row(&self, index: usize) -> Row<'_> {
        let packed = self.rows[index];
        let start = index.checked_sub(1).map_or(0, |before| self.rows[before].form_end);
        let details = self.details[packed.details as usize];
        Row {
            form: &self.forms[start as usize..packed.form_end as usize],
            root: self.roots.get(packed.root),
            features: self.features.get(details.features),
            frequency: details.frequency_bits.map(f32::from_bits),
            definition: self.definitions.get(details.definition),
            line: self.lines.get(index).copied().unwrap_or(0),
        }
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> + Clone {
        (0..self.len()).map(|index| self.row(index))
    }

    /// A number below `root_count` that rows of one root share.
    pub fn root_id(&self, index: usize) -> u32 {
        self.rows[index].root
    }

    pub fn root_count(&self) -> usize {
        self.roots.count()
    }

    pub fn rows_of(&self, root: &str) -> impl Iterator<Item = Row<'_>> {
        let root = self.roots().position(|own| own == root).map(|number| number as u32);
        (0..self.len()).filter(move |&index| Some(self.rows[index].root) == root).map(|index| self.row(index))
    }

    pub fn roots(&self) -> impl Iterator<Item = &str> {
        self.roots.iter()
    }

    /// Each features cell once.
    pub fn features(&self) -> impl Iterator<Item = &str> {
        self.features.iter()
    }

    pub fn has_frequencies(&self) -> bool {
        self.details.iter().any(|details| details.frequency_bits.is_some())
    }

    /// Gives a frequency to each row that lacks one and whose form has one, and counts those.
    pub fn add_frequencies(&mut self, of_form: impl Fn(&str) -> Option<f32>) -> usize {
        let mut added = 0;
        for index in 0..self.len() {
            let row = self.row(index);
            if let (None, Some(frequency)) = (row.frequency, of_form(row.form)) {
                added += 1;
                let old = self.details[self.rows[index].details as usize];
                self.rows[index].details =
                    self.place_of(Details { frequency_bits: Some(frequency.to_bits()), ..old });
            }
        }
        added
    }

    /// If all the forms are in capitals, lowercases them, and the roots and features if they are too.
    pub fn without_all_capitals(self, folding: &Folding) -> Self {
        fn is_all_capitals<'a>(mut cells: impl Iterator<Item = &'a str> + Clone) -> bool {
            // Most programs leave ß as it is when they convert to upper case.
            let lower = |c: char| c.is_lowercase() && c != 'ß';
            !cells.clone().any(|cell| cell.contains(lower))
                && cells.any(|cell| cell.contains(char::is_uppercase))
        }
        let forms = is_all_capitals(self.rows().map(|row| row.form));
        if !forms {
            return self;
        }
        let roots = is_all_capitals(self.rows().map(|row| row.root));
        let features = is_all_capitals(self.rows().map(|row| row.features));
        let lower =
            |all_capitals, text: &str| if all_capitals { folding.lowercase(text) } else { text.to_owned() };
        let mut table = Self::default();
        table.meanings.are_columns = self.meanings.are_columns;
        for old in self.meanings.all() {
            table.meanings.add(Headword { root: lower(roots, &old.root), ..old.clone() });
        }
        for row in self.rows() {
            table.push(Row {
                form: &lower(forms, row.form),
                root: &lower(roots, row.root),
                // Bare tags such as V;PST are capitals by custom.
                features: &lower(features && row.features.contains('='), row.features),
                ..row
            });
        }
        table
    }

    /// Frees what only adding rows needs, and forgets their lines.
    pub fn shrink(&mut self) {
        (self.detail_places, self.lines) = Default::default();
        self.rows.shrink_to_fit();
        self.forms.shrink_to_fit();
        self.details.shrink_to_fit();
        for texts in [&mut self.roots, &mut self.features, &mut self.definitions] {
            texts.freeze();
        }
    }

    /// About how many bytes it holds.
    pub fn size_in_bytes(&self) -> usize {
        let details = size_of::<Details>() * (self.details.len() + 2 * self.detail_places.len());
        let texts = self.forms.len()
            + [&self.roots, &self.features, &self.definitions]
                .map(Texts::size_in_bytes)
                .iter()
                .sum::<usize>()
            + self.meanings.size_in_bytes();
        size_of_val(self.rows.as_slice()) + texts + details
    }
}

/// Writes rows as TSV with a header, and with the optional columns that any of them fills.
pub fn write<'a>(
    rows: impl Iterator<Item = Row<'a>> + Clone,
    meanings: &Meanings,
    out: &mut impl Write,
) -> io::Result<()> {
    let frequencies = rows.clone().any(|row| row.frequency.is_some());
    let definitions = rows.clone().any(|row| !row.definition.is_empty());
    let languages: Vec<_> = meanings.languages().into_iter().filter(|_| meanings.are_columns).collect();
    let mut line = |cells: [&str; 6], texts: &[&str]| {
        let wanted = [true, true, true, frequencies, definitions, meanings.are_columns];
        let cells = cells.into_iter().zip(wanted).filter(|cell| cell.1).map(|cell| cell.0);
        writeln!(out, "{}", cells.chain(texts.iter().copied()).map(tsv::write).collect::<Vec<_>>().join("\t"))
    };
    let headings: Vec<_> = languages.iter().map(|language| format!("meaning:{language}")).collect();
    line(COLUMNS, &headings.iter().map(String::as_str).collect::<Vec<_>>())?;
    for row in rows {
        let frequency = row.frequency.map(|zipf| zipf.to_string()).unwrap_or_default();
        let meaning = meanings.of(row.root, row.features).map(|headword| &headword.meaning);
        let level = meaning.and_then(|meaning| meaning.level).map_or("", <&str>::from);
        let text = |language| meaning.and_then(|meaning| meaning.texts.get(language)).unwrap_or_default();
        let texts: Vec<_> = languages.iter().copied().map(text).collect();
        line([row.form, row.root, row.features, &frequency, row.definition, level], &texts)?;
    }
    Ok(())
}
