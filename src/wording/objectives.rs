//! A round's objectives, with their clues and hints.

use super::markup;
use super::words::Wording;
use crate::locale::{Locale, say};
use crate::magicword::attempt::{Goal, MAX_HINTS, ObjectiveProgress};
use crate::magicword::clue::Clue;
use crate::magicword::grid::SIDE;
use crate::wording::markup::clip;
use crate::wording::markup::escape;

/// Up to seven clues share a message.
const CLUE_CHARS: usize = 120;
/// By the rows and then the columns that a step moves, each from -1.
const ARROWS: [[&str; 3]; 3] = [["↖", "↑", "↗"], ["←", "", "→"], ["↙", "↓", "↘"]];

pub fn checklist(checks: &[ObjectiveProgress], wording: Wording) -> String {
    lines(checks, |_| true, wording)
}

/// The objectives that are met, or those that are open.
pub fn checklist_part(checks: &[ObjectiveProgress], are_met: bool, wording: Wording) -> String {
    lines(checks, |check| (check.done == check.needed) == are_met, wording)
}

fn lines(
    checks: &[ObjectiveProgress],
    is_wanted: impl Fn(&ObjectiveProgress) -> bool,
    wording: Wording,
) -> String {
    let line = |(check, goal): (&ObjectiveProgress, String)| {
        format!("{} {goal}", if check.done == check.needed { "✅" } else { "⬜" })
    };
    markup::lines(
        checks.iter().zip(answered_goals(checks, wording)).filter(|(check, _)| is_wanted(check)).map(line),
    )
}

/// What each objective asks, with its answer where that is shown.
pub fn answered_goals(checks: &[ObjectiveProgress], wording: Wording) -> Vec<String> {
    let with_answer = |(check, goal): (&ObjectiveProgress, String)| match &check.answer {
        Some(answer) => format!("{goal} → **{}**", escape(&clip(answer, 50))),
        None => goal,
    };
    checks.iter().zip(goals(checks, wording)).map(with_answer).collect()
}

/// The label and the number of an open clue's next hint, if it has one left.
pub fn next_hint(check: &ObjectiveProgress, locale: Locale) -> Option<(String, u8)> {
    let Goal::Clue { initial, path: None, .. } = &check.goal else { return None };
    (check.done < check.needed).then(|| match initial {
        None => (say!(locale, "button-hint-letter"), 1),
        Some(_) => (say!(locale, "button-hint-path"), MAX_HINTS),
    })
}

/// The path that a hint has given for a clue that is still open.
pub fn hinted_path(checks: &[ObjectiveProgress]) -> Vec<usize> {
    let open = checks.iter().filter(|check| check.done < check.needed);
    let mut paths =
        open.filter_map(|check| if let Goal::Clue { path, .. } = &check.goal { path.clone() } else { None });
    paths.next_back().unwrap_or_default()
}

pub fn has_open_picture(checks: &[ObjectiveProgress]) -> bool {
    checks
        .iter()
        .any(|check| check.done < check.needed && matches!(check.goal, Goal::Clue { picture: Some(_), .. }))
}

/// The clues' pictures, in the order of their numbers.
pub fn pictures(checks: &[ObjectiveProgress]) -> Vec<String> {
    let picture = |check: &ObjectiveProgress| {
        if let Goal::Clue { picture, .. } = &check.goal { picture.clone() } else { None }
    };
    checks.iter().filter_map(picture).collect()
}

/// What each objective asks.
pub fn goals(checks: &[ObjectiveProgress], wording: Wording) -> Vec<String> {
    let (locale, mut pictures) = (wording.locale, 0);
    let goal = |ObjectiveProgress { goal, done, needed, answer }: &ObjectiveProgress| match goal {
        Goal::Clue { clue, picture, letters, initial, path } => {
            pictures += usize::from(picture.is_some());
            let text = match (clue, picture) {
                (Clue::Anagram(_), Some(_)) => format!("🖼️{pictures}"),
                (_, Some(_)) => format!("🖼️{pictures} {}", escape(&self::clue(clue, wording))),
                (_, None) => escape(&self::clue(clue, wording)),
            };
            let steps = path.iter().flat_map(|path| path.windows(2)).map(|step| arrow(step[0], step[1]));
            let steps = Some(steps.collect::<String>())
                .filter(|steps| !steps.is_empty())
                .unwrap_or_else(|| "…".into());
            match initial {
                _ if answer.is_some() => text,
                Some(initial) => {
                    say!(
                        locale,
                        "goal-clue",
                        clue = text,
                        start = escape(initial) + &steps,
                        letters = letters
                    )
                }
                None => say!(locale, "goal-clue-unhinted", clue = text, letters = letters),
            }
        }
        Goal::Combo => say!(locale, "goal-combo", done = done, needed = needed),
        Goal::Features(features) => {
            say!(
                locale,
                "goal-features",
                features = escape(&wording.features(features)),
                done = done,
                needed = needed
            )
        }
    };
    checks.iter().map(goal).collect()
}

/// As plain text.
pub fn clue(clue: &Clue, wording: Wording) -> String {
    match clue {
        Clue::Written(text) => clip(text, 150),
        Clue::Meaning { texts, features } => {
            let meaning = clip(texts.best(wording.locale.language()), CLUE_CHARS);
            if features.is_empty() { meaning } else { format!("{meaning} · {}", wording.features(features)) }
        }
        Clue::Form { root, features } => format!("{}: {}", clip(root, 40), wording.features(features)),
        Clue::Anagram(letters) => format!("🔀 {}", letters.join(" ")),
    }
}

fn arrow(from: usize, to: usize) -> &'static str {
    ARROWS[to / SIDE + 1 - from / SIDE][to % SIDE + 1 - from % SIDE]
}
