//! Slurs and obscenities, by language.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use super::folding::Folding;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/lexicons/blocked");

static LISTS: LazyLock<HashMap<&str, HashSet<String>>> = LazyLock::new(|| {
    let words = |text: &str| {
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
        lines.map(|word| Folding::default().fold_case(word)).collect()
    };
    FILES
        .files()
        .filter_map(|file| Some((file.path().file_stem()?.to_str()?, words(file.contents_utf8()?))))
        .collect()
});

/// Returns a language's blocked forms, case folded, if it has a list.
pub fn of(language: &str) -> Option<&'static HashSet<String>> {
    LISTS.get(language)
}

pub fn blocks(language: &str, word: &str) -> bool {
    of(language).is_some_and(|list| list.contains(&Folding::default().fold_case(word)))
}
