//! Leads play to what is unsettled.

use std::cmp::Reverse;

use crate::finditout::question::Question;

const KEPT: usize = 8;

/// From a board's likely facts, each a question and its result: the questions that would settle most.
/// One that holds for no card would be no use to its asker.
pub fn tips(mut unsettled: Vec<(Question, bool)>) -> Vec<Question> {
    unsettled.sort_by(|(a, _), (b, _)| (a.relation, &a.target).cmp(&(b.relation, &b.target)));
    let mut topics: Vec<_> =
        unsettled.chunk_by(|a, b| a.0 == b.0).filter(|facts| facts.iter().any(|fact| fact.1)).collect();
    topics.sort_by_key(|facts| Reverse(facts.len()));
    topics.iter().take(KEPT).map(|facts| facts[0].0.clone()).collect()
}
