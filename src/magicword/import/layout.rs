//! Works out from a file's first rows where its data starts and what its columns are.

use std::collections::HashSet;

use super::columns::{Columns, Role};
use super::{Error, Reason, Report, is_missing, number, zipf};
use crate::magicword::lexicon::{Level, Translations};
use crate::text::records::{Record, Separator};
use crate::text::{Note, excerpt};

pub const SAMPLE_ROWS: usize = 5000;
/// A header or title is looked for in this many records at the top.
const MAX_PREAMBLE: usize = 20;

/// One row's cells by their roles. Those that it lacks are empty.
#[derive(Clone, Copy)]
pub struct Cells<'a> {
    pub form: &'a str,
    pub root: &'a str,
    pub features: &'a str,
    pub frequency: &'a str,
    pub definition: &'a str,
    pub level: &'a str,
    pub meanings: &'a Translations,
}

/// How to treat cells past the last column.
#[derive(Clone, Copy, PartialEq)]
enum ExtraCells {
    Refused,
    /// The user listed the columns to read.
    Ignored,
    /// More of the last cell, which holds the separator and was not quoted.
    Tail(char),
    /// FreeLing's further pairs of root and tag.
    Analyses,
}

pub struct Layout {
    /// How many records stand above the data.
    pub skip: usize,
    columns: Columns,
    header: Option<Vec<String>>,
    extra_cells: ExtraCells,
}

impl Layout {
    pub fn of(
        sample: &[Record],
        separator: Separator,
        given: Option<&Columns>,
        report: &mut Report,
    ) -> Result<Self, Error> {
        let titles = count_titles(sample);
        let heading = |(at, record)| Some((at, Columns::from_header(record, at == titles)?));
        let header = sample.iter().take(MAX_PREAMBLE).enumerate().find_map(heading);
        let mut skip = header.as_ref().map_or(titles, |(at, _)| *at);
        sample[..skip].iter().for_each(|title| report.leave_out(title, Reason::Title));
        if header.is_some() {
            skip += 1;
        } else if has_unknown_header(&sample[skip..]) {
            report.leave_out(&sample[skip], Reason::Header);
            skip += 1;
        }
        let body = &sample[skip..];
        let names = header
            .as_ref()
            .map(|(at, _)| sample[*at].cells.iter().map(ToString::to_string).collect::<Vec<_>>());

        let columns = match (given, header.zip(names.as_ref())) {
            (Some(columns), _) => columns.clone(),
            (None, Some(((_, mut columns), names))) => {
                // A teacher's own levels, such as 1 to 5, are reported as not used.
                if let Some(place) = columns.position_of(Role::Level)
                    && first_if_most(body, |record| {
                        !record.cell(place).is_empty() && record.cell(place).parse::<Level>().is_err()
                    })
                    .is_some()
                {
                    columns.0[place] = None;
                }
                let unused =
                    names.iter().zip(&columns.0).filter(|(name, role)| role.is_none() && !name.is_empty());
                report.notes.extend(unused.map(|(name, _)| Note::UnusedColumn { name: excerpt(name) }));
                columns.distinct(names)?
            }
            (None, None) => usual_columns(body)?,
        };
        let extra_cells = match (separator, columns.0.last().copied().flatten()) {
            (Separator::Sign(b';'), Some(Role::Features)) if holds_only_features(body, &columns) => {
                ExtraCells::Tail(';')
            }
            (Separator::Spaces, Some(Role::Definition)) => ExtraCells::Tail(' '),
            _ if given.is_some() => ExtraCells::Ignored,
            (Separator::Spaces, Some(Role::Features)) => ExtraCells::Analyses,
            _ => ExtraCells::Refused,
        };
        let layout = Self { skip, columns, header: names, extra_cells };
        layout.check(body)?;
        Ok(layout)
    }

    /// Hands each row of a record to `take`.
    pub fn rows(
        &self,
        record: &Record,
        mut take: impl FnMut(Cells) -> Result<(), Reason>,
    ) -> Result<(), Reason> {
        if self.is_header(record) {
            return Err(Reason::Header);
        }
        let width = self.columns.0.len();
        let extra = record.cells.get(width..).unwrap_or_default();
        let tail = match self.extra_cells {
            _ if extra.is_empty() => None,
            ExtraCells::Tail(separator) => Some(record.cells[width - 1..].join(&separator.to_string())),
            ExtraCells::Ignored => None,
            ExtraCells::Analyses if extra.len() % 2 == 0 => None,
            ExtraCells::Analyses | ExtraCells::Refused => return Err(Reason::ExtraCells),
        };
        let [form, root, features, frequency, definition] =
            Role::USUAL.map(|role| match (self.columns.position_of(role), &tail) {
                (Some(place), Some(tail)) if place == width - 1 => tail.as_str(),
                (place, _) => place.map_or("", |place| record.cell(place)),
            });
        let level = self.columns.position_of(Role::Level).map_or("", |place| record.cell(place));
        let cells = Cells {
            form,
            root,
            features,
            frequency,
            definition,
            level,
            meanings: &self.columns.meanings(record),
        };
        take(cells)?;
        if self.extra_cells == ExtraCells::Analyses {
            extra
                .chunks(2)
                .try_for_each(|pair| take(Cells { root: &pair[0], features: &pair[1], ..cells }))?;
        }
        Ok(())
    }

