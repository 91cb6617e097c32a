//! A game as one player sees it, and as everyone else does.

use jiff::Timestamp;
use serde::Serialize;

use super::Pictures;
use crate::finditout::deck::Deck;
use crate::finditout::game::{Game, Side, Stage};
use crate::finditout::view::{Board, Table};
use crate::knowledge::log::Record;
use crate::play::studies::{self, NextInStudy};
use crate::play::{Result, Shown, View};
use crate::progress::News;
use crate::store::dailies::{self, DailyResult};
use crate::store::games::GameRow;
use crate::store::{Id, Player, Reader, UserId, ViewKey, ledger, privacy};
use crate::study::design::GameName;

#[derive(Clone, Debug, Serialize)]
pub struct TableView {
    pub id: Id,
    pub users: [Option<UserId>; 2],
    pub table: Table,
}

#[derive(Clone, Debug, Serialize)]
pub struct BoardView {
    pub id: Id,
    pub users: [Option<UserId>; 2],
    pub board: Board,
    pub summary: Option<GameSummary>,
    /// Before and after a game that a study gave its viewer.
    pub next_in_study: Option<NextInStudy>,
}

/// What a finished game brought its player, and what they contributed.
#[derive(Clone, Debug, Serialize)]
pub struct GameSummary {
    pub news: Vec<News>,
    /// How many cards they covered or uncovered in valid turns.
    pub flips: usize,
    /// If it was a daily board.
    pub daily: Option<DailyResult>,
    /// Unless they share their turns with researchers already, or this was a study's game.
    pub asks_to_share: bool,
}

/// The viewer's board, or the table for anyone who has no seat.
pub async fn view(
    db: &mut Reader,
    pictures: &Pictures,
    mut row: GameRow,
    viewer: Option<Id>,
    now: Timestamp,
) -> Result<Shown> {
    if Deck::named(&row.game.deck).is_none() {
        pictures.attach(db, row.game.cards_mut()).await?;
    }
    let (id, game) = (row.id, &row.game);
    // A stranger is known only by a made-up name.
    let is_known = |player: &Player| game.aliases.is_none() || Some(player.id) == viewer;
    let users = row.players.map(|player| player.filter(is_known).map(|player| player.user));
    let view = match viewer.and_then(|viewer| Some((viewer, row.side(viewer)?))) {
        None => View::Table(TableView { id, users, table: game.table() }),
        Some((player, side)) => {
            let mut summary = None;
            // While a bonus guess is open, the count of valid flips would hint at the card.
            if game.outcome().is_some_and(|end| end.winner.is_some()) && game.mover() != Some(side) {
                let (news, shares) =
                    (ledger::news(db, player, id).await?, privacy::shares(db, player).await?);
                let asks_to_share = !shares && game.rules.study.is_none();
                let daily = if game.is_solo() { dailies::result(db, id).await? } else { None };
                summary = Some(GameSummary { news, flips: count_flips(game, side), daily, asks_to_share });
            }
            let mut next_in_study = None;
            if game.rules.study.is_some() && matches!(game.stage(), Stage::Challenge | Stage::Over(_)) {
                next_in_study = studies::next_in_study(db, id, player, GameName::FindItOut, now).await?;
            }
            View::Board(BoardView { id, users, board: game.board(side), summary, next_in_study })
        }
    };
    Ok(Shown { key: ViewKey { subject: row.subject(), viewer }, revision: Some(row.revision), view })
}

fn count_flips(game: &Game, side: Side) -> usize {
    let record = Record::of(game);
    let exchanges = record.exchanges().map(|(exchange, _)| exchange);
    exchanges
        .filter(|exchange| exchange.asker == side as usize && exchange.is_valid())
        .map(|exchange| {
            (exchange.judged & ((exchange.after - exchange.before) | (exchange.before - exchange.after)))
                .count()
        })
        .sum()
}
