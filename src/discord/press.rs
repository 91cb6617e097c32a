//! Draws each picture once, however many screens show it, and on no more threads than there are cores.

use std::sync::LazyLock;

use quick_cache::Weighter;
use quick_cache::sync::Cache;
use tokio::sync::Semaphore;

use crate::play::{Result, blocking};
use crate::render::Figure;

const KEPT_BYTES: u64 = 8 << 20;

#[derive(Clone)]
struct Bytes;

impl Weighter<String, Vec<u8>> for Bytes {
    fn weight(&self, _: &String, png: &Vec<u8>) -> u64 {
        png.capacity() as u64
    }
}

pub async fn png(figure: Figure) -> Result<Vec<u8>> {
    static DRAWN: LazyLock<Cache<String, Vec<u8>, Bytes>> =
        LazyLock::new(|| Cache::with_weighter(200, KEPT_BYTES, Bytes));
    static CORES: LazyLock<Semaphore> =
        LazyLock::new(|| Semaphore::new(std::thread::available_parallelism().map_or(1, usize::from)));
    let name = figure.file_name();
    let draw = async {
        let _core = CORES.acquire().await;
        blocking(move || figure.png()).await
    };
    DRAWN.get_or_insert_async(&name, draw).await
}