    /// Whether a record repeats the header, as happens when files are concatenated.
    fn is_header(&self, record: &Record) -> bool {
        self.header.as_ref().is_some_and(|header| header.len() > 1 && record.cells.iter().eq(header))
    }

    /// Refuses a file whose columns were evidently misread, rather than leave out many of its rows.
    fn check(&self, body: &[Record]) -> Result<(), Error> {
        if let Some(record) =
            first_if_most(body, |record| self.rows(record, |_| Ok(())) == Err(Reason::ExtraCells))
        {
            return Err(Error::Unnamed {
                line: record.line,
                value: excerpt(record.cell(self.columns.0.len())),
            });
        }
        if let Some(place) = self.columns.position_of(Role::Frequency) {
            // Raw counts pass for Zipf values wherever they are small, so a tenth is evidence enough.
            let filled =
                body.iter().filter(|record| !is_missing(record.cell(place)) && !self.is_header(record));
            let wrong: Vec<_> = filled.clone().filter(|record| zipf(record.cell(place)).is_none()).collect();
            if wrong.len() > 1 && wrong.len() * 10 > filled.count() {
                return Err(Error::NotZipf { line: wrong[0].line, value: excerpt(wrong[0].cell(place)) });
            }
        }
        Ok(())
    }
}

/// Returns the first record that passes a test, if more than half of them do.
fn first_if_most<'a, 'b>(
    records: &'a [Record<'b>],
    test: impl Fn(&Record) -> bool,
) -> Option<&'a Record<'b>> {
    let mut passing = records.iter().filter(|record| test(record));
    let first = passing.next()?;
    ((passing.count() + 1) * 2 > records.len()).then_some(first)
}

/// How many records at the top are unlike the rows below them.
fn count_titles(sample: &[Record]) -> usize {
    let filled = |record: &Record| record.cells.iter().filter(|cell| !cell.is_empty()).count();
    let mut widths: Vec<_> = sample.iter().map(filled).collect();
    widths.sort_unstable();
    let Some(&usual) = widths.get(widths.len() / 2) else { return 0 };
    let is_title = |&(at, record): &(usize, &Record)| {
        let below = &sample[at + 1..];
        let phrase = record.cells.iter().any(|cell| cell.contains([' ', ':', '=']));
        let set_apart = below.first().is_some_and(|next| next.line > record.line + 1);
        let alone =
            below.iter().skip(MAX_PREAMBLE.min(below.len() / 2)).all(|row| filled(row) != filled(record));
        match filled(record) {
            _ if below.is_empty() || Columns::from_header(record, false).is_some() => false,
            1 if usual == 1 => phrase,
            width if width < usual => {
                record.cell(0).contains(' ') || alone && (width == 1 || phrase || set_apart)
            }
            width => width > usual && alone && set_apart,
        }
    };
    sample.iter().enumerate().take(MAX_PREAMBLE).take_while(is_title).count()
}

/// Whether the first record is an unrecognised header: it alone has no `=` in its features cell.
fn has_unknown_header(records: &[Record]) -> bool {
    let Some((first, rest)) = records.split_first().filter(|(_, rest)| rest.len() > 2) else { return false };
    let has_features = |record: &Record| record.cell(2).contains('=');
    !first.cell(2).is_empty() && !has_features(first) && rest.iter().all(has_features)
}

/// Form, root and features, then a frequency and a definition, unless the cells say otherwise.
fn usual_columns(body: &[Record]) -> Result<Columns, Error> {
    let margin = body
        .iter()
        .filter_map(|record| record.cells.iter().position(|cell| !cell.is_empty()))
        .min()
        .unwrap_or(0);
    let (form, root) = (margin, margin + 1);
    for place in [form, root] {
        if let Some(record) = first_if_most(body, |record| {
            record.cell(place).contains('=') || number(record.cell(place)).is_some()
        }) {
            return Err(Error::Misplaced { line: record.line, value: excerpt(record.cell(place)) });
        }
    }
    if looks_swapped(body, form, root) {
        return Err(Error::Swapped);
    }
    let fourth = || body.iter().map(|record| record.cell(margin + 3)).filter(|cell| !is_missing(cell));
    let numbers = fourth().filter(|cell| number(cell).is_some()).count();
    let further = numbers * 2 > fourth().count() || fourth().count() == 0;
    let roles = Role::USUAL.into_iter().take(if further { 5 } else { 3 }).map(Some);
    Ok(Columns(std::iter::repeat_n(None, margin).chain(roles).collect()))
}

/// Whether the form and root columns seem swapped: roots should be fewer than forms, or shorter.
fn looks_swapped(body: &[Record], form: usize, root: usize) -> bool {
    let distinct = |place| body.iter().map(|record| record.cell(place)).collect::<HashSet<_>>().len();
    let (forms, roots) = (distinct(form), distinct(root));
    let longer = |record: &Record| {
        record.cell(root).len() > record.cell(form).len() && record.cell(root).starts_with(record.cell(form))
    };
    body.len() >= 4 && (forms * 4 < roots * 3 || forms <= roots && first_if_most(body, longer).is_some())
}

fn holds_only_features(body: &[Record], columns: &Columns) -> bool {
    let is_feature = |cell: &str| cell.contains('=') || !cell.contains(char::is_lowercase);
    body.iter().all(|record| record.cells.iter().skip(columns.0.len()).all(|cell| is_feature(cell)))
}
