//! Learning after a round: its words by root, and the wordbox.

use serenity::all::{CreateActionRow, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption};

use crate::discord::delivery::markup::{escape, link};
use crate::discord::message::{File, Screen, button, clip, fit, primary};
use crate::discord::verbs::{AttemptVerb, ButtonVerb, LessonVerb};
use crate::locale::{Locale, say};
use crate::magicword::lesson::{Family, Lesson, Member};
use crate::magicword::lexicon::Rank;
use crate::magicword::objective;
use crate::render::Figure;
use crate::store::Id;
use crate::store::wordbox::SavedWord;
use crate::text::tsv;

/// Together these fit a message, and a select's 25 options.
const FAMILIES: usize = 4;
const MEMBERS: usize = 6;
const FAMILY_ROOM: usize = 400;

/// One page, with the path of the word that was picked, or else of its first.
pub fn page(id: Id, lesson: &Lesson, page: usize, picked: Option<usize>, locale: Locale) -> Screen {
    // A root with more forms than fit goes on under its name again.
    let parts: Vec<_> = lesson
        .families
        .iter()
        .flat_map(|family| family.members.chunks(MEMBERS).map(move |part| (family, part)))
        .collect();
    let pages = parts.len().div_ceil(FAMILIES);
    let note = if lesson.sealed { say!(locale, "rush-sealed") } else { String::new() };
    let page = page.min(pages.saturating_sub(1));
    let Some(parts) = parts.chunks(FAMILIES).nth(page) else {
        return Screen::of([say!(locale, "lesson-empty"), note]);
    };
    let members: Vec<_> = parts.iter().flat_map(|(_, members)| *members).collect();
    let traced = picked.and_then(|index| lesson.member(index)).unwrap_or(members[0]);

    let mut lines = vec![say!(locale, "lesson-title", page = page + 1, pages = pages)];
    lines.extend(parts.iter().map(|(whole, members)| family(whole, members, locale)));
    lines.extend([note, say!(locale, "lesson-path", word = escape(&traced.analysis.form))]);
    let select = |verb: LessonVerb, placeholder: String| {
        let option = |member: &&Member| {
            CreateSelectMenuOption::new(clip(&member.analysis.form, 100), member.index.to_string())
        };
        let options = CreateSelectMenuKind::String { options: members.iter().map(option).collect() };
        CreateActionRow::SelectMenu(
            CreateSelectMenu::new(verb.on(id).step(page), options).placeholder(placeholder),
        )
    };
    let rows = vec![
        select(LessonVerb::ShowPath, say!(locale, "select-trace")),
        select(LessonVerb::Save, say!(locale, "select-save")),
    ];
    let go_to = |label, to: Option<usize>, name| {
        button(label, LessonVerb::Page.on(id).step(to.unwrap_or(0)).with(name)).disabled(to.is_none())
    };
    Screen { rows, ..Screen::of(lines) }
        .figure(Figure::Grid { tiles: lesson.tiles.clone(), path: traced.path.clone() })
        .row([
            go_to(say!(locale, "button-previous"), page.checked_sub(1), "back"),
            go_to(say!(locale, "button-next"), Some(page + 1).filter(|&next| next < pages), "on"),
            primary(
                say!(locale, "button-save", word = clip(&traced.analysis.form, 30)),
                LessonVerb::Save.on(id).with(traced.index),
            ),
        ])
}

fn family(family: &Family, members: &[Member], locale: Locale) -> String {
    let first = &family.members[0].analysis;
    let url =
        family.link.as_deref().filter(|url| url.len() < 80 && first.definition.is_empty() || url.len() < 50);
    let heading =
        format!("**{}** {}", link(&clip(&first.root, 30), url), escape(&clip(&first.definition, 90)));
    let room = FAMILY_ROOM.saturating_sub(heading.chars().count()) / members.len();
    let member = |member: &Member| {
        let bonus = if member.rank == Rank::Obscure { say!(locale, "lesson-bonus") } else { String::new() };
        let line = format!(
            "{} {} {}{bonus}",
            if member.found { "✅" } else { "▫️" },
            escape(&member.analysis.form),
            member.points
        );
        let left = room.saturating_sub(line.chars().count() + 4);
        if left < 8 || member.analysis.features.is_empty() {
            line
        } else {
            format!("{line} · {}", escape(&clip(&member.analysis.features, left)))
        }
    };
    format!("{heading}\n{}", members.iter().map(member).collect::<Vec<_>>().join("\n"))
}

pub fn wordbox(saved: &[SavedWord], locale: Locale) -> Screen {
    let line = |saved: &SavedWord| {
        let stars = format!("{:☆<3}", "★".repeat(saved.mastery.min(3) as usize));
        format!(
            "{stars} **{}** `{}` {}",
            escape(&saved.analysis.form),
            saved.lexicon,
            escape(&clip(&meaning(saved), 60))
        )
    };
    let text = say!(locale, "wordbox", count = saved.len(), lines = fit(saved.iter().map(line), "\n", 1750));
    Screen::new(text).row([primary(say!(locale, "button-review"), AttemptVerb::Review.alone())])
}

/// A file for Anki's importer: front, back and tags.
pub fn export(saved: &[SavedWord], locale: Locale) -> Screen {
    let note = |saved: &SavedWord| {
        let back = Some(meaning(saved))
            .filter(|meaning| !meaning.is_empty())
            .unwrap_or_else(|| objective::clue(&saved.analysis));
        format!("{}\t{}\ttilesleuth {}\n", tsv::write(&saved.analysis.form), tsv::write(&back), saved.lexicon)
    };
    let notes: String = saved.iter().map(note).collect();
    let bytes =
        format!("{}#separator:tab\n#html:false\n#tags column:3\n{notes}", tsv::BYTE_ORDER_MARK).into();
    Screen {
        files: vec![File { name: "wordbox.txt".to_owned(), bytes }],
        ..Screen::new(say!(locale, "wordbox-exported"))
    }
}

fn meaning(SavedWord { analysis, .. }: &SavedWord) -> String {
    let root = if analysis.root == analysis.form { "" } else { &analysis.root };
    [analysis.definition.as_str(), root, &analysis.features]
        .into_iter()
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .join(" · ")
}
