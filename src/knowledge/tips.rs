//! Suggests questions whose facts need a second opinion.

use std::cmp::Reverse;

use crate::finditout::question::Question;

const MAX_TIPS: usize = 8;

/// Picks the questions that would confirm the most of a board's likely facts.
/// A question with no Yes among them is left out, since it would not help its asker.
pub fn choose(mut unsettled: Vec<(Question, bool)>) -> Vec<Question> {
    unsettled.sort_by(|(a, _), (b, _)| (a.relation, &a.target).cmp(&(b.relation, &b.target)));
    let mut topics: Vec<_> =
        unsettled.chunk_by(|a, b| a.0 == b.0).filter(|facts| facts.iter().any(|fact| fact.1)).collect();
    topics.sort_by_key(|facts| Reverse(facts.len()));
    topics.iter().take(MAX_TIPS).map(|facts| facts[0].0.clone()).collect()
}
