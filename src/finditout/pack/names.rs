//! The card that each picture shows, going by the names of its file and its folder.

use std::collections::{BTreeSet, HashMap};
use std::sync::LazyLock;

use regex::Regex;

use super::lookup_key;
use crate::text::pattern;

/// What cameras, phones, scanners and browsers call a picture.
static AUTOMATIC: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"(?i)^(?:\P{L}*|[0-9a-f -]{16,}|(?:sam|p)[ _-]*\d{4}.*|images?|download|unnamed|untitled|",
        r"(?:_?dsc[fn]?|_?i?mg|mvimg|imgp|cimg|pxl|dji|gopr|pict?|picture|photo|foto|image[nm]?|bild|scan|",
        r"whatsapp image|screen ?shot|capture d.écran|captura de pantalla|bildschirmfoto|signal)[ _-]*e?\d.*)$",
    ))
});
/// What file managers add to the name of a copy.
static COPY: LazyLock<Regex> = LazyLock::new(|| {
    let copy = "(?:copy|copie|copia|cópia|kopie|kopia|копия)";
    pattern(&format!(
        r"(?i)^{copy} (?:of|de|von|di) |(?:[ _]*[(\[]\d{{1,3}}[)\]]|[ _–—-]+\(?{copy}(?: \d+)?\)?)+$"
    ))
});
static EXTENSIONS: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)(?:\.(?:png|jpe?g|webp|gif|heic))?\.[^. ]*$"));
static LEADING_NUMBER: LazyLock<Regex> = LazyLock::new(|| pattern(r"^\d{1,3}[ ._)–-]+(\p{L}.*)$"));
static TRAILING_NUMBER: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(.*?[^\d #-])[ #-]*(\d{1,3})$"));

pub fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

pub fn stem(path: &str) -> &str {
    let name = file_name(path);
    &name[..EXTENSIONS.find(name).map_or(name.len(), |extension| extension.start())]
}

/// A name for each picture. It is empty if neither the file nor its folder has one.
pub fn card_names(paths: &[&str]) -> Vec<String> {
    let folder = |path: &str| path.rsplit('/').nth(1).unwrap_or_default().to_owned();
    let share_a_folder = paths.iter().all(|path| folder(path) == folder(paths[0]));
    let name = |&path: &&str| {
        let own = COPY.replace_all(stem(path), "");
        let name = match AUTOMATIC.is_match(&own) {
            true if share_a_folder => String::new(),
            true => folder(path),
            false => own.into_owned(),
        };
        name.replace('_', " ").split_whitespace().collect::<Vec<_>>().join(" ")
    };
    without_trailing_numbers(&without_leading_numbers(paths.iter().map(name).collect()))
}

/// Numbers that only set the order of the files. One name may start with a number of its own, as 7 Up does.
fn without_leading_numbers(names: Vec<String>) -> Vec<String> {
    if names.iter().filter(|name| LEADING_NUMBER.is_match(name)).count() * 2 <= names.len() {
        return names;
    }
    names.iter().map(|name| LEADING_NUMBER.replace(name, "$1").into_owned()).collect()
}

/// A number counts pictures only where the numbers run from 1, so that Apollo 11 and Apollo 13 stay two cards.
fn without_trailing_numbers(names: &[String]) -> Vec<String> {
    let split = |name| {
        let (_, [base, number]) = TRAILING_NUMBER.captures(name)?.extract();
        Some((base, number.parse::<usize>().ok()?))
    };
    let (mut numbers, mut all) = (HashMap::<_, BTreeSet<_>>::new(), BTreeSet::new());
    for (base, number) in names.iter().filter_map(|name| split(name)) {
        numbers.entry(lookup_key(base)).or_default().insert(number);
        all.insert(number);
    }
    let unnumbered: BTreeSet<_> = names.iter().map(|name| lookup_key(name)).collect();
    let counts_all_files = all.iter().copied().eq(1..=names.len());
    let several_start_at_one = numbers.values().filter(|own| own.contains(&1)).count() > 1;
    let runs_from_one = |base: &str| {
        let (own, key) = (&numbers[&lookup_key(base)], lookup_key(base));
        // A picture without a number is the first.
        let has_first = own.contains(&1) || unnumbered.contains(&key);
        has_first && own.contains(&2)
            || own.contains(&1) && (unnumbered.contains(&key) || several_start_at_one)
    };
    let name = |name| {
        split(name)
            .map(|(base, _)| base)
            .filter(|base| counts_all_files || runs_from_one(base))
            .unwrap_or(name)
    };
    names.iter().map(|whole| name(whole).to_owned()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_give_the_cards_that_a_person_would_expect() {
        for (files, cards) in [
            (
                "cup/IMG_4100.JPG|cup/DSC01.jpg|hot_dog/1.png|pets/cat.jpg.webp|PXL_2024.jpg",
                "cup|cup|hot dog|cat|",
            ),
            ("Photos/IMG_1.jpg|Photos/Screenshot 2024-01-02 at 10.11.png", "|"),
            (
                "cup copy.png|cup copy 2.png|Cup - Copie (3).png|Copy of cup.png|cup(2).png|photocopy.png",
                "cup|cup|Cup|cup|cup|photocopy",
            ),
            ("01 cup.png|2. fork.png|03-pan/IMG_1.png", "cup|fork|pan"),
            (
                "7 Up.png|3D printer.png|bat (animal).png|R2-D2.png|Formula 1.png",
                "7 Up|3D printer|bat (animal)|R2-D2|Formula 1",
            ),
            (
                "Apollo 11.png|Apollo 13.png|cat1.png|cat_02.png|dog.png|dog 2.png",
                "Apollo 11|Apollo 13|cat|cat|dog|dog",
            ),
            ("P51 Mustang.png|Sam 3.png|a/P1010001.JPG|b/SAM_0042.JPG", "P51 Mustang|Sam 3|a|b"),
            ("cup-1.png|fork-1.png|vitamin B12.png", "cup|fork|vitamin B12"),
            ("cup 1.png|fork 2.png|pan 3.png", "cup|fork|pan"),
        ] {
            assert_eq!(card_names(&files.split('|').collect::<Vec<_>>()).join("|"), cards);
        }
    }
}
