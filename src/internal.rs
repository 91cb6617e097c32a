//! What the binary, the tests and the benchmarks use, and nothing else. Any release may change it.

/// Re-exports some items of a top-level module's own modules, under the same paths.
macro_rules! from_modules_of {
    ($parent:ident: $($module:ident::{$($item:ident),*};)*) => {$(
        pub mod $module {
            pub use crate::$parent::$module::{$($item),*};
        }
    )*};
}

pub mod cli {
    pub use crate::cli::main;
}

pub mod discord {
    pub use crate::discord::custom_id::CustomId;
    pub use crate::discord::delivery::tracker::{Outcome, Report, Tracker};
    pub use crate::discord::refusal::Refusal;
    pub use crate::discord::{Error, FRONT, PERMISSIONS, run};
}

pub mod finditout {
    from_modules_of! { finditout:
        bot_facts::{Property};
        deal::{Card, DealBias, deal};
        deck::{Deck};
        game::{Flip, Game, Move, Pick, Refusal, Rules, Side, Stage};
        pack::{Error, Flaw, is_name, read};
        question::{Relation, Reply};
        view::{Board, Place, Task};
    }
}

pub mod knowledge {
    from_modules_of! { knowledge:
        corpus::{Corpus};
        facts::{weigh_all};
        log::{Record};
        measures::{Stats, Typicality};
    }
}

pub mod locale {
    pub use crate::locale::Locale;
}

pub mod magicword {
    from_modules_of! { magicword:
        attempt::{Phase, Refusal, Verdict};
        authoring::{sheet};
        contest::{Status};
        generator::{Generator, Memory, Method, survey};
        analysis::{of_headword, of_typed};
        clue::{Clue};
        labels::{message_ids};
        learning::{Grade, Recall, SavedWord, WordCounts, planner};
        objective::{Objective};
        grid::{Grid};
        import::{Error, MAX_ROWS, Options, Reason, read};
        lexicon::{Compiled, Level, Lexicon, Slurs, Unplayable};
        mode::{Mode};
        puzzle::{Purpose, Puzzle, Word};
        schedule::{SkipReason, Terms};
        solver::{Encoded, Solver, solutions};
        spec::{Fault, Spec, keys};
        twist::{BONUS, Twist};
    }
}

pub mod play {
    pub use crate::play::finditout::{GameOptions, GameRef};
    pub use crate::play::magicword::AttemptMove;
    pub use crate::play::{Caller, Clock, Config, Error, Play, Refusal, Shown, Uptime, View};

    from_modules_of! { play:
        library::{CompiledFiles, LexiconFiles, Upload};
        slow::{Step};
    }
}

pub mod playground {
    pub use crate::playground::{Act, Message, Person, Reaction, Refusal, Standin, World};
}

pub mod progress {
    pub use crate::progress::{Achievement, FINDITOUT, News, Period};
}

pub mod render {
    pub use crate::render::{Figure, ProfilePicture, picture};
}

pub mod store {
    pub use crate::store::changes::{Change, Front};
    pub use crate::store::copy::{copy, tables};
    pub use crate::store::{
        ChannelId, Id, OpenError, Player, RequestId, Scope, ServerId, Store, Subject, SubjectKind,
        Transaction, UserId, Venue, query,
    };

    from_modules_of! { store:
        attempts::{load};
        changes::{take};
        deferrals::{Deferral, save};
        games::{GameRow, load, save};
        grids::{puzzle};
        ledger::{Cause, Leaderboard, award};
        lexicons::{begin_draft};
        parties::{load};
        players::{add};
        screens::{ScreenRow, add};
        settings::{Setting, SettingName, save};
    }
}

pub mod study {
    pub use crate::study::design::Fault;
}

pub mod web {
    pub use crate::web::{Links, Role, Seat, Site};
}

pub mod text {
    pub use crate::text::{FileError, Note};

    from_modules_of! { text:
        blocklist::{of, resembles};
    }
}
