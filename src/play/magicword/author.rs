//! Writing and publishing sets of conquer grids.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::magicword::authoring::{Fault, Task, Workshop};
use crate::magicword::puzzle::Puzzle;
use crate::play::library::{self, Open};
use crate::play::{Caller, Play, Refusal, Result, blocking};
use crate::store::magicword::Packed;
use crate::store::sets::{Page, Set};
use crate::store::{Id, ServerId};

const MAX_TASKS: usize = 300;
const MAX_SETS: usize = 25;

/// A change to a set. A task replaces any with its label.
pub enum Change {
    Add(Vec<Task>),
    Remove(String),
}

/// One grid of a set, as its author sees it.
pub struct Proof {
    pub set: Set,
    /// From 1.
    pub page: usize,
    pub puzzle: Option<Arc<Puzzle>>,
}

pub struct Edited {
    pub proof: Proof,
    /// The tasks that were left out, by their place in the change.
    pub faults: Vec<(usize, Fault)>,
}

impl Play {
    /// Changes a set, or starts one. Only the grids whose tasks change are built anew, and contests keep the old.
    pub async fn edit_set(
        &self,
        caller: Caller,
        name: &str,
        lexicon: Option<&str>,
        change: Change,
    ) -> Result<Edited> {
        let (server, author) = (caller.venue.server, self.store.player(caller.user).await?.id);
        let old = self.find_set(server, name).await?;
        let open = match &old {
            Some(set) if set.author != author => return Err(Refusal::NotYourSet.into()),
            Some(set)
                if lexicon.is_some_and(|named| library::name(named).ok().as_ref() != Some(&set.lexicon)) =>
            {
                return Err(Refusal::OtherLexicon { lexicon: set.lexicon.clone() }.into());
            }
            Some(set) => self.open_lexicon(server, &set.lexicon).await?,
            None if matches!(change, Change::Remove(_)) => return Err(Refusal::unknown_set(name).into()),
            None if self.sets(caller).await?.iter().filter(|set| set.author == author).count()
                >= MAX_SETS =>
            {
                return Err(Refusal::TooManySets { most: MAX_SETS }.into());
            }
            None => self.lexicon_at(caller.venue, lexicon).await?,
        };
        let name = library::name(name)?;
        let new = || Set {
            id: Id::random(),
            name,
            author,
            lexicon: open.name.clone(),
            published: false,
            pages: Vec::new(),
            version: 0,
        };
        let mut set = old.unwrap_or_else(new);
        let pages = std::mem::take(&mut set.pages);
        let Rebuilt { pages, grids, faults } = blocking(move || rebuild(&open, &pages, change)).await??;
        let page = pages
            .iter()
            .position(|page| grids.iter().any(|packed| packed.id == page.grid))
            .map_or(1, |index| index + 1);
        set.pages = pages;

        let (mut db, _) = self.begin(caller).await?;
        for packed in &grids {
            db.add_grid(server, packed, Some(author), self.clock.now()).await?;
        }
        if (set.version > 0 || !set.pages.is_empty()) && !db.save_set(server, &set, self.clock.now()).await? {
            return Err(Refusal::SetChanged.into());
        }
        db.commit().await?;
        Ok(Edited { proof: self.proof(set, page).await?, faults })
    }

    /// One grid of the caller's own set, or for a moderator of one that is not published yet.
    pub async fn show_set(&self, caller: Caller, name: &str, page: usize, moderator: bool) -> Result<Proof> {
        let vetting =
            moderator && self.find_set(caller.venue.server, name).await?.is_some_and(|set| !set.published);
        self.proof(self.own_set(caller, name, vetting).await?, page).await
    }

    /// The sets that the caller may play: the published ones, and their own.
    pub async fn sets(&self, caller: Caller) -> Result<Vec<Set>> {
        let player = self.store.player(caller.user).await?;
        let sets = self.store.read().await?.sets(caller.venue.server, None).await?;
        Ok(sets.into_iter().filter(|set| set.published || set.author == player.id).collect())
    }

    /// For a moderator, whoever wrote the set.
    pub async fn publish_set(&self, caller: Caller, name: &str, published: bool) -> Result<()> {
        let set = Set { published, ..self.own_set(caller, name, true).await? };
        let (mut db, _) = self.begin(caller).await?;
        db.save_set(caller.venue.server, &set, self.clock.now())
            .await?
            .then_some(())
            .ok_or(Refusal::SetChanged)?;
        self.commit(db).await
    }

    pub async fn delete_set(&self, caller: Caller, name: &str, moderator: bool) -> Result<()> {
        let set = self.own_set(caller, name, moderator).await?;
        let (mut db, _) = self.begin(caller).await?;
        db.delete_set(set.id).await?;
        self.commit(db).await
    }

    async fn own_set(&self, caller: Caller, name: &str, moderator: bool) -> Result<Set> {
        let set =
            self.find_set(caller.venue.server, name).await?.ok_or_else(|| Refusal::unknown_set(name))?;
        if moderator || set.author == self.store.player(caller.user).await?.id {
            Ok(set)
        } else {
            Err(Refusal::NotYourSet.into())
        }
    }

