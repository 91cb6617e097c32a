//! `tilesleuth study`.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::{Error, Result, Settings, read_file, read_table, save, unwritable};
use crate::knowledge::export::Cell::{Count, Text};
use crate::knowledge::export::{Format, Sink};
use crate::play;
use crate::store::{Scope, ServerId};
use crate::study::data::Data;
use crate::study::design::{self, Design};
use crate::study::statistics::rounded;
use crate::study::{report, scores, tables};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Check a study's file, without opening it
    Check { file: PathBuf },
    /// Each subscale's mean and Cronbach's alpha, as TSV
    Score {
        /// With the columns participant, item and answer
        #[arg(value_name = "ANSWERS.tsv")]
        answers: PathBuf,
        /// Whose questionnaire it is: a study's file or name. By default, the example's
        #[arg(long)]
        study: Option<String>,
    },
    /// Write a study's tables, their dictionary and its report into a folder
    Export {
        #[command(flatten)]
        study: Named,
        #[arg(long, value_name = "FOLDER")]
        to: PathBuf,
    },
    /// Write the papers' tables and plots, by condition, as one HTML page
    Report {
        #[command(flatten)]
        study: Named,
        #[arg(long, value_name = "FILE")]
        to: PathBuf,
    },
}

#[derive(clap::Args)]
pub struct Named {
    pub name: String,
    /// Its server's id, if several have a study of this name
    #[arg(long, value_name = "ID")]
    pub server: Option<u64>,
}

impl Named {
    pub async fn data(&self, settings: &Settings) -> Result<Data> {
        let studies = &settings.existing_play("").await?.studies;
        let study = studies.named(&self.name, self.server.map(|id| Scope::Server(ServerId(id)))).await?;
        Ok(studies.data(study).await?)
    }
}

impl Command {
    pub async fn run(self, settings: &Settings, out: &mut impl Write) -> Result<()> {
        match self {
            Self::Check { file } => {
                let design = read_design(&file)?;
                let (conditions, items) = (design.conditions.len(), design.questionnaire.items.len());
                let version = design.consent_version();
                Ok(writeln!(
                    out,
                    "{} is sound. Conditions: {conditions}. Items: {items}. Consent: {version}.",
                    design.name
                )?)
            }
            Self::Score { answers, study } => {
                let design = match study {
                    None => Design::example(),
                    Some(file) if Path::new(&file).is_file() => read_design(file.as_ref())?,
                    Some(name) => {
                        settings
                            .existing_play(", or name a study's file")
                            .await?
                            .studies
                            .named(&name, None)
                            .await?
                            .design
                    }
                };
                score(&design, &answers, out)
            }
            Self::Export { study, to } => {
                let data = study.data(settings).await?;
                std::fs::create_dir_all(&to).map_err(unwritable(&to))?;
                tables::files(&data).iter().try_for_each(|(name, bytes)| save(&to.join(name), bytes))?;
                eprintln!(
                    "Participants: {}. Games: {}. Rounds: {}.",
                    data.participants.len(),
                    data.games.len(),
                    data.rounds.len()
                );
                Ok(())
            }
            Self::Report { study, to } => save(&to, report::html(&study.data(settings).await?).as_bytes()),
        }
    }
}

fn read_design(path: &Path) -> Result<Design> {
    let bytes = read_file(path)?;
    design::decode(&bytes)
        .and_then(|text| Design::parse(&text))
        .map_err(|fault| Error::Play(play::Error::Study(fault)))
}

fn score(design: &Design, path: &Path, out: &mut impl Write) -> Result<()> {
    let respondents = read_table(path, |table| scores::read(table, &design.questionnaire))?;
    let mut sink =
        Sink::new(out, Format::Tsv, &["subscale", "mean", "alpha", "sd", "participants", "items"])?;
    for one in scores::score(&design.questionnaire, &respondents.iter().collect::<Vec<_>>()) {
        let [mean, alpha, deviation] =
            [one.mean, one.alpha, one.deviation].map(|value| value.map(rounded).into());
        let [respondents, items] = [one.respondents, one.items].map(|count| Count(count as i64));
        sink.row(&[Text(one.subscale.unwrap_or("overall")), mean, alpha, deviation, respondents, items])?;
    }
    Ok(())
}
