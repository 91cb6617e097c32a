//! A table's rows, in each format.

use std::io::{self, Write};

use serde::Serialize;

use crate::text::tsv;

#[derive(Clone, Copy, Debug, Default, PartialEq, clap::ValueEnum, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Format {
    #[default]
    Tsv,
    Csv,
    Jsonl,
    Conceptnet,
}

#[derive(Clone, Copy, Serialize)]
#[serde(untagged)]
pub enum Cell<'a> {
    Text(&'a str),
    Count(i64),
    Share(f64),
}

impl Cell<'_> {
    pub fn result(result: bool) -> Self {
        Self::Count(if result { 1 } else { -1 })
    }

    pub fn rounded(value: f64) -> Self {
        Self::Share((value * 1000.0).round() / 1000.0)
    }

    /// Rounded down, so that a confidence never appears to reach the next tier.
    pub fn share(share: f64) -> Self {
        Self::Share((share * 1000.0).floor() / 1000.0)
    }
}

impl From<Option<f64>> for Cell<'_> {
    fn from(value: Option<f64>) -> Self {
        value.map_or(Self::Text(""), Self::Share)
    }
}

pub struct Sink<W> {
    out: W,
    format: Format,
    header: Vec<&'static str>,
}

impl<W: Write> Sink<W> {
    pub fn new(out: W, format: Format, header: &[&'static str]) -> io::Result<Self> {
        let mut sink = Self { out, format, header: header.into() };
        if format != Format::Jsonl {
            sink.row(&header.iter().copied().map(Cell::Text).collect::<Vec<_>>())?;
        }
        Ok(sink)
    }

    pub fn csv_without_header(out: W) -> Self {
        Self { out, format: Format::Csv, header: Vec::new() }
    }

    pub fn row(&mut self, cells: &[Cell]) -> io::Result<()> {
        let Self { out, format, header } = self;
        if *format == Format::Jsonl {
            serde::Serializer::collect_map(
                &mut serde_json::Serializer::new(&mut *out),
                header.iter().zip(cells),
            )?;
            return out.write_all(b"\n");
        }
        for (column, cell) in cells.iter().enumerate() {
            if column > 0 {
                out.write_all(if *format == Format::Csv { b"," } else { b"\t" })?;
            }
            match *cell {
                Cell::Text(text) if *format != Format::Csv => out.write_all(tsv::write(text).as_bytes())?,
                Cell::Text(text) if text.contains([',', ';', '"', '\n', '\r']) => {
                    write!(out, "\"{}\"", tsv::escape_formula(text.into()).replace('"', "\"\""))?
                }
                Cell::Text(text) => out.write_all(tsv::escape_formula(text.into()).as_bytes())?,
                Cell::Count(count) => write!(out, "{count}")?,
                Cell::Share(share) => write!(out, "{share}")?,
            }
        }
        out.write_all(b"\n")
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.out.flush()
    }
}
