//! From a questionnaire's answers to its subscales' scores.

use indexmap::IndexMap;

use super::questionnaire::Questionnaire;
use super::statistics::{alpha, mean, variance};
use crate::text::excerpt;
use crate::text::records::{Record, under_header};

/// One respondent's answer to each item, from 1.
pub type Answers = Vec<Option<usize>>;

pub struct Score<'a> {
    /// `None` for all items together.
    pub subscale: Option<&'a str>,
    pub mean: Option<f64>,
    pub alpha: Option<f64>,
    pub deviation: Option<f64>,
    pub respondents: usize,
    pub items: usize,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Fault {
    #[error("a header must name the columns participant, item and answer")]
    Header,
    #[error("it has no answers")]
    Empty,
    #[error("line {line} names no participant")]
    Participant { line: usize },
    #[error("line {line}: the questionnaire has no item “{item}”; name another with --study")]
    Item { line: usize, item: String },
    #[error("line {line}: “{answer}” is not a whole number from 1 to {most}")]
    Answer { line: usize, answer: String, most: usize },
    #[error("line {line}: “{participant}” has answered {item} differently before")]
    Twice { line: usize, participant: String, item: String },
}

/// Each subscale's, and then that of all items. A mean is over respondents, each with the mean of what they answered.
/// Alpha takes only those who answered all of its items.
pub fn score<'a>(questionnaire: &'a Questionnaire, respondents: &[&Answers]) -> Vec<Score<'a>> {
    let of = |subscale: Option<&'a str>| {
        let items = questionnaire.items.iter().enumerate();
        let items: Vec<_> = items.filter(|(_, item)| subscale.is_none_or(|it| it == item.subscale)).collect();
        let scored = |answers: &&Answers| -> Vec<_> {
            items
                .iter()
                .filter_map(|&(at, item)| Some(questionnaire.score(item, answers[at]?) as f64))
                .collect()
        };
        let mut rows: Vec<_> = respondents.iter().map(scored).collect();
        let means: Vec<_> = rows.iter().filter_map(|row| mean(row)).collect();
        rows.retain(|row| row.len() == items.len());
        let (deviation, respondents) = (variance(&means).map(f64::sqrt), means.len());
        Score {
            subscale,
            mean: mean(&means),
            alpha: alpha(&rows),
            deviation,
            respondents,
            items: items.len(),
        }
    };
    questionnaire.subscales().into_iter().map(Some).chain([None]).map(of).collect()
}

/// Reads a table with a row for each answer. One that is blank or `NA` was not given.
pub fn read(table: &[Record], questionnaire: &Questionnaire) -> Result<Vec<Answers>, Fault> {
    let (header, rows) = under_header(table, "participant").ok_or(Fault::Header)?;
    let column = |name| header.column(name).ok_or(Fault::Header);
    let columns = [column("participant")?, column("item")?, column("answer")?];
    let (items, most, mut all) = (&questionnaire.items, questionnaire.scale.len(), IndexMap::new());
    for row in rows {
        let (line, [participant, item, answer]) = (row.line, columns.map(|column| row.cell(column)));
        if ["", "na", "n/a", "nan"].contains(&answer.to_lowercase().as_str()) {
            continue;
        }
        if participant.is_empty() {
            return Err(Fault::Participant { line });
        }
        let place = items.iter().position(|known| known.id.eq_ignore_ascii_case(item));
        let place = place.ok_or_else(|| Fault::Item { line, item: excerpt(item) })?;
        let number = answer
            .parse::<f64>()
            .ok()
            .filter(|it| it.fract() == 0.0 && (1.0..=most as f64).contains(it))
            .map(|it| it as usize);
        let number = number.ok_or_else(|| Fault::Answer { line, answer: excerpt(answer), most })?;
        let answers: &mut Answers = all.entry(participant).or_insert_with(|| vec![None; items.len()]);
        if answers[place].replace(number).is_some_and(|earlier| earlier != number) {
            return Err(Fault::Twice { line, participant: excerpt(participant), item: item.to_owned() });
        }
    }
    if all.is_empty() { Err(Fault::Empty) } else { Ok(all.into_values().collect()) }
}
