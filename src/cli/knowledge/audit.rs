//! `tilesleuth knowledge sample` and `audit`.

use std::io::Write;
use std::path::Path;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::games::{Games, Played, Purpose};
use crate::cli::{Result, Settings, read_table};
use crate::knowledge::audit::{self, Sample};
use crate::knowledge::export::Cell::{self, Count, Text};
use crate::knowledge::export::{self, Format, Sink};

pub async fn sample(
    games: &Games,
    seed: Option<u64>,
    settings: &Settings,
    out: &mut impl Write,
) -> Result<()> {
    let (mut sample, mut rng) =
        (Sample::default(), ChaCha8Rng::seed_from_u64(seed.unwrap_or_else(rand::random)));
    let offer = |played: Played| {
        let Played::Game(record) = played else { return Ok(()) };
        for (exchange, target) in record.exchanges().filter(|(exchange, _)| exchange.is_valid()) {
            for one in exchange.assertions() {
                sample.offer(
                    exchange.relation,
                    || (record.clone(), exchange, target.to_owned(), one),
                    &mut rng,
                );
            }
        }
        Ok(())
    };
    games.each(settings, Purpose::Export, offer).await?;
    let mut sink = Sink::new(out, Format::Tsv, export::ASSERTIONS)?;
    Ok(sample.rows().try_for_each(|(record, exchange, target, one)| {
        sink.row(&export::assertion(&record, &exchange, &target, one))
    })?)
}

pub fn audit(path: &Path, out: &mut impl Write) -> Result<()> {
    let rated = read_table(path, audit::read)?;
    let header = [
        "by",
        "group",
        "rated",
        "correct",
        "debatable",
        "incorrect",
        "accuracy",
        "low",
        "high",
        "agreement",
        "kappa",
    ];
    let mut sink = Sink::new(out, Format::Tsv, &header)?;
    for one in audit::accuracies(&rated) {
        let counts = [one.rated, one.correct, one.rated - one.correct - one.incorrect, one.incorrect];
        let [low, high] = one.interval.map(Some);
        let shares = [Some(one.correct as f64 / one.rated as f64), low, high, one.agreement, one.kappa];
        let shares = shares.map(|share| share.map_or(Text(""), Cell::rounded));
        sink.row(
            &[&[Text(one.by), Text(one.group)][..], &counts.map(|count| Count(count as i64)), &shares]
                .concat(),
        )?;
    }
    Ok(())
}
