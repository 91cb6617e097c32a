//! The players of a party of either game.

use super::{Id, Player, Reader, Result, Row, Transaction, sql};

pub struct Member {
    pub seat: usize,
    pub player: Player,
}

/// In the order that they joined.
pub async fn all(db: &mut Reader, party: Id) -> Result<Vec<Member>> {
    let select = sql!(
        "SELECT seat, id, user_id FROM party_members JOIN players ON id = player_id WHERE party_id = $1 ORDER BY seat",
        party
    );
    let read = |row: &Row| {
        Ok(Member {
            seat: row.get("seat")?,
            player: Player { id: row.get("id")?, user: row.get("user_id")? },
        })
    };
    select.list(db, read).await
}

pub async fn add(tx: &mut Transaction, party: Id, player: Id, seat: usize) -> Result<()> {
    let insert =
        "INSERT INTO party_members (party_id, player_id, seat) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
    sql!(insert, party, player, seat).run(tx).await
}

pub async fn remove(tx: &mut Transaction, party: Id, player: Id) -> Result<()> {
    sql!("DELETE FROM party_members WHERE party_id = $1 AND player_id = $2", party, player).run(tx).await
}
