//! Spreads a set's tasks over grids.

use crate::magicword::authoring::{Fault, GridBuilder, Task};
use crate::magicword::generator;
use crate::magicword::lexicon::Unplayable;
use crate::play::library::OpenLexicon;
use crate::play::slow::{Reporter, Step};
use crate::play::{Refusal, Result};
use crate::store::grids::NewPuzzle;
use crate::store::sets::Page;

const MAX_TASKS: usize = 300;

/// A change to a set. A task replaces any with its label.
pub enum SetChange {
    Add(Vec<Task>),
    Remove(String),
}

/// A task that could not be placed.
pub struct LeftOutTask {
    /// Its place among those that were to be added.
    pub place: usize,
    pub fault: Fault,
}

pub struct Rebuilt {
    pub pages: Vec<Page>,
    /// The grids of the pages that changed.
    pub grids: Vec<NewPuzzle>,
    pub left_out: Vec<LeftOutTask>,
}

pub fn rebuild(open: &OpenLexicon, old: &[Page], change: SetChange, reporter: &Reporter) -> Result<Rebuilt> {
    let (mut builder, rng, mut left_out) =
        (GridBuilder::new(&open.name, &open.lexicon), &mut rand::rng(), Vec::new());
    let mut groups: Vec<_> = old.iter().map(|page| page.tasks.clone()).collect();
    let same = |task: &Task, label: &str| {
        open.lexicon.folding.fold(task.label()) == open.lexicon.folding.fold(label)
    };
    match change {
        SetChange::Remove(label) if !groups.iter().flatten().any(|task| same(task, &label)) => {
            return Err(Refusal::NoSuchTask.into());
        }
        SetChange::Remove(label) => {
            for group in &mut groups {
                group.retain(|task| !same(task, &label));
            }
        }
        SetChange::Add(tasks) => {
            let mut added: Vec<Task> = Vec::new();
            for (place, task) in tasks.into_iter().enumerate() {
                if matches!(&task, Task::Word { clue, .. } if open.lexicon.blocks(clue)) {
                    left_out.push(LeftOutTask { place, fault: Fault::Unplayable(Unplayable::Blocked) });
                    continue;
                }
                if added.iter().any(|other| same(other, task.label())) {
                    left_out.push(LeftOutTask { place, fault: Fault::Duplicate });
                    continue;
                }
                added.push(task.clone());
                let mut changed = groups.clone();
                for group in &mut changed {
                    group.retain(|other| {
                        std::mem::discriminant(other) != std::mem::discriminant(&task)
                            || !same(other, task.label())
                    });
                }
                match builder.place(&mut changed, task, rng) {
                    Ok(()) => groups = changed,
                    Err(fault) => left_out.push(LeftOutTask { place, fault }),
                }
            }
        }
    }
    let all = groups.iter().flatten().count();
    if all > MAX_TASKS {
        return Err(Refusal::TooManyTasks { most: MAX_TASKS }.into());
    }
    let (mut pages, mut grids) = (Vec::new(), Vec::new());
    groups.reverse();
    while let Some(mut tasks) = groups.pop() {
        let done = all - groups.iter().flatten().count() - tasks.len();
        reporter.report(Some(Step::Words { done, all }));
        if let Some(page) = old.iter().find(|page| page.tasks == tasks) {
            pages.push(page.clone());
        } else if let Some(puzzle) = (!tasks.is_empty()).then(|| builder.build(&tasks, rng)).flatten() {
            let grid = NewPuzzle::new(super::picture_clues::add(puzzle));
            pages.push(Page { grid: grid.id, tasks });
            grids.push(grid);
        } else if tasks.len() > 1 {
            // The search is random, so tasks that fitted once may not fit again. Half of them will.
            groups.extend([tasks.split_off(tasks.len() / 2), tasks]);
        } else if let Some(task) = tasks.first() {
            return Err(generator::Error::Clash(vec![task.label().to_owned()]).into());
        }
    }
    Ok(Rebuilt { pages, grids, left_out })
}
