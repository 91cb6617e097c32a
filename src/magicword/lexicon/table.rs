//! A lexicon's rows as they were written.

use std::collections::HashMap;
use std::io::{self, Write};

use string_interner::{DefaultStringInterner, DefaultSymbol, Symbol};

use crate::text::folding::Folding;
use crate::text::tsv;

/// One analysis of one form.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Row<'a> {
    pub form: &'a str,
    pub root: &'a str,
    pub features: &'a str,
    pub frequency: Option<f32>,
    pub definition: &'a str,
    /// Its line in the file, or 0 for a row that was stored or added.
    pub line: u32,
}

#[derive(Clone, Copy)]
struct PackedRow {
    form_end: u32,
    root: DefaultSymbol,
    features: DefaultSymbol,
    definition: DefaultSymbol,
    frequency: Option<f32>,
    line: u32,
}

/// Rows stored compactly: the forms are concatenated, and every other text is interned.
#[derive(Clone, Default)]
pub struct Table {
    rows: Vec<PackedRow>,
    forms: String,
    roots: DefaultStringInterner,
    texts: DefaultStringInterner,
}

impl Table {
    /// Reads back exactly what `write` wrote. People's files go through `import`.
    pub fn parse(text: &str) -> Self {
        let (mut table, mut lines) = (Self::default(), text.lines());
        let has_frequencies = lines.next().is_some_and(|header| header.contains("frequency"));
        for line in lines {
            let mut cells = line.split('\t').map(tsv::read);
            let mut next = || cells.next().unwrap_or_default();
            let (form, root, features) = (next(), next(), next());
            let frequency = if has_frequencies { next().parse().ok() } else { None };
            table.push(Row {
                form: &form,
                root: &root,
                features: &features,
                frequency,
                definition: &next(),
                line: 0,
            });
        }
        table
    }

    pub fn push(&mut self, row: Row) {
        self.forms.push_str(row.form);
        self.rows.push(PackedRow {
            form_end: self.forms.len() as u32,
            root: self.roots.get_or_intern(row.root),
            features: self.texts.get_or_intern(row.features),
            definition: self.texts.get_or_intern(row.definition),
            frequency: row.frequency,
            line: row.line,
        });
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
        Row {
            form: &self.forms[start as usize..packed.form_end as usize],
            root: self.roots.resolve(packed.root).unwrap_or_default(),
            features: self.texts.resolve(packed.features).unwrap_or_default(),
            frequency: packed.frequency,
            definition: self.texts.resolve(packed.definition).unwrap_or_default(),
            line: packed.line,
        }
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> + Clone {
        (0..self.len()).map(|index| self.row(index))
    }

    /// A number below `root_count` that rows of one root share.
    pub fn root_id(&self, index: usize) -> u32 {
        self.rows[index].root.to_usize() as u32
    }

    pub fn root_count(&self) -> usize {
        self.roots.len()
    }

    pub fn has_frequencies(&self) -> bool {
        self.rows.iter().any(|row| row.frequency.is_some())
    }

    /// Takes each form's frequency from a table of forms and frequencies.
    pub fn add_frequencies(&mut self, from: &Self) {
        let known: HashMap<_, _> = from.rows().filter_map(|row| Some((row.form, row.frequency?))).collect();
        for index in 0..self.len() {
            let frequency = known.get(self.row(index).form).copied();
            self.rows[index].frequency = self.rows[index].frequency.or(frequency);
        }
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

    pub fn shrink(&mut self) {
        self.rows.shrink_to_fit();
        self.forms.shrink_to_fit();
        self.roots.shrink_to_fit();
        self.texts.shrink_to_fit();
    }

    /// About how many bytes it holds.
    pub fn size_in_bytes(&self) -> usize {
        let interned =
            |texts: &DefaultStringInterner| texts.iter().map(|(_, text)| text.len() + 16).sum::<usize>();
        size_of_val(self.rows.as_slice()) + self.forms.len() + interned(&self.roots) + interned(&self.texts)
    }
}

/// Writes rows as TSV with a header, and with the optional columns that any of them fills.
pub fn write<'a>(rows: impl Iterator<Item = Row<'a>> + Clone, out: &mut impl Write) -> io::Result<()> {
    let frequencies = rows.clone().any(|row| row.frequency.is_some());
    let definitions = rows.clone().any(|row| !row.definition.is_empty());
    let mut line = |cells: [&str; 5]| {
        let wanted = [true, true, true, frequencies, definitions];
        let cells: Vec<_> =
            cells.into_iter().zip(wanted).filter(|cell| cell.1).map(|cell| tsv::write(cell.0)).collect();
        writeln!(out, "{}", cells.join("\t"))
    };
    line(["form", "root", "features", "frequency", "definition"])?;
    for row in rows {
        let frequency = row.frequency.map(|zipf| zipf.to_string()).unwrap_or_default();
        line([row.form, row.root, row.features, &frequency, row.definition])?;
    }
    Ok(())
}
