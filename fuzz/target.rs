//! One source for all targets: each runs the check that it is named for.

#![no_main]

#[path = "../tests/e2e/parsers/checks.rs"]
mod checks;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| match env!("CARGO_BIN_NAME") {
    "lexicon" => checks::lexicon(bytes),
    "spec" => checks::spec(bytes),
    "deck_table" => checks::deck_table(bytes),
    "game_log" => checks::game_log(bytes),
    "custom_id" => checks::custom_id(bytes),
    other => unreachable!("{other} has no check"),
});
