//! The paper's audit (section 5.2): a sample of assertions, and what its raters made of it.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use rand::{Rng, RngExt};
use strum::VariantArray;

use super::assertions::Weight;
use super::export::ASSERTIONS;
use crate::finditout::question::Relation;
use crate::text::excerpt;
use crate::text::records::{Record, under_header};

const PER_RELATION: usize = 10;

/// A uniform random sample of ten valid assertions of each relation.
pub struct Sample<T>(BTreeMap<Relation, (usize, Vec<T>)>);

impl<T> Default for Sample<T> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<T> Sample<T> {
    pub fn offer(&mut self, relation: Relation, row: impl FnOnce() -> T, rng: &mut impl Rng) {
        let (seen, kept) = self.0.entry(relation).or_default();
        *seen += 1;
        if kept.len() < PER_RELATION {
            kept.push(row());
        } else if let Some(place) = kept.get_mut(rng.random_range(0..*seen)) {
            *place = row();
        }
    }

    pub fn rows(self) -> impl Iterator<Item = T> {
        self.0.into_values().flat_map(|(_, kept)| kept)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
enum Rating {
    Correct,
    Debatable,
    Incorrect,
}

/// An assertion, with what each rater said.
pub struct Rated {
    relation: Relation,
    weight: Weight,
    ratings: BTreeMap<String, Rating>,
}

/// The figures of some assertions.
#[derive(Debug, PartialEq)]
pub struct Accuracy {
    pub by: &'static str,
    pub group: &'static str,
    pub rated: usize,
    /// Those that most of their raters called so. The rest are debatable.
    pub correct: usize,
    pub incorrect: usize,
    /// Wilson's, at 95%.
    pub interval: [f64; 2],
    /// The share of pairs of raters who agree, and Fleiss's kappa. Both need an assertion with two raters.
    pub agreement: Option<f64>,
    pub kappa: Option<f64>,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Fault {
    #[error("a header must name the columns, with relation and weight among them")]
    Header,
    #[error(
        "nothing in it is rated; add a column for each rater, with 1 for correct, 0 for incorrect or ? for debatable"
    )]
    Unrated,
    #[error("line {line}: “{text}” is no {what}")]
    Unknown { line: usize, text: String, what: &'static str },
    #[error("line {line}: “{text}” under “{column}” is no rating; write {wanted}, or name the column “note”")]
    Rating { line: usize, text: String, column: String, wanted: &'static str },
    #[error("line {line}: “{rater}” has rated this assertion differently before")]
    Twice { line: usize, rater: String },
}

/// Each column that a sample lacks is a rater's. With a column `rater`, each rater has rows of their own instead.
pub fn read(table: &[Record]) -> Result<Vec<Rated>, Fault> {
    let (header, rows) = under_header(table, "relation").ok_or(Fault::Header)?;
    let (Some(relation), Some(weight)) = (header.column("relation"), header.column("weight")) else {
        return Err(Fault::Header);
    };
    let (own, rater): (Vec<_>, _) =
        (ASSERTIONS.iter().filter_map(|name| header.column(name)).collect(), header.column("rater"));
    let is_rating = |&column: &usize| {
        let name = header.cell(column).to_lowercase();
        let is_note =
            name.is_empty() || ["note", "comment", "remark"].iter().any(|note| name.starts_with(note));
        !is_note && !own.contains(&column) && Some(column) != rater
    };
    let (columns, mut all): (Vec<_>, _) =
        ((0..header.cells.len()).filter(is_rating).collect(), IndexMap::new());
    for row in rows {
        let (line, key) = (row.line, own.iter().map(|&column| row.cell(column)).collect::<Vec<_>>());
        let unknown = |column, what| Fault::Unknown { line, text: excerpt(row.cell(column)), what };
        let rated = all.entry((key, rater.is_none().then_some(line))).or_insert(Rated {
            relation: row.cell(relation).parse().map_err(|_| unknown(relation, "relation"))?,
            weight: row.cell(weight).parse().map_err(|_| unknown(weight, "weight"))?,
            ratings: BTreeMap::new(),
        });
        for &column in &columns {
            let Some(rating) = rating(header.cell(column), row, column)? else { continue };
            let rater = rater.map_or("", |rater| row.cell(rater));
            if rated
                .ratings
                .insert(format!("{column} {rater}"), rating)
                .is_some_and(|earlier| earlier != rating)
            {
                return Err(Fault::Twice { line, rater: excerpt(rater) });
            }
        }
    }
    let rated: Vec<_> = all.into_values().filter(|one| !one.ratings.is_empty()).collect();
    if rated.is_empty() { Err(Fault::Unrated) } else { Ok(rated) }
}

/// A column named `incorrect` is read as the paper's, in which a blank means correct.
fn rating(name: &str, row: &Record, column: usize) -> Result<Option<Rating>, Fault> {
    let (marks_faults, text) = (name.to_lowercase().starts_with("incorrect"), row.cell(column));
    let wanted = if marks_faults { "X, / or nothing" } else { "1, 0, ? or nothing" };
    Ok(Some(match (text.to_lowercase().trim_end_matches(".0"), marks_faults) {
        ("" | "na", false) => return Ok(None),
        ("", true) | ("1" | "y" | "yes" | "true" | "correct" | "right", false) => Rating::Correct,
        ("?" | "/" | "debatable", _) => Rating::Debatable,
        // A cross is a tick to some, so it counts only where the column says what it means.
        ("x", true) | ("0" | "-1" | "n" | "no" | "false" | "incorrect" | "wrong", false) => Rating::Incorrect,
        _ => {
            return Err(Fault::Rating { line: row.line, text: excerpt(text), column: excerpt(name), wanted });
        }
    }))
}

/// Of all, and then of each relation and each weight that was rated.
pub fn accuracies(all: &[Rated]) -> Vec<Accuracy> {
    let those = |holds: &dyn Fn(&Rated) -> bool| all.iter().filter(|one| holds(one)).collect::<Vec<_>>();
    let relations =
        Relation::VARIANTS.iter().map(|&it| ("relation", it.into(), those(&|one| one.relation == it)));
    let weights = Weight::VARIANTS.iter().map(|&it| ("weight", it.into(), those(&|one| one.weight == it)));
    let groups = [("all", "all", those(&|_| true))].into_iter().chain(relations).chain(weights);
    groups.filter(|(.., some)| !some.is_empty()).map(|(by, group, some)| accuracy(by, group, &some)).collect()
}

fn accuracy(by: &'static str, group: &'static str, some: &[&Rated]) -> Accuracy {
    let judged = |rating| some.iter().filter(|one| 2 * one.votes(rating) > one.ratings.len()).count();
    let shared: Vec<_> = some.iter().filter(|one| one.ratings.len() > 1).collect();
    let mean = |share: &dyn Fn(&Rated) -> f64| {
        shared.iter().map(|one| share(one)).sum::<f64>() / shared.len() as f64
    };
    let pairs = |raters: usize| (raters * raters.saturating_sub(1)) as f64;
    let agreement = mean(&|one| {
        Rating::VARIANTS.iter().map(|&it| pairs(one.votes(it))).sum::<f64>() / pairs(one.ratings.len())
    });
    let share = |rating| mean(&|one| one.votes(rating) as f64 / one.ratings.len() as f64);
    let chance: f64 = Rating::VARIANTS.iter().map(|&rating| share(rating).powi(2)).sum();
    let [agreement, kappa] =
        [agreement, (agreement - chance) / (1.0 - chance)].map(|it| it.is_finite().then_some(it));
    let (rated, correct, incorrect) = (some.len(), judged(Rating::Correct), judged(Rating::Incorrect));
    Accuracy { by, group, rated, correct, incorrect, interval: wilson(correct, rated), agreement, kappa }
}

impl Rated {
    fn votes(&self, rating: Rating) -> usize {
        self.ratings.values().filter(|&&given| given == rating).count()
    }
}

fn wilson(hits: usize, trials: usize) -> [f64; 2] {
    const Z: f64 = 1.959_964;
    let (hits, trials) = (hits as f64, trials as f64);
    let spread = Z * (hits * (trials - hits) / trials + Z * Z / 4.0).sqrt();
    [-spread, spread].map(|spread| ((hits + Z * Z / 2.0 + spread) / (trials + Z * Z)).clamp(0.0, 1.0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::records::records;

    fn audit(text: &str) -> Result<Vec<Accuracy>, Fault> {
        read(&records(text).collect::<Result<Vec<_>, _>>().unwrap()).map(|rated| accuracies(&rated))
    }

    #[test]
    fn the_paper_s_own_audit_gives_90_percent() {
        let rows =
            [("", 72), ("/", 4), ("X", 4)].map(|(mark, count)| format!("IsA\tM\t{mark}\n").repeat(count));
        let all = audit(&format!("Relation\tWeight\tIncorrect\n{}", rows.concat())).unwrap().remove(0);
        assert_eq!((all.rated, all.correct, all.incorrect, all.kappa), (80, 72, 4, None));
        assert_eq!(all.interval.map(|end| format!("{end:.3}")), ["0.815", "0.948"]);
    }

    #[test]
    fn raters_are_read_from_columns_or_from_rows() {
        let wide = audit("object,relation,weight,ann,bo,notes\na,IsA,M,1,yes,fine\nb,IsA,L,0,0\nc,HasA,M,1,0\nd,HasA,M,1,1\ne,HasA,M").unwrap();
        let long = "object,relation,weight,rater,rating\na,IsA,M,ann,1\nb,IsA,L,ann,0\nc,HasA,M,ann,1\nd,HasA,M,ann,1\n\
            a,IsA,M,bo,1\nb,IsA,L,bo,0\nc,HasA,M,bo,0\nd,HasA,M,bo,1";
        assert_eq!(audit(long).unwrap(), wide);
        assert_eq!(
            wide.iter().map(|one| (one.group, one.correct)).collect::<Vec<_>>(),
            [("all", 2), ("IsA", 1), ("HasA", 1), ("M", 2), ("L", 0)]
        );
        // Chance gives (5/8)² + (3/8)².
        assert_eq!(wide[0].agreement, Some(0.75));
        assert!((wide[0].kappa.unwrap() - 7.0 / 15.0).abs() < 1e-12);
        assert!(matches!(audit("relation,weight,ann\nIsA,M,x"), Err(Fault::Rating { line: 2, .. })));
        assert_eq!(audit("relation,weight\nIsA,M"), Err(Fault::Unrated));
    }
}
