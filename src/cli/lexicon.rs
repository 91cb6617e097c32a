//! `tilesleuth lexicon`.

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use indicatif::ProgressBar;

use super::source::Reading;
use super::{Result, Settings};
use crate::locale::{Locale, Medium, say};
use crate::magicword::lexicon::{Headword, Meanings};
use crate::play::library::{Preview, Upload, commented, read_file};
use crate::play::slow::{Reporter, Step};
use crate::render;
use crate::store::Scope;
use crate::text::tsv;

#[derive(clap::Subcommand)]
pub enum Command {
    /// The lexicons that every server has
    List,
    /// What a lexicon or file holds, and which rows cannot be played
    Check {
        lexicon: String,
        #[command(flatten)]
        reading: Reading,
    },
    /// Store a file in the database, for every server
    Import {
        file: PathBuf,
        /// What players will type
        #[arg(long)]
        name: String,
        #[command(flatten)]
        reading: Reading,
    },
    /// A lexicon's rows as TSV
    Export {
        lexicon: String,
        #[command(flatten)]
        reading: Reading,
    },
    /// A lexicon's roots that have a level or a meaning as TSV, the most useful first
    Words {
        lexicon: String,
        /// The language of the meanings
        #[arg(long = "in", default_value = "en", value_name = "LANGUAGE")]
        language: String,
        #[command(flatten)]
        reading: Reading,
    },
    /// A lexicon's specification, with comments
    Spec {
        lexicon: String,
        #[command(flatten)]
        reading: Reading,
    },
}

impl Command {
    pub async fn run(self, settings: &Settings, out: &mut impl Write) -> Result<()> {
        match self {
            Self::List => {
                let listings = if settings.has_database() {
                    settings.play().await?.library.list(Scope::Everyone).await?
                } else {
                    settings.lexicon_files().listings().collect()
                };
                for listing in listings {
                    writeln!(out, "{}\t{}", listing.name, tsv::write(&listing.title.unwrap_or_default()))?;
                }
            }
            Self::Check { lexicon, reading } => {
                let (read, report) = reading.read(&lexicon, settings).await?;
                print(&Preview::new(&lexicon, &read, report)?, out)?;
            }
            Self::Import { file, name, reading } => {
                let spec = reading.spec.as_deref().map(read_file).transpose()?;
                let frequencies = reading.frequencies.as_deref().map(read_file).transpose()?;
                let upload = Upload {
                    file: read_file(&file)?,
                    spec,
                    frequencies,
                    options: reading.options(settings)?,
                };
                let (play, reporter) = (settings.play().await?, Reporter::default());
                let draft = play.lexicon_uploads.draft(reading.scope(), &name, async { Result::Ok(upload) });
                let draft = tokio::select! {
                    draft = reporter.clone().follow(draft) => draft?,
                    never = show_progress(&reporter) => match never {},
                };
                print(&draft.preview, out)?;
                writeln!(
                    out,
                    "Imported as {}.",
                    play.lexicon_uploads.confirm(reading.scope(), draft.id).await?
                )?;
                play.store.close().await;
            }
            Self::Export { lexicon, reading } => reading.open(&lexicon, settings).await?.export(out)?,
            Self::Words { lexicon, language, reading } => {
                words(reading.open(&lexicon, settings).await?.meanings(), &language, out)?
            }
            Self::Spec { lexicon, reading } => {
                write!(
                    out,
                    "{}",
                    commented(&reading.open(&lexicon, settings).await?.spec, Locale::english())
                )?;
            }
        }
        Ok(())
    }
}

fn words(meanings: &Meanings, language: &str, out: &mut impl Write) -> Result<()> {
    let known: Vec<_> = meanings.languages().into_iter().collect();
    if !known.contains(&language) {
        eprintln!("warning: it has no meanings in {language}, but in: {}", known.join(", "));
    }
    writeln!(out, "root\tpos\tlevel\tmeaning\tgender")?;
    for Headword { root, pos, meaning, .. } in meanings.all() {
        let (level, text) =
            (meaning.level.map_or("", <&str>::from), meaning.texts.get(language).unwrap_or_default());
        writeln!(out, "{}", [root, pos, level, text, &meaning.gender].map(tsv::write).join("\t"))?;
    }
    Ok(())
}

async fn show_progress(reporter: &Reporter) -> std::convert::Infallible {
    let spinner = ProgressBar::new_spinner().with_finish(indicatif::ProgressFinish::AndClear);
    loop {
        if let Some(Step::Rows { rows }) = reporter.last_step() {
            spinner.set_message(format!("reading: {rows} rows"));
        }
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
}

fn print(preview: &Preview, out: &mut impl Write) -> Result<()> {
    let (locale, medium) = (Locale::english(), Medium::TERMINAL);
    let mut lines = preview.figures(locale, medium);
    lines.push(say!(locale, "preview-sample", words = preview.sample.words.len()));
    lines.extend(render::rows(&preview.sample.tiles()).iter().map(|row| format!("    {row}")));
    lines.push(say!(locale, "preview-problems", count = preview.problem_count));
    lines.extend(preview.problems.iter().map(|problem| format!("    {}", problem.explain(locale, medium))));
    writeln!(out, "{}", lines.join("\n"))?;
    out.flush()?;
    for warning in preview.warnings(locale, medium, render::can_draw) {
        eprintln!("warning: {warning}");
    }
    Ok(())
}
