//! Writing and publishing sets of conquer grids.

use std::sync::Arc;

use serde::Serialize;

use super::PuzzleCache;
use super::set_pages::{Losses, Rebuilt, SetChange, rebuild};
use crate::magicword::contest::{Contest, Format, Status, WAIT_LIMIT};
use crate::magicword::mode::Mode;
use crate::magicword::puzzle::Puzzle;
use crate::play::library::{Library, OpenLexicon, stored_name};
use crate::play::slow::Reporter;
use crate::play::{Caller, Database, Refusal, Result, blocking};
use crate::store::contests::ContestRow;
use crate::store::sets::{self, Set};
use crate::store::{Id, Scope, Venue, grids, players, pruning};

const MAX_SETS: usize = 25;

/// One grid of a set, as its author sees it.
#[derive(Serialize)]
pub struct SetPreview {
    pub set: Set,
    /// From 1.
    pub page: usize,
    pub puzzle: Option<Arc<Puzzle>>,
}

pub struct EditedSet {
    pub preview: SetPreview,
    pub losses: Losses,
}

#[derive(Clone)]
pub struct Sets {
    pub(in crate::play) db: Database,
    pub(in crate::play) library: Library,
    pub(in crate::play) cache: PuzzleCache,
}

impl Sets {
    /// Changes a set, or starts one. Only the grids whose tasks change are built anew, and contests keep the old.
    /// A change by someone who is no `moderator` must be published again.
    pub async fn edit(
        &self,
        caller: Caller,
        name: &str,
        lexicon: Option<&str>,
        change: SetChange,
        moderator: bool,
    ) -> Result<EditedSet> {
        let _slot = self.library.queues.sets.enter(caller.venue.scope).await?;
        let (mut set, open) = self.own_or_new(caller, name, lexicon).await?;
        if set.revision == 0 && matches!(change, SetChange::Remove(_)) {
            return Err(Refusal::unknown_set(name).into());
        }
        let (scope, author) = (caller.venue.scope, set.author);
        let old = std::mem::take(&mut set.pages);
        let (mut dropped, reporter): (Vec<_>, _) =
            (old.iter().map(|page| page.grid).collect(), Reporter::current());
        let Rebuilt { pages, grids, losses } =
            blocking(move || rebuild(&open, &old, change, &reporter)).await??;
        dropped.retain(|&grid| pages.iter().all(|page| page.grid != grid));
        set.published &= moderator || grids.is_empty() && dropped.is_empty();
        let first_changed = pages.iter().position(|page| grids.iter().any(|grid| grid.id == page.grid));
        set.pages = pages;

        let ((mut tx, _), now) = (self.db.begin(caller).await?, self.db.now());
        for grid in &grids {
            grids::add(&mut tx, scope, grid, Some(author), now).await?;
        }
        pruning::reconsider_grids(&mut tx, &dropped).await?;
        // A new set is not stored until it has a page.
        if (set.revision > 0 || !set.pages.is_empty()) && !sets::save(&mut tx, scope, &set, now).await? {
            return Err(Refusal::SetChanged.into());
        }
        tx.commit().await?;
        Ok(EditedSet { preview: self.page(set, first_changed.unwrap_or(0) + 1).await?, losses })
    }

    /// The caller's set of that name, or a new one that is not stored yet, with its lexicon.
    pub async fn own_or_new(
        &self,
        caller: Caller,
        name: &str,
        lexicon: Option<&str>,
    ) -> Result<(Set, OpenLexicon)> {
        let (scope, author) = (caller.venue.scope, self.db.player(caller.user).await?.id);
        let Some(set) = find(&self.db, scope, name).await? else {
            return self.new_set(caller, author, name, lexicon).await;
        };
        if set.author != author {
            return Err(Refusal::NotYourSet.into());
        }
        check_lexicon(&set, lexicon)?;
        let open = self.library.open(scope, &set.lexicon).await?;
        Ok((set, open))
    }

    /// One grid of the caller's own set, or for a moderator of one that is not published yet.
    pub async fn preview(
        &self,
        caller: Caller,
        name: &str,
        page: usize,
        moderator: bool,
    ) -> Result<SetPreview> {
        let set = self.existing(caller, name).await?;
        if !moderator || set.published {
            self.check_author(caller, &set).await?;
        }
        self.page(set, page).await
    }

    /// The sets that the caller may play: the published ones, and their own.
    pub async fn list(&self, caller: Caller) -> Result<Vec<Set>> {
        let player = self.db.player(caller.user).await?;
        let all = sets::all(&mut self.db.read().await?, caller.venue.scope).await?;
        Ok(all.into_iter().filter(|set| set.published || set.author == player.id).collect())
    }

