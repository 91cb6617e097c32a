//! What buttons can ask for, one enum for each feature.
//!
//! Posted buttons outlive releases, so a verb's spelling and meaning never change. No two features share a spelling.

use std::str::FromStr;

use strum::{EnumString, IntoStaticStr};

use super::custom_id::CustomId;
use crate::store::Id;

#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum GameVerb {
    Challenge,
    /// Looks for a stranger. Like `Challenge` and `Solo`, it may name a deck.
    Anywhere,
    Solo,
    #[strum(serialize = "daily-solo")]
    Daily,
    Rematch,
    Accept,
    Decline,
    Board,
    /// With no argument, the first page in a new message. With one, that page in place of this.
    Meanings,
    History,
    /// With a relation, and after a colon any text to start from.
    Ask,
    /// With a relation, and after a colon its target.
    Send,
    Reply,
    Cover,
    Uncover,
    /// A select of the cards in a range: those chosen are covered, and the others not.
    CoverOnly,
    /// With a bit for each place that is to be covered, and after a colon a card of the page to show.
    CoverExactly,
    /// With the number of a card on the page to show.
    CardPage,
    Done,
    #[strum(serialize = "judge")]
    OfferHint,
    Hint,
    #[strum(serialize = "suspects")]
    OfferGuesses,
    #[strum(serialize = "suspect")]
    ConfirmGuess,
    Guess,
    #[strum(serialize = "waver")]
    ConfirmResign,
    Resign,
    Skip,
    Report,
}

#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ReportVerb {
    Dismiss,
}

#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum AttemptVerb {
    Rush,
    /// With a lexicon, or none for that of the word that is due first.
    Review,
    Again,
    Play,
    Words,
    /// With the objective as its step, and the hint's number.
    #[strum(serialize = "clue-hint")]
    Hint,
    Finish,
}

#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum LessonVerb {
    /// With no argument, the first page in a new message. With one, its step's page of all words in place of this.
    #[strum(serialize = "lesson")]
    Page,
    /// A select of pages. What is no number stands for the first page.
    #[strum(serialize = "lesson-part")]
    Section,
    #[strum(serialize = "trace")]
    ShowPath,
    Save,
}

#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum LearnVerb {
    /// With any lexicon, and after a colon any level.
    Learn,
    /// With a lexicon. Step 1 asks for a lesson's last grid.
    LearnMore,
    ShareLesson,
    /// With a lexicon, and after a colon a word.
    SaveWord,
    /// With the page as its step.
    Wordbox,
}

#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ContestVerb {
    /// Starts the next round.
    Enter,
    /// Brings the link to play it on the touch page.
    Touch,
    AcceptDuel,
    DeclineDuel,
    #[strum(serialize = "duel-again")]
    Rematch,
    Rank,
    Share,
    /// Makes a set of a massive round's hardest words.
    Revise,
    /// Shows a duel or a party as it stands.
    #[strum(serialize = "scores")]
    Show,
    /// With a lexicon.
    DuelAnywhere,
    PlayRecording,
    /// With a lexicon.
    NewParty,
    JoinParty,
    StartParty,
}

/// A party of FindItOut. Its moves take the arguments that a game's do.
#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
pub enum PartyVerb {
    #[strum(serialize = "party-new")]
    New,
    #[strum(serialize = "party-join")]
    Join,
    #[strum(serialize = "party-start")]
    Start,
    #[strum(serialize = "party-ask")]
    Ask,
    #[strum(serialize = "party-reply")]
    Reply,
    #[strum(serialize = "party-cover")]
    Cover,
    #[strum(serialize = "party-uncover")]
    Uncover,
    #[strum(serialize = "party-cover-exactly")]
    CoverExactly,
    #[strum(serialize = "party-page")]
    CardPage,
    #[strum(serialize = "party-done")]
    Done,
    #[strum(serialize = "party-suspects")]
    OfferGuesses,
    #[strum(serialize = "party-suspect")]
    ConfirmGuess,
    #[strum(serialize = "party-guess")]
    Guess,
    #[strum(serialize = "party-meanings")]
    Meanings,
    #[strum(serialize = "party-leave")]
    Leave,
}

/// On a game or a duel with a stranger.
#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum StrangerVerb {
    OfferBlock,
    /// With whether to report them too.
    Block,
}

#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum SetVerb {
    #[strum(serialize = "proof")]
    Preview,
    Practise,
    /// With a set's name, and after a colon any lexicon's.
    Paste,
    /// Selects of a sheet's columns. What is no number stands for none.
    WordColumn,
    ClueColumn,
}

#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum UploadVerb {
    #[strum(serialize = "import")]
    ImportLexicon,
    #[strum(serialize = "discard")]
    DiscardLexicon,
    ImportDeck,
    DiscardDeck,
    /// With a lexicon's name.
    RemoveLexicon,
    KeepLexicon,
}

#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
pub enum SettingsVerb {
    /// Shows a setting's options, or with no setting the panel.
    #[strum(serialize = "knob")]
    Show,
    #[strum(serialize = "turn")]
    Set,
}

