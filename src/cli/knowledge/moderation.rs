//! The operator's commands against players who teach the bot nonsense.

use std::io::Write;

use crate::cli::{Result, Settings};
use crate::knowledge::export::Cell::{Count, Text};
use crate::knowledge::export::{Format, Sink};
use crate::store::UserId;

#[derive(clap::Subcommand)]
pub enum Command {
    /// The topics that players have asked about as TSV, those with the most facts first
    Topics,
    /// Who played the games of a topic, as TSV
    Players {
        /// As `topics` lists it, such as en/HasA/tail
        topic: String,
    },
    /// Keep a topic out of the facts that the bot shows and plays by
    Block {
        topic: String,
        /// Let it count again
        #[arg(long)]
        undo: bool,
    },
    /// Keep a player's games and judgements out of facts and exports
    Discount {
        /// Their Discord id
        user: u64,
        /// Let them count again
        #[arg(long)]
        undo: bool,
    },
}

impl Command {
    pub async fn run(self, settings: &Settings, out: &mut impl Write) -> Result<()> {
        let moderation = &settings.existing_play("").await?.moderation;
        let yes_or_no = |yes| Text(if yes { "yes" } else { "no" });
        match self {
            Self::Topics => {
                let topics = moderation.topics().await?;
                let mut sink =
                    Sink::new(out, Format::Tsv, &["topic", "turns", "facts", "everywhere", "blocked"])?;
                for row in topics {
                    let (everywhere, blocked) = (yes_or_no(row.everywhere), yes_or_no(row.blocked));
                    sink.row(&[Text(&row.topic), Count(row.turns), Count(row.facts), everywhere, blocked])?;
                }
            }
            Self::Players { topic } => {
                let players = moderation.players_of(&topic).await?;
                let mut sink = Sink::new(out, Format::Tsv, &["user", "games", "discounted"])?;
                for player in players {
                    sink.row(&[
                        Text(&player.user.to_string()),
                        Count(player.games),
                        yes_or_no(player.discounted),
                    ])?;
                }
            }
            Self::Block { topic, undo } => {
                moderation.set_blocked(&topic, !undo).await?;
                writeln!(out, "{topic} {}.", if undo { "counts again" } else { "is blocked" })?;
            }
            Self::Discount { user, undo } => {
                let games = moderation.set_discounted(UserId(user), !undo).await?;
                let state = if undo { "counts again" } else { "is discounted" };
                writeln!(out, "{user} {state}. Games whose topics the bot will weigh again: {games}.")?;
            }
        }
        Ok(())
    }
}
