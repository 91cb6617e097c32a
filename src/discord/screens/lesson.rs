//! A finished round's words: one page of what matters, and the rest by root behind a menu.

use crate::discord::delivery::markup::link;
use crate::discord::message::{OPTIONS, Screen, button, pages, primary};
use crate::discord::verbs::{ButtonVerb, LessonVerb};
use crate::locale::{Locale, say};
use crate::magicword::lesson::{Family, Lesson, Member, Section};
use crate::magicword::lexicon::Rank;
use crate::render::Figure;
use crate::store::Id;
use crate::wording::markup::escape;
use crate::wording::markup::{clip, fit, when};
use crate::wording::objectives::checklist;
use crate::wording::words::{Wording, joined};

/// A root with more forms goes on under its name again.
const FORMS_AT_ONCE: usize = 6;
const PAGE_CHARS: usize = 1500;
/// How many found words the first page lists, the least basic first.
const FOUND_AT_FIRST: usize = 8;
const FIRST_PAGE: &str = "first";

/// Some forms of one root, in words.
struct Block<'a> {
    text: String,
    members: &'a [Member],
}

struct Page<'a> {
    section: Section,
    blocks: Vec<Block<'a>>,
}

/// The first page, or a numbered one. Its picture traces the word that was picked, or else its first.
pub fn page(id: Id, lesson: &Lesson, number: Option<usize>, picked: Option<usize>, locale: Locale) -> Screen {
    let wording = Wording { locale, language: &lesson.language };
    let all = all_pages(lesson, wording);
    let number = number.zip(all.len().checked_sub(1)).map(|(number, last)| number.min(last));
    let (text, members) = match number {
        None => first_page(lesson, wording),
        Some(number) => {
            let Page { section, blocks } = &all[number];
            let title = say!(
                locale,
                "lesson-title",
                section = name(*section, locale),
                page = number + 1,
                pages = all.len()
            );
            let text =
                Screen::of([title].into_iter().chain(blocks.iter().map(|block| block.text.clone()))).text;
            (text, blocks.iter().flat_map(|block| block.members).collect())
        }
    };
    let note = when(lesson.sealed, say!(locale, "rush-sealed"));
    let Some(traced) = picked.and_then(|index| lesson.member(index)).or(members.first().copied()) else {
        return Screen::of([text, say!(locale, "lesson-empty"), note]);
    };

    let words = || members.iter().map(|member| (member.analysis.form.clone(), member.index.to_string()));
    let trace = number.map_or(LessonVerb::ShowPath.on(id).with(FIRST_PAGE), |number| {
        LessonVerb::ShowPath.on(id).step(number)
    });
    let go_to = |label, to: Option<usize>, name| {
        button(label, LessonVerb::Page.on(id).step(to.unwrap_or(0)).with(name)).disabled(to.is_none())
    };
    let turning = number.into_iter().flat_map(|number| {
        [
            go_to(say!(locale, "button-previous"), number.checked_sub(1), "back"),
            go_to(say!(locale, "button-next"), Some(number + 1).filter(|&next| next < all.len()), "on"),
        ]
    });
    let save = say!(locale, "button-save", word = clip(&traced.analysis.form, 30));
    Screen::of([text, note, say!(locale, "lesson-path", word = escape(&traced.analysis.form))])
        .figure(Figure::Grid { tiles: lesson.tiles.clone(), path: traced.path.clone() })
        .select(&say!(locale, "select-trace"), trace, words())
        .select(&say!(locale, "select-save"), LessonVerb::Save.on(id), words())
        .select(&say!(locale, "select-section"), LessonVerb::Section.on(id), menu(&all, locale))
        .row(turning.chain([primary(save, LessonVerb::Save.on(id).with(traced.index))]))
}

fn first_page<'a>(lesson: &'a Lesson, wording: Wording) -> (String, Vec<&'a Member>) {
    let locale = wording.locale;
    let missed: Vec<_> = lesson.to_learn.iter().filter_map(|&index| lesson.member(index)).collect();
    let found =
        lesson.families.iter().rev().filter_map(|family| family.members.iter().find(|member| member.found));
    let mut found: Vec<_> = found.collect();
    found.sort_by_key(|member| member.analysis.meaning.is_none());
    found.truncate(FOUND_AT_FIRST);
    let line = |member: &&Member| {
        format!("{} **{}**{}", mark(member), escape(&member.analysis.form), wording.about(&member.analysis))
    };
    let lists = |room: usize| {
        let missed = fit(missed.iter().map(line), "\n", room * 2 / 3);
        let found = fit(found.iter().map(line), "\n", room.saturating_sub(missed.chars().count()));
        joined(&[missed, found], "\n")
    };
    let objectives = checklist(&lesson.checklist, wording);
    let lists = lists(PAGE_CHARS.saturating_sub(objectives.chars().count()));
    (Screen::of([say!(locale, "lesson-first"), objectives, lists]).text, [missed, found].concat())
}

fn all_pages<'a>(lesson: &'a Lesson, wording: Wording) -> Vec<Page<'a>> {
    let mut all = Vec::new();
    for families in lesson.families.chunk_by(|a, b| a.section == b.section) {
        let blocks = families.iter().flat_map(|family| {
            family
                .members
                .chunks(FORMS_AT_ONCE)
                .map(move |members| Block { text: block(family, members, wording), members })
        });
        // Counting each word as its share of a page also keeps a page's words within a select.
        let size = |block: &Block| block.text.chars().count().max(block.members.len() * PAGE_CHARS / OPTIONS);
        all.extend(
            pages(blocks, size, PAGE_CHARS)
                .into_iter()
                .map(|blocks| Page { section: families[0].section, blocks }),
        );
    }
    all
}

fn block(family: &Family, members: &[Member], wording: Wording) -> String {
    let first = &family.members[0].analysis;
    let url = family.link.as_deref().filter(|url| url.len() < 150);
    let heading =
        joined(&[format!("**{}**", link(&wording.root(first), url)), wording.meaning(first)], " · ");
    let line = |member: &Member| {
        let bonus = when(member.rank == Rank::Obscure, say!(wording.locale, "lesson-bonus"));
        let word = format!("{} {} {}{bonus}", mark(member), escape(&member.analysis.form), member.points);
        joined(&[word, escape(&wording.features(&member.analysis.features))], " · ")
    };
    Screen::of([heading].into_iter().chain(members.iter().map(line))).text
}

/// The first page, and each section's.
fn menu(all: &[Page], locale: Locale) -> Vec<(String, String)> {
    let starts =
        (0..all.len()).filter(|&number| number == 0 || all[number - 1].section != all[number].section);
    let sections = starts.map(|number| (name(all[number].section, locale), number.to_string()));
    [(say!(locale, "lesson-section-first"), FIRST_PAGE.to_owned())].into_iter().chain(sections).collect()
}

fn name(section: Section, locale: Locale) -> String {
    match section {
        Section::Found => say!(locale, "lesson-section-found"),
        Section::Level(level) => say!(locale, "lesson-section-level", level = <&str>::from(level)),
        Section::Other => say!(locale, "lesson-section-other"),
    }
}

fn mark(member: &Member) -> &'static str {
    if member.found { "✅" } else { "▫️" }
}
