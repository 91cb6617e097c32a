//! Gives clues the built-in deck's pictures.

use crate::finditout::deck::Deck;
use crate::magicword::analysis::Analysis;
use crate::magicword::objective::Objective;
use crate::magicword::puzzle::Puzzle;

/// So many fit in a row under a grid.
const MAX_PICTURES: usize = 3;

/// Adds a picture to each clue that nobody wrote, if a card has its answer's name.
pub fn add(mut puzzle: Puzzle) -> Puzzle {
    let (mut objectives, mut left) = (std::mem::take(&mut puzzle.objectives), MAX_PICTURES);
    for objective in &mut objectives {
        if let Objective::Clue { clue, word, picture, .. } = objective
            && clue.is_empty()
            && left > 0
            && let Some((word, language)) = puzzle.word(word).zip(puzzle.language.as_deref())
        {
            *picture = picture_of(&word.analyses[0], language);
            left -= usize::from(picture.is_some());
        }
    }
    Puzzle { objectives, ..puzzle }
}

/// A name can stand for two things (avocat), so a meaning must name the card in another language too.
fn picture_of(word: &Analysis, language: &str) -> Option<String> {
    let deck = Deck::built_in().iter().find(|deck| deck.language == language)?;
    let card = deck.entries.iter().position(|entry| entry.name == word.root)?;
    let agrees = word.meaning.as_ref().is_none_or(|meaning| {
        Deck::built_in().iter().filter(|other| other.language != language).any(|other| {
            let first = meaning.texts.get(&other.language).and_then(|text| text.split([',', '(']).next());
            first.is_some_and(|first| first.trim() == other.entries[card].name)
        })
    });
    deck.entries[card].pictures.first().filter(|_| agrees).cloned()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::magicword::lexicon::{Meaning, Translations};

    #[test]
    fn a_word_gets_a_picture_only_in_the_card_s_sense() {
        let has_picture = |english: &str| {
            let texts = Translations(vec![("en".into(), english.into())]);
            let meaning = Some(Meaning { texts, ..Meaning::default() }.into());
            picture_of(&Analysis { meaning, ..Analysis::bare("avocat") }, "fr").is_some()
        };
        assert_eq!(["avocado (fruit)", "lawyer, avocado"].map(has_picture), [true, false]);
    }
}
