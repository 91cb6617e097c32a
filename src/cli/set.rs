//! `tilesleuth set`.

use std::io::Write;
use std::path::PathBuf;

use super::source::Reading;
use super::{Result, Settings};
use crate::locale::{Locale, Medium};
use crate::magicword::authoring::Task;
use crate::magicword::authoring::sheet::{Columns, Rows, Sheet};
use crate::play::library::read_file;
use crate::play::magicword::{sheet_report, unfit_words};
use crate::text::{tsv, unpack};

#[derive(clap::Subcommand)]
pub enum Command {
    /// The words and clues that `/author import` takes from a vocabulary sheet, as TSV
    Check {
        file: PathBuf,
        /// The language of the words: a lexicon's name or file
        #[arg(long)]
        lexicon: String,
        /// A specification for the lexicon
        #[arg(long, value_name = "FILE")]
        spec: Option<PathBuf>,
        /// For a sheet that is not UTF-8, such as windows-1252
        #[arg(long)]
        encoding: Option<String>,
        /// The column of the words, from 1, in place of the one that seems right
        #[arg(long, value_name = "COLUMN", value_parser = clap::value_parser!(u16).range(1..))]
        words: Option<u16>,
        /// The column of the clues
        #[arg(long, value_name = "COLUMN", requires = "words", value_parser = clap::value_parser!(u16).range(1..))]
        clues: Option<u16>,
    },
}

impl Command {
    pub async fn run(self, settings: &Settings, out: &mut impl Write) -> Result<()> {
        let Self::Check { file, lexicon: name, spec, encoding, words, clues } = self;
        let rows = Rows::read(&read_file(&file)?, encoding.as_deref().map(unpack::encoding).transpose()?)?;
        let (lexicon, _) = Reading::with_spec(spec).read(&name, settings).await?;
        let place = |number: u16| usize::from(number - 1);
        let chosen = words.map(|words| Columns { word: place(words), clue: clues.map(place) });
        let sheet = Sheet::new(&rows, &lexicon, chosen)?;

        let (unfit, locale, medium) = (unfit_words(&sheet, &lexicon), Locale::english(), Medium::TERMINAL);
        writeln!(out, "word\tclue")?;
        for (place, line) in sheet.lines.iter().enumerate() {
            if let Task::Word { form, clue, .. } = &line.task
                && unfit.iter().all(|unfit| unfit.place != place)
            {
                writeln!(out, "{}\t{}", tsv::write(form), tsv::write(clue))?;
            }
        }
        eprintln!("{}", sheet_report::columns(&sheet, locale, medium));
        for warning in sheet_report::warnings(&sheet, &name, locale, medium) {
            eprintln!("warning: {warning}");
        }
        for row in sheet_report::left_out(&sheet, &unfit, locale, medium) {
            eprintln!("warning: left out {row}");
        }
        Ok(())
    }
}
