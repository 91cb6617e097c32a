//! Draws each picture once, however many screens show it, and on no more threads than there are cores.

use std::sync::{Arc, LazyLock};

use tokio::sync::Semaphore;

use crate::play::{Result, blocking};
use crate::render::{Figure, PictureCache, picture_cache};

pub async fn png(figure: Figure) -> Result<Vec<u8>> {
    static DRAWN: LazyLock<PictureCache<String, [u8]>> = LazyLock::new(|| picture_cache(3 << 20, 50));
    // No two players have the same board, and its cards are kept already.
    if matches!(figure, Figure::Board(_)) {
        return draw(figure).await;
    }
    let name = figure.file_name();
    DRAWN
        .get_or_insert_async(&name, async { draw(figure).await.map(Arc::from) })
        .await
        .map(|png| png.to_vec())
}

async fn draw(figure: Figure) -> Result<Vec<u8>> {
    static CORES: LazyLock<Semaphore> =
        LazyLock::new(|| Semaphore::new(std::thread::available_parallelism().map_or(1, usize::from)));
    let _core = CORES.acquire().await;
    blocking(move || figure.png()).await
}
