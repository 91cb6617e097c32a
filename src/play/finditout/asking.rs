//! A look at a question before it is sent.

use std::sync::Arc;
use std::time::Duration;

use super::Target;
use crate::finditout::game::Move;
use crate::finditout::question::{Question, Relation, is_small};
use crate::magicword::lexicon::Lexicon;
use crate::play::{Caller, Play, Result, blocking, in_time};

/// A move waits no longer than this for a lexicon, and then goes without a spelling check.
const PATIENCE: Duration = Duration::from_millis(900);

#[derive(Clone, Debug, PartialEq)]
pub struct Proofread {
    pub question: Question,
    /// The first word that the language's lexicon lacks.
    pub unknown: Option<String>,
    /// Targets with another word in its place.
    pub suggestions: Vec<String>,
}

impl Play {
    /// The question that some words would make. Nothing changes.
    pub async fn proofread(
        self: &Arc<Self>,
        caller: Caller,
        target: Target,
        relation: Relation,
        typed: &str,
    ) -> Result<Proofread> {
        let (found, side) = self.find(caller, target).await?;
        found.game.check(side, target.turn(), &Move::Ask { relation, target: String::new() })?;
        let question = found.game.question(relation, typed)?;
        let plain = Proofread { question, unknown: None, suggestions: Vec::new() };
        if found.game.is_solo() {
            return Ok(plain);
        }
        let (play, draft) = (self.clone(), plain.clone());
        let check = async move {
            let Some(lexicon) = play.dictionary(&found.game.language).await? else { return Ok(draft) };
            blocking(move || {
                let mut checked = spell(draft, &lexicon, &found.game.language);
                checked.suggestions.retain(|target| found.game.question(relation, target).is_ok());
                checked
            })
            .await
        };
        Ok(in_time(PATIENCE, check).await.unwrap_or(plain))
    }
}

fn spell(draft: Proofread, lexicon: &Lexicon, language: &str) -> Proofread {
    let target = &draft.question.target;
    let is_unknown = |word: &&str| {
        word.chars().count() > 2
            && word.chars().all(char::is_alphabetic)
            && !is_small(word, language)
            && lexicon.find(word).is_none()
    };
    let Some(word) = target.split([' ', '-', '\'']).find(is_unknown) else { return draft };
    let suggestions = lexicon.near(word).iter().map(|near| target.replacen(word, near, 1)).collect();
    Proofread { unknown: Some(word.to_owned()), suggestions, question: draft.question.clone() }
}
