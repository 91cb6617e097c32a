//! Tilesleuth, a Discord bot that hosts FindItOut and MagicWord.
//!
//! The product is the `tilesleuth` binary. This library promises nothing.
#![forbid(unsafe_code)]

mod cli;
mod discord;
mod finditout;
mod knowledge;
mod locale;
mod magicword;
mod play;
mod playground;
mod progress;
mod render;
mod store;

/// For the binary, the tests and the benchmarks. Any release may change it.
#[doc(hidden)]
pub mod internal {
    macro_rules! expose {
        ($($module:ident),*) => {$(
            pub mod $module {
                pub use crate::$module::*;
            }
        )*};
    }

    expose!(cli, discord, finditout, knowledge, locale, magicword, play, playground, progress, render, store);
}
