//! Fresh grids.

use rand::RngExt;

use crate::magicword::contest::Mode;
use crate::magicword::generator::{self, Generator};
use crate::magicword::objective;
use crate::magicword::puzzle::Puzzle;
use crate::magicword::twist::Twist;
use crate::play::library::{DEFAULT_LEXICON, Open};
use crate::play::{Error, Play, Refusal, Result, blocking};
use crate::store::magicword::Packed;
use crate::store::settings::Setting;
use crate::store::{Id, ServerId, Venue};

/// How many grids are tried for one that will do.
const DEALS: usize = 10;
/// The share of rushes that carry a twist.
const TWISTS: f64 = 1.0 / 3.0;

impl Play {
    /// The lexicon that was named, or else the channel's usual one.
    pub async fn lexicon_at(&self, venue: Venue, name: Option<&str>) -> Result<Open> {
        self.open_lexicon(venue.server, &self.lexicon_name(venue, name).await?).await
    }

    pub async fn lexicon_name(&self, venue: Venue, name: Option<&str>) -> Result<String> {
        let usual: Option<String> = self.store.read().await?.setting(venue, Setting::Lexicon).await?;
        Ok(name.or(usual.as_deref()).unwrap_or(DEFAULT_LEXICON).to_owned())
    }

    /// A grid that none of `players` has had, steered away from the roots that their server has seen.
    pub(super) async fn new_grid(
        &self,
        server: ServerId,
        open: &Open,
        mode: Mode,
        players: &[Id],
    ) -> Result<Packed> {
        let mut failure = Error::from(Refusal::NoNewGrid);
        'deals: for _ in 0..DEALS {
            let mut memory = self.store.read().await?.memory(server, &open.name, &open.numbering).await?;
            let (name, lexicon) = (open.name.clone(), open.lexicon.clone());
            let (packed, memory) = blocking(move || {
                let rng = &mut rand::rng();
                let mut puzzle =
                    Puzzle::new(&name, &lexicon, Generator::specified(&lexicon).grid(&mut memory, rng)?);
                match mode {
                    Mode::Conquer => puzzle.objectives = objective::invent(&puzzle, rng),
                    Mode::Rush => {
                        puzzle.twist = Twist::choose(&puzzle.words, rng).filter(|_| rng.random_bool(TWISTS))
                    }
                }
                Ok::<_, Error>((Packed::new(puzzle), memory))
            })
            .await??;
            if mode == Mode::Conquer && packed.puzzle.objectives.is_empty() {
                failure = generator::Error::Barren.into();
                continue;
            }
            let mut db = self.store.write().await?;
            for &player in players {
                if db.has_had(player, &packed.puzzle.grid).await? {
                    continue 'deals;
                }
            }
            db.save_memory(server, &open.name, &open.numbering, &memory).await?;
            db.commit().await?;
            return Ok(packed);
        }
        Err(failure)
    }
}
