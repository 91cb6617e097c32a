use std::fmt::Write;
use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use tilesleuth::internal::magicword::generator::{Generator, Memory};
use tilesleuth::internal::magicword::import::{self, MAX_ROWS, Options};
use tilesleuth::internal::magicword::lexicon::{Compiled, Lexicon, Slurs};
use tilesleuth::internal::play::library::LexiconFiles;

use crate::timed;

/// Reads French, lengthened as needed by copies of itself under prefixes.
pub fn run(rows: usize) {
    let files = LexiconFiles::scan("lexicons".as_ref());
    let french = files.get("fr").unwrap();
    let table = french.table(MAX_ROWS).unwrap();
    let mut file = String::new();
    let copies = ["", "ré", "sur", "anti", "contre"]
        .into_iter()
        .flat_map(|prefix| table.rows().map(move |row| (prefix, row)));
    for (prefix, row) in copies.take(rows) {
        writeln!(file, "{prefix}{}\t{prefix}{}\t{}", row.form, row.root, row.features).unwrap();
    }

    // What making the file has freed must go back first, or the import would grow into it unseen.
    std::thread::sleep(Duration::from_secs(3));
    let megabytes = |field| crate::megabytes(std::process::id(), field).unwrap();
    let before = megabytes("VmRSS");
    let (lexicon, time) = timed(|| {
        let (table, _) = import::read(file.as_bytes(), &Options::default(), &|_| ()).unwrap();
        let spec = french.spec().unwrap();
        let compiled = Compiled::new(table, &spec, Slurs::Blocked, Options::default().max_held()).unwrap();
        let lexicon = Lexicon::new(compiled.into(), spec, &[]);
        Generator::specified(&lexicon)
            .grid(&mut Memory::default(), &mut ChaCha8Rng::seed_from_u64(1))
            .unwrap();
        lexicon
    });
    println!(
        "{} rows ({} MB): first grid after {time:.2?}; holds {} MB by its own count; the process grew by {} MB, and by {} MB at its peak",
        lexicon.counts().rows,
        file.len() / 1_000_000,
        lexicon.index().size_in_bytes() / 1_000_000,
        megabytes("VmRSS") - before,
        megabytes("VmHWM") - before,
    );
}
