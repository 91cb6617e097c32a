//! Adding a vocabulary sheet to a set, and adding it again from other columns.

use encoding_rs::Encoding;
use jiff::SignedDuration;

use super::set_pages::{LeftOutTask, check};
use super::sets::EditedSet;
use super::{SetChange, Sets};
use crate::magicword::authoring::sheet::{Columns, Rows, Sheet};
use crate::magicword::authoring::{GridBuilder, Task};
use crate::magicword::lexicon::Lexicon;
use crate::play::library::OpenLexicon;
use crate::play::{Caller, Database, Error, Refusal, Result, blocking};
use crate::store::sets::Set;
use crate::store::sheets::{self, SheetRow};
use crate::store::{Id, Scope};

const KEPT_FOR: SignedDuration = SignedDuration::from_hours(1);

pub struct ImportedSheet {
    pub id: Id,
    pub sheet: Sheet,
    pub edited: EditedSet,
}

#[derive(Clone, Copy)]
pub enum ColumnChoice {
    Word(usize),
    Clue(Option<usize>),
}

pub struct Sheets {
    pub(in crate::play) db: Database,
    pub(in crate::play) sets: Sets,
}

impl Sheets {
    /// `file` is awaited only when it is its turn, and fails with its front's own error.
    pub async fn read<E: From<Error>>(
        &self,
        scope: Scope,
        file: impl Future<Output = std::result::Result<Vec<u8>, E>>,
        encoding: Option<&'static Encoding>,
    ) -> std::result::Result<Rows, E> {
        let _slot = self.sets.library.queues.files.enter(scope).await?;
        let bytes = file.await?;
        Ok(blocking(move || Rows::read(&bytes, encoding)).await?.map_err(Error::from)?)
    }

    pub async fn import(
        &self,
        caller: Caller,
        name: &str,
        lexicon: Option<&str>,
        rows: Rows,
        moderator: bool,
    ) -> Result<ImportedSheet> {
        let (set, open) = self.sets.own_or_new(caller, name, lexicon).await?;
        let (sheet, rows) = read_columns(rows, &open, None).await?;
        let edited = self.sets.edit(caller, name, lexicon, SetChange::Add(tasks(&sheet)), moderator).await?;
        self.keep(caller, rows, groups(&set), sheet, edited).await
    }

    /// Takes back what a sheet added, and adds it again with one of its two columns changed.
    pub async fn choose(
        &self,
        caller: Caller,
        id: Id,
        choice: ColumnChoice,
        moderator: bool,
    ) -> Result<ImportedSheet> {
        let author = self.db.player(caller.user).await?.id;
        let last = sheets::find(&mut self.db.read().await?, author, id).await?.ok_or(Refusal::SheetGone)?;
        let (set, open) = self.sets.own_or_new(caller, &last.set, Some(&last.lexicon)).await?;
        if groups(&set) != last.later {
            return Err(Refusal::SheetGone.into());
        }
        let Columns { word, clue } = last.columns;
        // Choosing the other one's column swaps the two.
        let columns = match choice {
            ColumnChoice::Word(new) => {
                Columns { word: new, clue: if clue == Some(new) { Some(word) } else { clue } }
            }
            ColumnChoice::Clue(new) => {
                Columns { word: clue.filter(|_| new == Some(word)).unwrap_or(word), clue: new }
            }
        };
        let (sheet, rows) = read_columns(last.rows, &open, Some(columns)).await?;
        let change = SetChange::AddAnew { earlier: last.earlier.clone(), tasks: tasks(&sheet) };
        let edited = self.sets.edit(caller, &last.set, Some(&last.lexicon), change, moderator).await?;
        self.keep(caller, rows, last.earlier, sheet, edited).await
    }

    async fn keep(
        &self,
        caller: Caller,
        rows: Rows,
        earlier: Vec<Vec<Task>>,
        sheet: Sheet,
        edited: EditedSet,
    ) -> Result<ImportedSheet> {
        let set = &edited.preview.set;
        let (name, lexicon) = (set.name.clone(), set.lexicon.clone());
        let row = SheetRow { set: name, lexicon, rows, columns: sheet.chosen, earlier, later: groups(set) };
        let mut tx = self.db.write().await?;
        let id =
            sheets::save(&mut tx, caller.venue.scope, set.author, &row, self.db.now() + KEPT_FOR).await?;
        tx.commit().await?;
        Ok(ImportedSheet { id, sheet, edited })
    }
}

async fn read_columns(rows: Rows, open: &OpenLexicon, chosen: Option<Columns>) -> Result<(Sheet, Rows)> {
    let lexicon = open.lexicon.clone();
    blocking(move || Ok((Sheet::new(&rows, &lexicon, chosen)?, rows))).await?
}

fn tasks(sheet: &Sheet) -> Vec<Task> {
    sheet.lines.iter().map(|line| line.task.clone()).collect()
}

fn groups(set: &Set) -> Vec<Vec<Task>> {
    set.pages.iter().map(|page| page.tasks.clone()).collect()
}

/// The words of a sheet that a set would not take.
pub fn unfit_words(sheet: &Sheet, lexicon: &Lexicon) -> Vec<LeftOutTask> {
    let builder = GridBuilder::new("", lexicon);
    check(&tasks(sheet), lexicon, |task| builder.place(&mut Vec::new(), task.clone(), &mut rand::rng()))
}
