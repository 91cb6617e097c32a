//! Spreads a set's tasks over grids.

use std::mem::discriminant;
use std::result::Result as StdResult;

use crate::magicword::authoring::{Fault, GridBuilder, Task};
use crate::magicword::generator;
use crate::magicword::lexicon::{Lexicon, Unplayable};
use crate::play::library::OpenLexicon;
use crate::play::slow::{Reporter, Step};
use crate::play::{Refusal, Result};
use crate::store::grids::NewPuzzle;
use crate::store::sets::Page;
use crate::text::punctuation;

const MAX_TASKS: usize = 300;

/// A change to a set. A task replaces any of its kind with its label.
pub enum SetChange {
    Add(Vec<Task>),
    /// Goes back to the tasks that each grid had before, and adds to those.
    AddAnew {
        earlier: Vec<Vec<Task>>,
        tasks: Vec<Task>,
    },
    Remove(String),
}

/// A task that could not be placed.
pub struct LeftOutTask {
    /// Its place among those that were to be added.
    pub place: usize,
    pub fault: Fault,
}

/// What adding some tasks did not do as asked, or undid.
#[derive(Default)]
pub struct Losses {
    pub left_out: Vec<LeftOutTask>,
    /// The tasks that made way for others.
    pub replaced: Vec<Task>,
}

pub struct Rebuilt {
    pub pages: Vec<Page>,
    /// The grids of the pages that changed.
    pub grids: Vec<NewPuzzle>,
    pub losses: Losses,
}

/// Passes each task that may join a set to `place`, and returns those that cannot.
pub fn check(
    tasks: &[Task],
    lexicon: &Lexicon,
    mut place: impl FnMut(&Task) -> StdResult<(), Fault>,
) -> Vec<LeftOutTask> {
    let check = |(index, task): (usize, &Task)| {
        let fault = match task {
            Task::Word { clue, .. } if lexicon.blocks(clue) => Fault::Unplayable(Unplayable::Blocked),
            _ if tasks[..index].iter().any(|other| other.is_named(task.label(), lexicon)) => Fault::Duplicate,
            _ => place(task).err()?,
        };
        Some(LeftOutTask { place: index, fault })
    };
    tasks.iter().enumerate().filter_map(check).collect()
}

fn add(groups: &mut Vec<Vec<Task>>, tasks: &[Task], builder: &GridBuilder, lexicon: &Lexicon) -> Losses {
    let mut replaced = Vec::new();
    let left_out = check(tasks, lexicon, |task| {
        if groups.iter().flatten().any(|old| old == task) {
            return Ok(());
        }
        let is_replaced =
            |old: &mut Task| discriminant(old) == discriminant(task) && old.is_named(task.label(), lexicon);
        let mut changed = groups.clone();
        let old: Vec<_> = changed.iter_mut().flat_map(|group| group.extract_if(.., is_replaced)).collect();
        builder.place(&mut changed, task.clone(), &mut rand::rng())?;
        *groups = changed;
        replaced.extend(old);
        Ok(())
    });
    Losses { left_out, replaced }
}

/// Accents are optional in the label, unless they tell two tasks apart.
fn remove(groups: &mut [Vec<Task>], typed: &str, lexicon: &Lexicon) -> Result<()> {
    let fold = |label| lexicon.folding.fold(punctuation::trim(label));
    let alike: Vec<_> = groups.iter().flatten().filter(|task| fold(task.label()) == fold(typed)).collect();
    let named = alike.iter().find(|task| task.is_named(punctuation::trim(typed), lexicon));
    let only = alike.first().filter(|first| alike.iter().all(|task| task.label() == first.label()));
    let label = named.or(only).ok_or(Refusal::NoSuchTask)?.label().to_owned();
    for group in groups {
        group.retain(|task| task.label() != label);
    }
    Ok(())
}

pub fn rebuild(open: &OpenLexicon, old: &[Page], change: SetChange, reporter: &Reporter) -> Result<Rebuilt> {
    let (mut builder, rng) = (GridBuilder::new(&open.name, &open.lexicon), &mut rand::rng());
    let mut groups: Vec<_> = old.iter().map(|page| page.tasks.clone()).collect();
    let losses = match change {
        SetChange::Add(tasks) => add(&mut groups, &tasks, &builder, &open.lexicon),
        SetChange::AddAnew { earlier, tasks } => {
            groups = earlier;
            add(&mut groups, &tasks, &builder, &open.lexicon)
        }
        SetChange::Remove(label) => remove(&mut groups, &label, &open.lexicon).map(|()| Losses::default())?,
    };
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
    Ok(Rebuilt { pages, grids, losses })
}
