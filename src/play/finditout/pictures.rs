//! A cache of uploaded pictures, which never change under their names.

use std::sync::Arc;

use quick_cache::sync::Cache;

use crate::finditout::deal::Card;
use crate::play::Result;
use crate::store::{Reader, pictures};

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
            card.uploaded_picture = self.0.get(&card.picture);
            if card.uploaded_picture.is_none()
                && let Some(png) = pictures::png(db, &card.picture).await?.map(Arc::<[u8]>::from)
            {
                self.0.insert(card.picture.clone(), png.clone());
                card.uploaded_picture = Some(png);
            }
        }
        Ok(())
    }
}
