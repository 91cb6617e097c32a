//! A player's saved words, as a list and as Anki's cards.

use crate::discord::message::{File, Screen, button, pages, primary};
use crate::discord::verbs::{AttemptVerb, ButtonVerb, LearnVerb};
use crate::locale::{Locale, say};
use crate::magicword::learning::SavedWord;
use crate::text::tsv;
use crate::wording::markup::clip;
use crate::wording::markup::escape;
use crate::wording::words::{Wording, joined};

const PAGE_CHARS: usize = 1000;

pub fn page(saved: &[SavedWord], page: usize, locale: Locale) -> Screen {
    let line = |SavedWord { lexicon, analysis, recall }: &SavedWord| {
        let (stars, about) =
            ("★".repeat(recall.stars() as usize), Wording { locale, language: lexicon }.about(analysis));
        format!("{stars:☆<3} **{}**{about} `{lexicon}`", escape(&clip(&analysis.form, 64)))
    };
    let all = pages(saved.iter().map(line), |line| line.chars().count(), PAGE_CHARS);
    let page = page.min(all.len().saturating_sub(1));
    let lines = all.get(page).map(|lines| lines.join("\n"));
    let go_to = |label, to: Option<usize>, name| {
        button(label, LearnVerb::Wordbox.alone().step(to.unwrap_or(0)).with(name)).disabled(to.is_none())
    };
    let mut buttons = vec![primary(say!(locale, "button-review"), AttemptVerb::Review.alone())];
    if all.len() > 1 {
        buttons.push(go_to(say!(locale, "button-previous"), page.checked_sub(1), "back"));
        buttons.push(go_to(
            say!(locale, "button-next"),
            Some(page + 1).filter(|&next| next < all.len()),
            "on",
        ));
    }
    let text = say!(
        locale,
        "wordbox",
        count = saved.len(),
        page = page + 1,
        pages = all.len(),
        lines = lines.unwrap_or_default()
    );
    Screen::new(text).row(buttons)
}

/// A file for Anki's importer: front, back and tags.
pub fn export(saved: &[SavedWord], locale: Locale) -> Screen {
    let note = |SavedWord { lexicon, analysis, .. }: &SavedWord| {
        let wording = Wording { locale, language: lexicon };
        let root = if analysis.is_root() { String::new() } else { analysis.root.clone() };
        let back =
            [analysis.meaning_in(locale.language()).to_owned(), root, wording.features(&analysis.features)];
        let back = Some(joined(&back, " · ")).filter(|back| !back.is_empty()).unwrap_or_else(|| "?".into());
        format!("{}\t{}\ttilesleuth {lexicon}\n", html(&analysis.form), html(&back))
    };
    let notes: String = saved.iter().map(note).collect();
    let bytes = format!("{}#separator:tab\n#html:true\n#tags column:3\n{notes}", tsv::BYTE_ORDER_MARK).into();
    Screen {
        files: vec![File { name: "wordbox.txt".to_owned(), bytes }],
        ..Screen::new(say!(locale, "wordbox-exported"))
    }
}

/// Anki shows an entity as its sign, and a spreadsheet takes no cell that starts with one for a formula.
fn html(text: &str) -> String {
    let character = |(at, c): (usize, char)| {
        let is_special = "<>&\"".contains(c) || c.is_control() || at == 0 && "=+-@#".contains(c);
        if is_special { format!("&#{};", u32::from(c)) } else { c.to_string() }
    };
    text.trim().char_indices().map(character).collect()
}
