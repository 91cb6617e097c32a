//! A round's objectives, with their clues and hints.

use super::words::Wording;
use crate::discord::delivery::markup::escape;
use crate::discord::message::clip;
use crate::locale::say;
use crate::magicword::attempt::{Goal, ObjectiveProgress};
use crate::magicword::clue::Clue;
use crate::magicword::grid::SIDE;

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
        let answer = check.answer.as_ref().map(|answer| format!(" → **{}**", escape(&clip(answer, 50))));
        format!(
            "{} {goal}{}",
            if check.done == check.needed { "✅" } else { "⬜" },
            answer.unwrap_or_default()
        )
    };
    checks
        .iter()
        .zip(goals(checks, wording))
        .filter(|(check, _)| is_wanted(check))
        .map(line)
        .collect::<Vec<_>>()
        .join("\n")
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
