//! A finished round's words, grouped by root, to learn from.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use super::analysis::Analysis;
use super::attempt::{Attempt, ObjectiveProgress};
use super::learning::Learner;
use super::lexicon::{Level, Rank};
use super::puzzle::{Puzzle, Tile, Word};

#[derive(Clone, Debug, Serialize)]
pub struct Lesson {
    pub lexicon: String,
    /// The lexicon's, or nothing.
    pub language: String,
    pub tiles: Vec<Tile>,
    pub checklist: Vec<ObjectiveProgress>,
    /// The places of the missed words that are most worth learning.
    pub to_learn: Vec<usize>,
    /// Whether others can still play the grid, so that only found words are listed.
    pub sealed: bool,
    /// By section, and the most useful first.
    pub families: Vec<Family>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub enum Section {
    /// The roots of which the player found a form.
    Found,
    Level(Level),
    Other,
}

#[derive(Clone, Debug, Serialize)]
pub struct Family {
    pub section: Section,
    pub link: Option<String>,
    /// Never empty. The commonest comes first.
    pub members: Vec<Member>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Member {
    /// Its place among the puzzle's words.
    pub index: usize,
    pub analysis: Analysis,
    pub rank: Rank,
    pub points: u32,
    pub found: bool,
    pub path: Vec<usize>,
}

impl Lesson {
    /// Lists obscure words only if they were found. A `sealed` grid lists only found words.
    pub fn new(puzzle: &Puzzle, attempt: &Attempt, sealed: bool, learner: &Learner) -> Self {
        let mut by_root = BTreeMap::<_, Vec<Member>>::new();
        for (index, word) in puzzle.words.iter().enumerate() {
            let find = attempt.found().iter().find(|find| find.text == word.text);
            if find.is_some() || !sealed && word.rank != Rank::Obscure {
                let analysis =
                    find.and_then(|find| puzzle.analysis_of(find)).unwrap_or(&word.analyses[0]).clone();
                let (points, path) = (word.points.total(), puzzle.grid.path(&word.text).unwrap_or_default());
                let family = by_root.entry(puzzle.root_key(&analysis)).or_default();
                family.push(Member { index, analysis, rank: word.rank, points, found: find.is_some(), path });
            }
        }
        let family = |mut members: Vec<Member>| {
            members.sort_by_key(|member| {
                (member.analysis.place(), member.analysis.old, member.rank, member.points)
            });
            let unfound = members[0].analysis.level().map_or(Section::Other, Section::Level);
            let section = if members.iter().any(|member| member.found) { Section::Found } else { unfound };
            Family { section, link: puzzle.link(&members[0].analysis), members }
        };
        let mut families: Vec<_> = by_root.into_values().map(family).collect();
        families.sort_by_key(|Family { section, members, .. }| {
            (
                *section,
                members[0].analysis.place(),
                members[0].rank,
                Reverse(members.iter().map(|member| member.points).max()),
            )
        });
        let place = |word: &Word| puzzle.words.partition_point(|other| other.text < word.text);
        Self {
            lexicon: puzzle.lexicon.clone(),
            language: puzzle.language.clone().unwrap_or_default(),
            tiles: puzzle.tiles(),
            checklist: attempt.checklist(puzzle, !sealed),
            to_learn: attempt.missed(puzzle, learner).into_iter().filter(|_| !sealed).map(place).collect(),
            sealed,
            families,
        }
    }

    pub fn member(&self, index: usize) -> Option<&Member> {
        self.families.iter().flat_map(|family| &family.members).find(|member| member.index == index)
    }
}
