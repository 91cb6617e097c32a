//! What an attempt, a duel and a massive round show.

use jiff::Timestamp;
use serde::Serialize;

use super::results::class_words;
use super::seals::{is_contest_sealed, is_grid_sealed};
use super::{PuzzleCache, lessons, parties, stranger_duels};
use crate::magicword::attempt::{self, Attempt, Stage};
use crate::magicword::class::ClassWord;
use crate::magicword::contest::{self, Comparison, Contest, Format, ScoredWord, Tally};
use crate::magicword::learning::{Learner, WordCounts};
use crate::magicword::puzzle::{Purpose, Puzzle};
use crate::magicword::spread::Spread;
use crate::play::days::player_date;
use crate::play::studies::{self, NextInStudy};
use crate::play::{Result, Shown, View};
use crate::progress::News;
use crate::store::attempts::{self, AttemptRow};
use crate::store::contests::{self, ContestRow};
use crate::store::standings::{self, Standing};
use crate::store::{Id, Player, Reader, Scope, UserId, ViewKey, ledger, strangers, wordbox};
use crate::study::design::GameName;

/// How many players the standings list.
const TOP: usize = 15;
const SEASON_TOP: usize = 5;
const HIGHLIGHTS: usize = 6;

#[derive(Clone, Debug, Serialize)]
pub struct AttemptView {
    pub id: Id,
    pub attempt: attempt::View,
    pub round: Option<RoundInfo>,
    pub news: Vec<News>,
    /// After a lesson's grid or a review.
    pub counts: Option<WordCounts>,
    /// After the world's daily grid.
    pub spread: Option<Spread>,
    /// After a party's round, when the next ends, if that is on.
    pub next_ends: Option<Timestamp>,
    /// After a grid that a study gave its player to play alone.
    pub next_in_study: Option<NextInStudy>,
}

/// Which round of which contest an attempt is at.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct RoundInfo {
    pub contest: Id,
    pub format: Format,
    /// From 1.
    pub round: usize,
    pub rounds: usize,
    pub ranked: bool,
    /// For a daily grid, the one before.
    pub yesterday: Option<Id>,
}

#[derive(Clone, Debug, Serialize)]
pub struct MassiveView {
    pub id: Id,
    pub contest: Contest,
    pub rounds: usize,
    pub players: usize,
    pub top: Vec<Standing>,
    /// Only once nobody can play any more.
    pub summary: Option<MassiveSummary>,
}

#[derive(Clone, Debug, Serialize)]
pub struct MassiveSummary {
    pub best: Vec<ScoredWord>,
    pub unfound: Vec<ScoredWord>,
    /// For a set, in place of those two: the words that some missed, the hardest first.
    pub missed: Vec<ClassWord>,
    pub season: Vec<Standing>,
}

#[derive(Clone, Debug, Serialize)]
pub struct DuelView {
    pub id: Id,
    /// The viewer's, or `None` in the public view.
    pub seat: Option<usize>,
    pub contest: Contest,
    pub users: [Option<UserId>; 2],
    pub tallies: [Tally; 2],
    /// False if a player wrote its grids, or had seen them.
    pub ranked: bool,
    /// For each round, the scores of those who have finished it.
    pub scores: Vec<[Option<u32>; 2]>,
    /// One for each round. Empty while its grids are sealed.
    pub comparisons: Vec<Comparison>,
    /// Whether a player who has waited in vain for a stranger can play a recording.
    pub has_recording: bool,
    pub next_in_study: Option<NextInStudy>,
}

pub async fn attempt_view(db: &mut Reader, cache: &PuzzleCache, row: &AttemptRow) -> Result<Shown> {
    let puzzle = cache.puzzle(db, row.grid).await?;
    attempt_view_at(db, cache, row, &puzzle).await
}

pub async fn attempt_view_at(
    db: &mut Reader,
    cache: &PuzzleCache,
    row: &AttemptRow,
    puzzle: &Puzzle,
) -> Result<Shown> {
    let contest = cache.contest(db, row.contest).await?;
    let round = contest.map(|contest| RoundInfo {
        contest: contest.subject.id,
        format: contest.format,
        round: row.round + 1,
        rounds: contest.rounds,
        ranked: row.ranked,
        yesterday: contest.yesterday,
    });
    let sealed = round.is_some() && !row.attempt.is_running() && is_grid_sealed(db, row.grid).await?;
    let (mut news, mut learner, mut counts) = (Vec::new(), Learner::default(), None);
    if row.attempt.stage() == Stage::Over {
        news = ledger::news(db, row.player, row.id).await?;
        if puzzle.purpose == Purpose::Play {
            learner = lessons::learner(db, row.player, &puzzle.lexicon).await?;
        } else {
            let saved = wordbox::all(db, row.player, Some(&puzzle.lexicon)).await?;
            counts =
                Some(WordCounts::new(&saved, player_date(db, row.player, row.venue, cache.now()).await?));
        }
    }
    let mut spread = None;
    if let Some(world) =
        contest.filter(|it| it.venue.scope == Scope::Everyone && row.ranked && !row.attempt.is_running())
    {
        spread = Some(Spread::new(&standings::scores(db, world.subject.id).await?, row.attempt.score()));
    }
    let mut next_ends = None;
    if let Some(party) = contest.filter(|it| it.format == Format::Party && !row.attempt.is_running()) {
        let party = contests::load(db, party.subject.id).await?.map(|party| party.contest);
        next_ends = party
            .filter(|it| it.party_round == row.round + 1 && it.admits(cache.now()))
            .and_then(|it| it.deadline());
    }
    let mut next_in_study = None;
    if round.is_none() && row.attempt.deadline().is_none() {
        next_in_study =
            studies::next_in_study(db, row.grid, row.player, GameName::MagicWord, cache.now()).await?;
    }
    let attempt = row.attempt.view(puzzle, sealed, &learner);
    let view = View::Attempt(
        AttemptView { id: row.id, attempt, round, news, counts, spread, next_ends, next_in_study }.into(),
    );
    Ok(Shown { key: row.view_key(), revision: Some(row.revision), view })
}

