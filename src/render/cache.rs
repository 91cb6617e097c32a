//! A cache of encoded pictures, bounded by their size.

use std::hash::Hash;
use std::sync::Arc;

use quick_cache::sync::Cache;
use quick_cache::{OptionsBuilder, Weighter};

use super::mosaic::Sprite;

pub type PictureCache<Key, Picture> = Cache<Key, Arc<Picture>, Size>;

#[derive(Clone)]
pub struct Size;

impl<Key> Weighter<Key, Arc<[u8]>> for Size {
    fn weight(&self, _: &Key, picture: &Arc<[u8]>) -> u64 {
        picture.len() as u64
    }
}

impl<Key> Weighter<Key, Arc<Sprite>> for Size {
    fn weight(&self, _: &Key, sprite: &Arc<Sprite>) -> u64 {
        sprite.memory_size() as u64
    }
}

pub fn picture_cache<Key: Eq + Hash, Picture: ?Sized>(
    bytes: u64,
    estimated_items: usize,
) -> PictureCache<Key, Picture>
where
    Size: Weighter<Key, Arc<Picture>>,
{
    // The default evicts new items first, but the newest picture is the likeliest to be needed again.
    let options = OptionsBuilder::new()
        .shards(1)
        .estimated_items_capacity(estimated_items)
        .weight_capacity(bytes)
        .hot_allocation(0.3)
        .build();
    Cache::with_options(options.expect("the options are valid"), Size, <_>::default(), <_>::default())
}