    /// The names of those sets.
    pub async fn names(&self, caller: Caller) -> Result<Vec<String>> {
        let db = &mut self.db.read().await?;
        let player = players::find(db, caller.user).await?;
        Ok(sets::names(db, caller.venue.scope, player).await?)
    }

    /// The front checks that the caller moderates.
    pub async fn publish(&self, caller: Caller, name: &str, published: bool) -> Result<()> {
        let set = Set { published, ..self.existing(caller, name).await? };
        let (mut tx, _) = self.db.begin(caller).await?;
        if !sets::save(&mut tx, caller.venue.scope, &set, self.db.now()).await? {
            return Err(Refusal::SetChanged.into());
        }
        tx.commit().await
    }

    pub async fn delete(&self, caller: Caller, name: &str, moderator: bool) -> Result<()> {
        let set = self.existing(caller, name).await?;
        if !moderator {
            self.check_author(caller, &set).await?;
        }
        let (mut tx, _) = self.db.begin(caller).await?;
        sets::delete(&mut tx, set.id).await?;
        let grids: Vec<_> = set.pages.iter().map(|page| page.grid).collect();
        pruning::reconsider_grids(&mut tx, &grids).await?;
        tx.commit().await
    }

    async fn new_set(
        &self,
        caller: Caller,
        author: Id,
        name: &str,
        lexicon: Option<&str>,
    ) -> Result<(Set, OpenLexicon)> {
        let own = sets::by_author(&mut self.db.read().await?, caller.venue.scope, author).await?;
        if own.len() >= MAX_SETS {
            return Err(Refusal::TooManySets { most: MAX_SETS }.into());
        }
        let open = self.library.open_at(caller.venue, lexicon).await?;
        let (name, lexicon) = (stored_name(name)?, open.name.clone());
        if open.lexicon.blocks(&name) {
            return Err(Refusal::BlockedName.into());
        }
        Ok((
            Set { id: Id::random(), name, author, lexicon, published: false, pages: Vec::new(), revision: 0 },
            open,
        ))
    }

    async fn existing(&self, caller: Caller, name: &str) -> Result<Set> {
        Ok(find(&self.db, caller.venue.scope, name).await?.ok_or_else(|| Refusal::unknown_set(name))?)
    }

    async fn check_author(&self, caller: Caller, set: &Set) -> Result<()> {
        if set.author == self.db.player(caller.user).await?.id {
            Ok(())
        } else {
            Err(Refusal::NotYourSet.into())
        }
    }

    async fn page(&self, set: Set, page: usize) -> Result<SetPreview> {
        let page = page.clamp(1, set.pages.len().max(1));
        let puzzle = match set.pages.get(page - 1) {
            Some(found) => Some(self.cache.puzzle(&mut self.db.read().await?, found.grid).await?),
            None => None,
        };
        Ok(SetPreview { set, page, puzzle })
    }
}

pub async fn find(db: &Database, scope: Scope, typed: &str) -> Result<Option<Set>> {
    Ok(sets::find(&mut db.read().await?, scope, &stored_name(typed)?).await?)
}

fn check_lexicon(set: &Set, named: Option<&str>) -> Result<()> {
    match named.map(stored_name).transpose()? {
        Some(named) if named != set.lexicon => {
            Err(Refusal::OtherLexicon { lexicon: set.lexicon.clone() }.into())
        }
        _ => Ok(()),
    }
}

/// A new, open contest over a set that is published or is the player's own. Any `lexicon` must be the set's.
pub async fn contest_over_set(
    db: &Database,
    venue: Venue,
    player: Option<Id>,
    name: &str,
    lexicon: Option<&str>,
    format: Format,
) -> Result<ContestRow> {
    let playable = |set: &Set| !set.pages.is_empty() && (set.published || Some(set.author) == player);
    let set =
        find(db, venue.scope, name).await?.filter(playable).ok_or_else(|| Refusal::unknown_set(name))?;
    check_lexicon(&set, lexicon)?;
    let status = Status::Open { until: db.now() + WAIT_LIMIT };
    let contest = Contest {
        set: Some(set.name.clone()),
        mode: Mode::Conquer,
        // Only a moderator opens a massive round.
        unranked: !set.published && format != Format::Massive,
        ..Contest::new(format, status, &set.lexicon, &set.name)
    };
    Ok(ContestRow {
        set: Some(set.id),
        grids: set.pages.iter().map(|page| page.grid).collect(),
        ..ContestRow::new(venue, contest)
    })
}