#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ProgressVerb {
    /// With a period, and after a colon the lexicon if it is MagicWord's.
    Leaderboard,
    /// Like `Leaderboard`, in place of the page that it is on.
    #[strum(serialize = "standings")]
    SwitchLeaderboard,
    Profile,
    ShareProfile,
}

#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum PrivacyVerb {
    #[strum(serialize = "privacy")]
    Show,
    Consent,
    Export,
    #[strum(serialize = "leave")]
    ConfirmErase,
    Erase,
}

/// On a study.
#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum StudyVerb {
    /// With the text's page as its step.
    #[strum(serialize = "study-consent")]
    Consent,
    /// With whether they agree.
    #[strum(serialize = "study-choose")]
    Choose,
    #[strum(serialize = "study-show")]
    Show,
    /// With a game.
    #[strum(serialize = "study-play")]
    Play,
    Questionnaire,
    /// These two have the item as their step.
    #[strum(serialize = "study-item")]
    Item,
    #[strum(serialize = "study-answer")]
    Answer,
    #[strum(serialize = "study-comment")]
    Comment,
    /// A select of the studies that a player is in.
    #[strum(serialize = "study-offer-leave")]
    OfferLeave,
    #[strum(serialize = "study-leave")]
    Leave,
}

macro_rules! features {
    ($($feature:ident($verbs:ident)),* $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum Verb {
            $($feature($verbs)),*
        }

        impl Verb {
            pub fn parse(text: &str) -> Option<Self> {
                None$(.or_else(|| $verbs::from_str(text).ok().map(Self::$feature)))*
            }

            pub fn as_str(self) -> &'static str {
                match self {
                    $(Self::$feature(verb) => verb.into()),*
                }
            }
        }

        $(impl From<$verbs> for Verb {
            fn from(verb: $verbs) -> Self {
                Self::$feature(verb)
            }
        }

        impl ButtonVerb for $verbs {})*
    };
}

features! {
    Game(GameVerb),
    Party(PartyVerb),
    Stranger(StrangerVerb),
    Report(ReportVerb),
    Attempt(AttemptVerb),
    Lesson(LessonVerb),
    Learn(LearnVerb),
    Contest(ContestVerb),
    Set(SetVerb),
    Upload(UploadVerb),
    Settings(SettingsVerb),
    Progress(ProgressVerb),
    Privacy(PrivacyVerb),
    Study(StudyVerb),
}

/// Makes a button's id from a verb of any feature.
pub trait ButtonVerb: Into<Verb> {
    fn on(self, id: Id) -> CustomId {
        CustomId { verb: self.into(), id, step: 0, argument: String::new() }
    }

    /// For a button that is about no game, attempt, contest or draft.
    fn alone(self) -> CustomId {
        self.on(Id(0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_released_spelling_keeps_its_meaning() {
        let released = "challenge=Game(Challenge) solo=Game(Solo) rematch=Game(Rematch) accept=Game(Accept)
            decline=Game(Decline) board=Game(Board) meanings=Game(Meanings) history=Game(History) ask=Game(Ask)
            send=Game(Send) reply=Game(Reply) cover=Game(Cover) uncover=Game(Uncover) cover-only=Game(CoverOnly)
            done=Game(Done) judge=Game(OfferHint) hint=Game(Hint) suspects=Game(OfferGuesses)
            suspect=Game(ConfirmGuess) guess=Game(Guess) waver=Game(ConfirmResign) resign=Game(Resign)
            skip=Game(Skip) report=Game(Report) dismiss=Report(Dismiss) rush=Attempt(Rush) review=Attempt(Review)
            again=Attempt(Again) play=Attempt(Play) words=Attempt(Words) finish=Attempt(Finish) lesson=Lesson(Page)
            trace=Lesson(ShowPath) save=Lesson(Save) enter=Contest(Enter) accept-duel=Contest(AcceptDuel)
            decline-duel=Contest(DeclineDuel) duel-again=Contest(Rematch) rank=Contest(Rank) share=Contest(Share)
            proof=Set(Preview) practise=Set(Practise) paste=Set(Paste) import=Upload(ImportLexicon)
            discard=Upload(DiscardLexicon) import-deck=Upload(ImportDeck) discard-deck=Upload(DiscardDeck)
            knob=Settings(Show) turn=Settings(Set) leaderboard=Progress(Leaderboard)
            standings=Progress(SwitchLeaderboard) profile=Progress(Profile) share-profile=Progress(ShareProfile)
            privacy=Privacy(Show) consent=Privacy(Consent) export=Privacy(Export) leave=Privacy(ConfirmErase)
            erase=Privacy(Erase)";
        for (spelling, meaning) in released.split_whitespace().map(|pair| pair.split_once('=').unwrap()) {
            let verb = Verb::parse(spelling).unwrap();
            assert_eq!(format!("{verb:?}"), meaning);
            assert_eq!(verb.as_str(), spelling);
        }
    }
}