    pub(super) async fn find_set(&self, server: ServerId, name: &str) -> Result<Option<Set>> {
        Ok(self.store.read().await?.sets(server, Some(&library::name(name)?)).await?.pop())
    }

    async fn proof(&self, set: Set, page: usize) -> Result<Proof> {
        let page = page.clamp(1, set.pages.len().max(1));
        let puzzle = match set.pages.get(page - 1) {
            Some(found) => Some(self.puzzle(&mut self.store.read().await?, found.grid).await?),
            None => None,
        };
        Ok(Proof { set, page, puzzle })
    }

    /// Words of a lexicon that start as typed, the commonest first.
    pub async fn complete_word(
        &self,
        caller: Caller,
        set: &str,
        lexicon: Option<&str>,
        typed: &str,
    ) -> Result<Vec<String>> {
        let open = self.lexicon_of(caller, set, lexicon).await?;
        let start = open.lexicon.alphabet.encode(&open.lexicon.spelling.fold(typed.trim()));
        blocking(move || {
            let lexicon = &open.lexicon;
            let mut words: Vec<_> = lexicon
                .words()
                .filter(|&word| !start.is_empty() && lexicon.letters(word).starts_with(&start))
                .collect();
            words.sort_by_cached_key(|&word| {
                (lexicon.letters(word).len() > start.len(), lexicon.rank(word), lexicon.letters(word).len())
            });
            let mut forms: Vec<_> = words
                .iter()
                .take(25)
                .flat_map(|&word| lexicon.analyses(word))
                .map(|row| row.form.to_owned())
                .collect();
            forms.dedup();
            forms
        })
        .await
    }

    /// The features of a lexicon's rows, as players read them.
    pub async fn complete_features(
        &self,
        caller: Caller,
        set: &str,
        lexicon: Option<&str>,
    ) -> Result<BTreeSet<String>> {
        let Open { lexicon, .. } = self.lexicon_of(caller, set, lexicon).await?;
        blocking(move || {
            let cells: std::collections::HashSet<_> =
                lexicon.table().rows().map(|row| row.features).collect();
            let readings: Vec<_> = cells.into_iter().map(|cell| lexicon.spec.describe(cell)).collect();
            let parts = readings.iter().flat_map(|reading| reading.split(", ").chain([reading.as_str()]));
            parts.filter(|part| !part.is_empty()).map(str::to_owned).collect()
        })
        .await
    }

    async fn lexicon_of(&self, caller: Caller, set: &str, lexicon: Option<&str>) -> Result<Open> {
        let set = self.find_set(caller.venue.server, set).await.ok().flatten();
        self.lexicon_at(caller.venue, set.as_ref().map(|set| set.lexicon.as_str()).or(lexicon)).await
    }
}

struct Rebuilt {
    pages: Vec<Page>,
    grids: Vec<Packed>,
    faults: Vec<(usize, Fault)>,
}

fn rebuild(open: &Open, old: &[Page], change: Change) -> Result<Rebuilt> {
    let (mut workshop, rng, mut faults) =
        (Workshop::new(&open.name, &open.lexicon), &mut rand::rng(), Vec::new());
    let mut groups: Vec<_> = old.iter().map(|page| page.tasks.clone()).collect();
    let same = |task: &Task, label: &str| {
        open.lexicon.spelling.fold(task.label()) == open.lexicon.spelling.fold(label)
    };
    match change {
        Change::Remove(label) if !groups.iter().flatten().any(|task| same(task, &label)) => {
            return Err(Refusal::NoSuchTask.into());
        }
        Change::Remove(label) => groups.iter_mut().for_each(|group| group.retain(|task| !same(task, &label))),
        Change::Add(tasks) => {
            let mut added: Vec<Task> = Vec::new();
            for (place, task) in tasks.into_iter().enumerate() {
                if added.iter().any(|other| same(other, task.label())) {
                    faults.push((place, Fault::Twin));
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
                match workshop.place(&mut changed, task, rng) {
                    Ok(()) => groups = changed,
                    Err(fault) => faults.push((place, fault)),
                }
            }
        }
    }
    if groups.iter().flatten().count() > MAX_TASKS {
        return Err(Refusal::TooManyTasks { most: MAX_TASKS }.into());
    }
    let (mut pages, mut grids) = (Vec::new(), Vec::new());
    groups.reverse();
    while let Some(mut tasks) = groups.pop() {
        if let Some(page) = old.iter().find(|page| page.tasks == tasks) {
            pages.push(page.clone());
        } else if let Some(puzzle) = (!tasks.is_empty()).then(|| workshop.build(&tasks, rng)).flatten() {
            let packed = Packed::new(puzzle);
            pages.push(Page { grid: packed.id, tasks });
            grids.push(packed);
        } else if tasks.len() > 1 {
            // A tight layout may be found once and not again, and its halves are easy.
            groups.extend([tasks.split_off(tasks.len() / 2), tasks]);
        } else if let Some(task) = tasks.first() {
            return Err(crate::magicword::generator::Error::Clash(vec![task.label().to_owned()]).into());
        }
    }
    Ok(Rebuilt { pages, grids, faults })
}
