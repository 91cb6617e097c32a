//! Opening the shipped lexicons once they are compiled, against parsing their rows.

use std::path::PathBuf;
use std::process::Command;

use tilesleuth::internal::magicword::import::MAX_ROWS;
use tilesleuth::internal::play::library::{CompiledFiles, LexiconFiles};

use crate::{megabytes, timed};

const NAMES: [&str; 7] = ["en", "fr", "es", "de", "it", "ru", "gl"];

/// Compiles them, and has a fresh process open them, so that its memory holds nothing of the compiling.
pub fn run(compiled: Option<PathBuf>) {
    let files = LexiconFiles::scan("lexicons".as_ref());
    let open = |name, folder: &PathBuf| {
        let file = files.get(name).unwrap();
        timed(|| {
            file.open(file.spec().unwrap(), &CompiledFiles::new(Some(folder.clone())), MAX_ROWS).unwrap()
        })
    };
    let Some(folder) = compiled else {
        let folder = tempfile::tempdir().unwrap();
        for name in NAMES {
            println!("{name}: compiled in {:.2?}", open(name, &folder.path().into()).1);
        }
        let mut fresh = Command::new(std::env::current_exe().unwrap());
        return assert!(
            fresh.args(["lexicons", "--compiled"]).arg(folder.path()).status().unwrap().success()
        );
    };

    let resident = || megabytes(std::process::id(), "VmRSS").unwrap();
    let (before, opened) = (resident(), NAMES.map(|name| open(name, &folder)));
    // The allocator gives freed memory back after a second, but only while it is in use.
    for _ in 0..3000 {
        std::thread::sleep(std::time::Duration::from_millis(1));
        std::hint::black_box(vec![1_u8; 1 << 16]);
    }
    println!("all seven: the process grew by {} MB", resident() - before);
    for (name, (lexicon, opening)) in NAMES.iter().zip(opened) {
        let (_, parsing) = timed(|| files.get(name).unwrap().table(MAX_ROWS).unwrap());
        let first_letter =
            lexicon.index().table.rows().next().unwrap().form.chars().take(1).collect::<String>();
        let (_, completing) = timed(|| lexicon.completions(&first_letter, 25));
        println!(
            "{name}: opens in {opening:.0?} and parses in {parsing:.0?}, {:.0}x; {} MB; completes a letter in {completing:.2?}",
            parsing.div_duration_f64(opening),
            lexicon.index().size_in_bytes() / 1_000_000,
        );
    }
}