pub async fn contest_view(
    db: &mut Reader,
    cache: &PuzzleCache,
    row: ContestRow,
    viewer: Option<Id>,
) -> Result<Shown> {
    let key = ViewKey { subject: row.subject(), viewer };
    let view = match row.contest.format {
        Format::Duel => View::Duel(duel(db, row, viewer, cache.now()).await?),
        Format::Party => View::WordParty(parties::view(db, row, viewer).await?),
        Format::Massive | Format::Daily | Format::Alone => View::Massive(massive(db, cache, row).await?),
    };
    Ok(Shown { key, revision: None, view })
}

/// The standings of the season that a contest is part of, if it is part of one.
pub async fn season(db: &mut Reader, row: &ContestRow) -> Result<Vec<Standing>> {
    match row.season {
        Some(season) => Ok(standings::of_season(db, season).await?),
        None => Ok(Vec::new()),
    }
}

async fn massive(db: &mut Reader, cache: &PuzzleCache, row: ContestRow) -> Result<MassiveView> {
    let mut top = standings::of_contest(db, row.id).await?;
    top.retain(|standing| standing.ranked);
    let players = top.len();
    top.truncate(TOP);
    let summary = if row.contest.hides_answers() { None } else { Some(summary(db, cache, &row).await?) };
    Ok(MassiveView { id: row.id, rounds: row.grids.len(), contest: row.contest, players, top, summary })
}

async fn summary(db: &mut Reader, cache: &PuzzleCache, row: &ContestRow) -> Result<MassiveSummary> {
    let (all, mut puzzles) = (attempts::in_contest(db, row.id).await?, Vec::new());
    let (is_sealed, mut missed) = (is_contest_sealed(db, row).await?, Vec::new());
    if !is_sealed && row.set.is_some() {
        missed = class_words(db, cache, row).await?;
        missed.retain(|word| word.found < word.players);
    } else if !is_sealed {
        for &grid in &row.grids {
            puzzles.push(cache.puzzle(db, grid).await?);
        }
    }
    let ranked_in =
        |round| all.iter().filter(|one| one.round == round && one.ranked).map(|one| &one.attempt).collect();
    let rounds = puzzles.iter().enumerate().map(|(round, puzzle)| (&**puzzle, ranked_in(round)));
    let [best, unfound] = contest::highlights(rounds, HIGHLIGHTS);
    let mut season = season(db, row).await?;
    season.truncate(SEASON_TOP);
    Ok(MassiveSummary { best, unfound, missed, season })
}

async fn duel(db: &mut Reader, row: ContestRow, viewer: Option<Id>, now: Timestamp) -> Result<DuelView> {
    let (standings, all) =
        (standings::of_contest(db, row.id).await?, attempts::in_contest(db, row.id).await?);
    let (sealed, rounds) = (is_contest_sealed(db, &row).await?, 0..row.grids.len());
    let finished = |round| {
        row.players.map(|player| {
            let own = all
                .iter()
                .find(|one| one.round == round && Some(one.player) == player.map(|player| player.id));
            own.map(|one| &one.attempt).filter(|attempt| !attempt.is_running())
        })
    };
    let tally = |player| {
        standings.iter().find(|standing| Some(standing.player) == player).map(|standing| standing.tally)
    };
    let compare =
        |round| contest::compare(finished(round).map(|attempt| attempt.map_or(&[][..], Attempt::found)));
    // A stranger is known only by a made-up name.
    let is_known = |player: &Player| row.contest.aliases.is_none() || Some(player.id) == viewer;
    let mut has_recording = false;
    if let Some(viewer) = viewer.filter(|_| row.contest.has_waited && all.is_empty()) {
        has_recording =
            strangers::recording(db, &stranger_duels::room(&row.contest.lexicon), viewer).await?.is_some();
    }
    let mut next_in_study = None;
    if let Some(viewer) = viewer.filter(|_| row.contest.aliases.is_some()) {
        next_in_study = studies::next_in_study(db, row.id, viewer, GameName::MagicWord, now).await?;
    }
    let mut view = DuelView {
        id: row.id,
        seat: viewer.and_then(|viewer| row.seat(viewer)),
        users: row.players.map(|player| player.filter(is_known).map(|player| player.user)),
        tallies: row.players.map(|player| tally(player).unwrap_or_default()),
        ranked: standings.iter().all(|standing| standing.ranked),
        scores: rounds
            .clone()
            .map(|round| finished(round).map(|attempt| attempt.map(Attempt::score)))
            .collect(),
        comparisons: rounds.filter(|_| !sealed).map(compare).collect(),
        has_recording,
        next_in_study,
        contest: row.contest,
    };
    if let Some(recorded) = &view.contest.recorded {
        let (score, rounds) = (recorded.iter().copied().map(i64::from).sum(), recorded.len());
        view.tallies[1] = Tally { score, millis: 0, started: rounds, finished: rounds };
        view.scores.iter_mut().zip(recorded).for_each(|(scores, &score)| scores[1] = Some(score));
        view.comparisons.clear();
    }
    Ok(view)
}
