//! A cache of encoded pictures, bounded by their size.

use std::hash::Hash;
use std::sync::Arc;

use quick_cache::sync::Cache;
use quick_cache::{OptionsBuilder, Weighter};

use super::mosaic::Tile;

pub type Album<Key, Picture> = Cache<Key, Arc<Picture>, Size>;

#[derive(Clone)]
pub struct Size;

impl<Key> Weighter<Key, Arc<[u8]>> for Size {
    fn weight(&self, _: &Key, picture: &Arc<[u8]>) -> u64 {
        picture.len() as u64
    }
}

impl<Key> Weighter<Key, Arc<Tile>> for Size {
    fn weight(&self, _: &Key, tile: &Arc<Tile>) -> u64 {
        tile.weight() as u64
    }
}

pub fn album<Key: Eq + Hash, Picture: ?Sized>(bytes: u64, about: usize) -> Album<Key, Picture>
where
    Size: Weighter<Key, Arc<Picture>>,
{
    // By default a newcomer is the first to go, but here it is the next to be wanted.
    let options = OptionsBuilder::new()
        .shards(1)
        .estimated_items_capacity(about)
        .weight_capacity(bytes)
        .hot_allocation(0.3)
        .build();
    Cache::with_options(options.expect("the options are valid"), Size, <_>::default(), <_>::default())
}
