//! The `LEXICON` argument: a name or a file.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use indicatif::ProgressBar;

use super::{Error, Result, Settings};
use crate::locale::{Locale, Medium};
use crate::magicword::import::{self, Options, Report};
use crate::magicword::lexicon::{Compiled, Lexicon, Slurs, Unplayable};
use crate::play::library::{self, Problem, read_file, read_spec};
use crate::store::{Scope, ServerId};
use crate::text::unpack;

/// How many left-out rows a warning lists.
const LISTED: usize = 10;

#[derive(Default, clap::Args)]
pub struct Reading {
    /// A specification file: accents, tiles and scores
    #[arg(long, value_name = "FILE")]
    pub spec: Option<PathBuf>,
    /// A list of words with their counts or Zipf values, for a file that has no frequencies
    #[arg(long, value_name = "FILE")]
    pub frequencies: Option<PathBuf>,
    /// The file's columns in order, such as root,form,features; - skips one
    #[arg(long, allow_hyphen_values = true)]
    columns: Option<String>,
    /// For a file that is not UTF-8, such as windows-1252
    #[arg(long)]
    encoding: Option<String>,
    /// The Discord server whose own lexicon is meant
    #[arg(long, value_name = "ID")]
    server: Option<u64>,
}

impl Reading {
    pub fn with_spec(spec: Option<PathBuf>) -> Self {
        Self { spec, ..Self::default() }
    }

    pub fn options(&self, settings: &Settings) -> Result<Options> {
        Ok(Options {
            columns: self.columns.as_deref().map(str::parse).transpose()?,
            encoding: self.encoding.as_deref().map(unpack::encoding).transpose()?,
            max_rows: settings.max_rows,
            language: None,
        })
    }

    pub fn scope(&self) -> Scope {
        self.server.map_or(Scope::Everyone, |id| Scope::Server(ServerId(id)))
    }

    /// Opens a lexicon, and warns of the rows that its file lost.
    pub async fn open(&self, lexicon: &str, settings: &Settings) -> Result<Arc<Lexicon>> {
        let (lexicon, report) = self.read(lexicon, settings).await?;
        let (locale, count) = (Locale::english(), report.left_out_count);
        for note in &report.notes {
            eprintln!("warning: {}", locale.explain("note", note, Medium::TERMINAL));
        }
        for row in report.left_out.into_iter().take(LISTED) {
            eprintln!("warning: left out {}", Problem::from(row).explain(locale, Medium::TERMINAL));
        }
        let odd = lexicon
            .unplayable()
            .filter(|(_, reason)| matches!(reason, Unplayable::Space | Unplayable::Sign { .. }))
            .count();
        if odd > 0 {
            eprintln!(
                "warning: not every form is a single word of letters ({odd} in all); `tilesleuth lexicon check` lists them"
            );
        }
        if count > LISTED {
            eprintln!("warning: {count} rows are left out in all; `tilesleuth lexicon check` lists them");
        }
        Ok(lexicon)
    }

    /// A file is read as it is, with no word blocked. A name gives the lexicon that the bot plays.
    pub async fn read(&self, lexicon: &str, settings: &Settings) -> Result<(Arc<Lexicon>, Report)> {
        let (options, files) = (self.options(settings)?, settings.lexicon_files());
        let spec =
            self.spec.as_deref().map(|path| read_spec(&read_file(path)?, options.encoding)).transpose()?;
        let file = files.get(&lexicon.to_lowercase()).filter(|_| self.server.is_none());
        let (built, report) = if let Some(file) = file {
            let spec = spec.map_or_else(|| file.spec(), Ok)?;
            (file.open(spec, &settings.compiled_files, settings.max_rows)?, Report::default())
        } else if Path::new(lexicon).exists() {
            let spinner = ProgressBar::new_spinner();
            let progress = |rows| spinner.set_message(format!("reading: {rows} rows"));
            let (file, spec) = (read_file(Path::new(lexicon))?, spec.unwrap_or_default());
            let frequencies = self.frequencies.as_deref().map(read_file).transpose()?;
            let read = import::read_with(file, frequencies, &spec, &options, &progress);
            spinner.finish_and_clear();
            let (table, report) = read?;
            let compiled = Compiled::new(table, &spec, Slurs::Allowed, options.max_held())?;
            (Lexicon::new(compiled.into(), spec, &[]), report)
        } else {
            let unknown = || Error::NoLexicon(lexicon.to_owned());
            if !settings.has_database() || library::stored_name(lexicon).is_err() {
                return Err(unknown());
            }
            let open = match settings.play().await?.library.open(self.scope(), lexicon).await {
                Err(crate::play::Error::Refused(_)) => return Err(unknown()),
                open => open?,
            };
            let Some(spec) = spec else { return Ok((open.lexicon, Report::default())) };
            let compiled =
                Compiled::new(open.lexicon.index().table.clone(), &spec, Slurs::Blocked, usize::MAX)?;
            (Lexicon::new(compiled.into(), spec, &open.edits), Report::default())
        };
        Ok((Arc::new(built), report))
    }
}
