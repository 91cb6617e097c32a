//! The settings that all property tests share. `tests/e2e` includes this file too.

use proptest::test_runner::{Config, RngSeed};

/// So many cases from a fixed seed. `PROPTEST_RNG_SEED` gives another.
pub fn seeded(cases: u32) -> Config {
    let config = Config::with_cases(cases);
    let rng_seed = if config.rng_seed == RngSeed::Random { RngSeed::Fixed(1) } else { config.rng_seed };
    Config { rng_seed, failure_persistence: None, ..config }
}
