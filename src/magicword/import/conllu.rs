//! CoNLL-U, the format of Universal Dependencies: running text with a word on each line.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use super::{Error, Reading, Reason, data_lines, most_lines};
use crate::text::Note;

pub fn is_conllu(text: &str) -> bool {
    most_lines(text, |line| fields(line).is_some())
}

/// Each reading of each word makes one row, however often the text has it.
pub(super) fn read(text: &str, reading: &mut Reading) -> Result<(), Error> {
    let (hasher, mut seen, mut names) = (RandomState::new(), HashSet::new(), 0);
    for (line, token) in data_lines(text) {
        let Some([id, form, root, class, _, features, ..]) = fields(token) else {
            reading.report.leave_out_line(line, token, Reason::OtherFormat { format: "CoNLL-U" });
            continue;
        };
        // An id such as 1-2 or 1.1 marks a contraction or an omitted word.
        if id.contains(['-', '.'])
            || matches!(class, "PUNCT" | "SYM" | "X")
            || !form.contains(char::is_alphabetic)
        {
            continue;
        }
        let root = if root == "_" { form } else { root };
        // A capital that its root lacks only starts a sentence.
        let form = if root.starts_with(char::is_uppercase) { form.to_owned() } else { form.to_lowercase() };
        let pos = (class != "_").then(|| format!("pos={}", class.to_lowercase()));
        let all: Vec<_> =
            pos.as_deref().into_iter().chain(features.split('|').filter(|&it| it != "_")).collect();
        if !seen.insert(hasher.hash_one((&form, root, &all))) {
            continue;
        }
        if class == "PROPN"
            || all.iter().any(|feature| ["Abbr=Yes", "Foreign=Yes", "Typo=Yes"].contains(feature))
        {
            names += 1;
        } else {
            reading.add(line, [&form, root, &all.join(";")])?;
        }
    }
    reading.report.notes.extend((names > 0).then_some(Note::NamesLeftOut { count: names }));
    Ok(())
}

fn fields(line: &str) -> Option<[&str; 10]> {
    let fields: [&str; 10] = line.split('\t').collect::<Vec<_>>().try_into().ok()?;
    let is_id = |field: &str| field.split(['-', '.']).all(|part| part.parse::<u32>().is_ok());
    // The seventh is the id of the word's head.
    (is_id(fields[0]) && (fields[6] == "_" || is_id(fields[6]))).then_some(fields)
}
