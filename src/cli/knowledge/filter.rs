//! Which games a command takes.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::knowledge::log::Record;
use crate::store::{Scope, ServerId};

#[derive(Default, PartialEq, clap::Args)]
pub struct Filter {
    /// Only a study's games, under its participants' codes and their consent
    #[arg(long, value_name = "NAME", conflicts_with = "from")]
    pub study: Option<String>,
    /// Only the games that were started in this server
    #[arg(long, value_name = "ID", conflicts_with = "from")]
    pub server: Option<u64>,
    /// Only the games that ended on this day or later, such as 2027-03-01, in UTC
    #[arg(long, value_name = "DAY")]
    since: Option<Date>,
    /// Only the games that ended on this day or earlier
    #[arg(long, value_name = "DAY")]
    until: Option<Date>,
    /// Only one kind of game
    #[arg(long, value_enum)]
    pub mode: Option<Mode>,
    /// Only the games in this language, such as en
    #[arg(long)]
    language: Option<String>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Mode {
    TwoPlayer,
    Solo,
    Party,
}

impl Filter {
    pub fn takes_server(&self, scope: Scope) -> bool {
        self.server.is_none_or(|id| scope == Scope::Server(ServerId(id)))
    }

    pub fn takes_game(&self, record: &Record) -> bool {
        self.takes(
            if record.bot.is_some() { Mode::Solo } else { Mode::TwoPlayer },
            &record.language,
            record.ended,
        )
    }

    /// A game that has no time is in no range of days.
    pub fn takes(&self, mode: Mode, language: &str, ended: Option<Timestamp>) -> bool {
        let day = ended.map(|time| TimeZone::UTC.to_datetime(time).date());
        self.mode.is_none_or(|wanted| wanted == mode)
            && self.language.as_ref().is_none_or(|wanted| wanted == language)
            && self.since.is_none_or(|since| day.is_some_and(|day| day >= since))
            && self.until.is_none_or(|until| day.is_some_and(|day| day <= until))
    }
}
