//! Draws each picture once, however many screens show it, and on no more threads than there are cores.

use std::sync::LazyLock;

use tokio::sync::Semaphore;

use crate::play::{Result, blocking};
use crate::render::{Album, Figure, album};

pub async fn png(figure: Figure) -> Result<Vec<u8>> {
    static DRAWN: LazyLock<Album<String>> = LazyLock::new(|| album(6 << 20, 50));
    static CORES: LazyLock<Semaphore> =
        LazyLock::new(|| Semaphore::new(std::thread::available_parallelism().map_or(1, usize::from)));
    let name = figure.file_name();
    let draw = async {
        let _core = CORES.acquire().await;
        blocking(move || figure.png().into()).await
    };
    DRAWN.get_or_insert_async(&name, draw).await.map(|png| png.to_vec())
}
