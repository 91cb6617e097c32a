//! The binary's allocator. That of glibc keeps what a burst of players or an import has freed.
#![cfg(all(target_os = "linux", target_env = "gnu"))]

#[global_allocator]
static ALLOCATOR: tikv_jemallocator::Jemalloc = tikv_jemallocator::Jemalloc;

/// Freed pages go back within a second: kept for ten, those of loading a lexicon add to a round's.
/// With one arena, what any thread has freed serves all the others.
#[expect(unsafe_code, reason = "jemalloc reads this name as a pointer to a C string, which it is")]
#[unsafe(export_name = "malloc_conf")]
static OPTIONS: &[u8; 30] = b"dirty_decay_ms:1000,narenas:1\0";
