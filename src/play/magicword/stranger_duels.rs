//! Duels between players from any server or DM, or against the recorded rounds of one.

use super::contests::{all_views_changed, seat_view_changed};
use super::new_grid::new_grid;
use super::{PuzzleCache, contest_view};
use crate::magicword::contest::{Contest, DUEL_ROUNDS, FIRST_WAIT, Format, Status, WAIT_LIMIT};
use crate::magicword::mode::Mode;
use crate::play::library::{Library, OpenLexicon};
use crate::play::strangers::{Room, settings_for_strangers};
use crate::play::{Caller, Database, Refusal, Result, Shown, Transaction};
use crate::store::contests::{self, ContestRow};
use crate::store::grids::{self, NewPuzzle};
use crate::store::{Id, Player, Scope, attempts, strangers};

#[derive(Clone)]
pub struct StrangerDuels {
    pub(in crate::play) db: Database,
    pub(in crate::play) library: Library,
    pub(in crate::play) cache: PuzzleCache,
}

impl StrangerDuels {
    /// Joins the stranger who has waited longest in a lexicon, or else waits for one. `mode` is the first round's.
    pub async fn find(&self, caller: Caller, lexicon: Option<&str>, mode: Mode) -> Result<Shown> {
        let settings = settings_for_strangers(&self.db, caller).await?;
        let open = self.library.open_built_in(lexicon.unwrap_or(settings.usual_lexicon())).await?;
        let modes = [mode, Mode::Rush, if rand::random() { Mode::Rush } else { Mode::Conquer }];
        self.find_in(caller, &Room::for_strangers(room(&open.name)), &open, modes).await
    }

    pub(in crate::play) async fn find_in(
        &self,
        caller: Caller,
        room: &Room,
        open: &OpenLexicon,
        modes: [Mode; DUEL_ROUNDS],
    ) -> Result<Shown> {
        // Strangers' grids belong to everyone, as their recording may be played from anywhere.
        let scope = if room.participant.is_some() { caller.venue.scope } else { Scope::Everyone };
        // No transaction may wait for a grid, so they are made before it is known whether they are needed.
        let mut grids = Vec::new();
        for mode in modes {
            grids.push(new_grid(&self.db, &self.library, scope, open, mode, &[]).await?);
        }
        let status = Status::Challenge { until: self.db.now() + FIRST_WAIT };
        let contest = Contest {
            mode: modes[0],
            aliases: Some(rand::random()),
            ..Contest::new(Format::Duel, status, &open.name, open.title())
        };
        self.cache.retry(|| self.meet_or_wait(caller, room, &contest, &grids, scope)).await
    }

    async fn meet_or_wait(
        &self,
        caller: Caller,
        room: &Room,
        contest: &Contest,
        grids: &[NewPuzzle],
        grids_scope: Scope,
    ) -> Result<Shown> {
        let (mut tx, player) = self.db.begin(caller).await?;
        let now = tx.now();
        let all = room.enter(&mut tx, player.id).await?;
        for waiting in &all {
            let Some(mut row) = contests::lock(&mut tx, waiting.subject).await?.filter(is_waiting) else {
                continue;
            };
            if waiting.player != player.id {
                (row.players[1], row.venues[1]) = (Some(player), caller.venue);
                row.contest.status = Status::Open { until: now + WAIT_LIMIT };
                contests::save(&mut tx, &row).await?;
                room.take(&mut tx, row.id).await?;
                strangers::record_duel(&mut tx, row.id, &room.name).await?;
                all_views_changed(&mut tx, &row).await?;
                for own in all.iter().filter(|it| it.player == player.id) {
                    if let Some(own) = contests::lock(&mut tx, own.subject).await?.filter(is_waiting) {
                        withdraw(&mut tx, own).await?;
                    }
                }
            }
            return self.show(tx, caller, player, row).await;
        }
        let mut row =
            ContestRow { players: [Some(player), None], ..ContestRow::new(caller.venue, contest.clone()) };
        for grid in grids {
            grids::add(&mut tx, grids_scope, grid, None, now).await?;
            row.grids.push(grid.id);
        }
        contests::add(&mut tx, &row, None, now).await?;
        room.wait(&mut tx, player.id, row.id).await?;
        self.show(tx, caller, player, row).await
    }

    /// Gives up a wait, for a duel against the rounds that a stranger has played before.
    pub async fn play_recording(&self, caller: Caller, wait: Id) -> Result<Shown> {
        self.cache.retry(|| self.try_play_recording(caller, wait)).await
    }

    async fn try_play_recording(&self, caller: Caller, wait: Id) -> Result<Shown> {
        let (mut tx, player) = self.db.begin(caller).await?;
        let (old, now) = (contests::lock(&mut tx, wait).await?.ok_or(Refusal::Gone)?, tx.now());
        old.seat(player.id).ok_or(Refusal::NotYours)?;
        if !is_waiting(&old) {
            return Err(Refusal::Answered.into());
        }
        let recording = strangers::recording(&mut tx, &room(&old.contest.lexicon), player.id).await?;
        let recording = recording.ok_or(Refusal::NoRecording)?;
        let rounds = attempts::of_player(&mut tx, recording.duel, recording.player).await?;
        let contest = Contest {
            status: Status::Open { until: now + WAIT_LIMIT },
            recorded: Some(rounds.iter().map(|round| round.attempt.score()).collect()),
            ..old.contest.clone()
        };
        let grids = rounds.iter().map(|round| round.grid).collect();
        let row = ContestRow { players: old.players, grids, ..ContestRow::new(caller.venue, contest) };
        contests::add(&mut tx, &row, None, now).await?;
        withdraw(&mut tx, old).await?;
        self.show(tx, caller, player, row).await
    }

    async fn show(
        &self,
        mut tx: Transaction,
        caller: Caller,
        player: Player,
        row: ContestRow,
    ) -> Result<Shown> {
        let shown = contest_view(&mut tx, &self.cache, row, Some(player.id)).await?;
        tx.commit_and_show(caller, shown, caller.venue).await
    }
}

pub fn room(lexicon: &str) -> String {
    format!("magicword:{lexicon}")
}

async fn withdraw(tx: &mut Transaction, mut challenge: ContestRow) -> Result<()> {
    challenge.contest.status = Status::Declined;
    contests::save(tx, &challenge).await?;
    seat_view_changed(tx, &challenge, 0);
    Ok(())
}

fn is_waiting(row: &ContestRow) -> bool {
    matches!(row.contest.status, Status::Challenge { .. })
}
