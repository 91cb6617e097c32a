//! Pictures: fetching the uploaded ones, and retiring those that players find wrong.

use std::sync::Arc;

use quick_cache::sync::Cache;

use crate::finditout::deal::Card;
use crate::play::{Result, Transaction};
use crate::store::games::GameRow;
use crate::store::{Id, Reader, Scope, pictures};

/// A picture is retired once so many players in so many scopes have found it wrong, if they are two in three of
/// its judges. A few can thus retire it only for their own scope.
const TO_RETIRE_HERE: (usize, usize) = (4, 1);
const TO_RETIRE_EVERYWHERE: (usize, usize) = (20, 5);

/// A cache of uploaded pictures, which never change under their names.
#[derive(Clone)]
pub struct Pictures(Arc<Cache<String, Arc<[u8]>>>);

impl Default for Pictures {
    fn default() -> Self {
        Self(Arc::new(Cache::new(300)))
    }
}

impl Pictures {
    /// Gives an uploaded deck's cards their pictures, for drawing.
    pub async fn attach(&self, db: &mut Reader, cards: &mut [Card]) -> Result<()> {
        for card in cards {
            card.uploaded_picture = self.file(db, &card.picture).await?;
        }
        Ok(())
    }

    pub async fn file(&self, db: &mut Reader, name: &str) -> Result<Option<Arc<[u8]>>> {
        if let Some(png) = self.0.get(name) {
            return Ok(Some(png));
        }
        let png = pictures::png(db, name).await?.map(Arc::<[u8]>::from);
        Ok(png.inspect(|png| self.0.insert(name.to_owned(), png.clone())))
    }
}

/// Records whether a player finds that a card's picture fits.
pub async fn judge(tx: &mut Transaction, game: &GameRow, card: &Card, player: Id, fits: bool) -> Result<()> {
    pictures::judge(tx, game, card, player, fits).await?;
    for (scope, (players, scopes)) in
        [(game.scope(), TO_RETIRE_HERE), (Scope::Everyone, TO_RETIRE_EVERYWHERE)]
    {
        let count = pictures::count_judgements(tx, &card.picture, scope).await?;
        if count.against >= players && count.scopes_against >= scopes && 3 * count.against >= 2 * count.all {
            pictures::retire(tx, &card.picture, scope).await?;
        }
    }
    Ok(())
}
