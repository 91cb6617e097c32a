//! A cache of encoded pictures, bounded by their size.

use std::hash::Hash;
use std::sync::Arc;

use quick_cache::sync::Cache;
use quick_cache::{OptionsBuilder, Weighter};

pub type Album<Key> = Cache<Key, Arc<[u8]>, Size>;

#[derive(Clone)]
pub struct Size;

impl<Key> Weighter<Key, Arc<[u8]>> for Size {
    fn weight(&self, _: &Key, picture: &Arc<[u8]>) -> u64 {
        picture.len() as u64
    }
}

pub fn album<Key: Eq + Hash>(bytes: u64, about: usize) -> Album<Key> {
    // By default a newcomer is the first to go, but here it is the next to be wanted.
    let options = OptionsBuilder::new()
        .shards(1)
        .estimated_items_capacity(about)
        .weight_capacity(bytes)
        .hot_allocation(0.3)
        .build();
    Cache::with_options(options.expect("the options are valid"), Size, <_>::default(), <_>::default())
}
