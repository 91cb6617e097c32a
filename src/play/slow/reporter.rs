//! Tells a front that a request has become slow, and how far it is.

use serde::Serialize;
use tokio::sync::watch;

tokio::task_local! {
    static CURRENT: Reporter;
}

/// How far slow work is. The `progress-` messages put these in words.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, strum::VariantNames)]
#[serde(tag = "id", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Step {
    Waiting,
    Rows { rows: usize },
    Pictures { done: usize, all: usize },
    Words { done: usize, all: usize },
}

#[derive(Clone, Copy, Default)]
struct State {
    is_slow: bool,
    step: Option<Step>,
}

/// It goes with the request's task, since any use case may come to wait for a lexicon.
#[derive(Clone, Default)]
pub struct Reporter(watch::Sender<State>);

impl Reporter {
    /// That of the work under way. Work that nobody follows gets one that nobody reads.
    pub fn current() -> Self {
        CURRENT.try_with(Self::clone).unwrap_or_default()
    }

    /// Runs work that reports here.
    pub fn follow<F: Future>(self, work: F) -> impl Future<Output = F::Output> {
        CURRENT.scope(self, work)
    }

    /// Ends once the work waits for something slow. It should then hold nothing that others' moves need.
    pub async fn became_slow(&self) {
        _ = self.0.subscribe().wait_for(|state| state.is_slow).await;
    }

    pub fn last_step(&self) -> Option<Step> {
        self.0.borrow().step
    }

    /// Says that the work is slow, and how far it is if that is worth showing.
    pub(in crate::play) fn report(&self, step: Option<Step>) {
        self.0.send_modify(|state| *state = State { is_slow: true, step: step.or(state.step) });
    }
}
