//! Discord and the database misbehave, and the games go on.

use serde_json::json;
use tilesleuth::internal::playground::Refusal;
use tilesleuth::internal::store::query;

use crate::finditout::{reach_flips, start};
use crate::hall::{Hall, Screen};
use crate::rush;

#[tokio::test]
async fn a_replayed_event_does_nothing() {
    let hall = Hall::open().await;
    let (first, second) = start(&hall, json!({})).await;
    first.user.slash("finditout flip", json!({ "cards": "2" })).await.says("your turn to ask");
    reach_flips(&first, &second).await;
    first.user.slash("finditout flip", json!({ "cards": "1" })).await;
    {
        let world = hall.standin.world();
        let flips =
            world.interactions.values().filter(|sent| sent.command.as_deref() == Some("finditout flip"));
        flips.for_each(|sent| world.dispatch("INTERACTION_CREATE", &sent.payload));
    }
    first.user.run("help").await;
    let cards = first.user.run("finditout board").await.cards();
    assert_eq!((cards[0].1, cards[1].1), (true, false));
}

#[tokio::test]
async fn a_failed_post_is_tried_again_and_a_forbidden_one_is_not() {
    let hall = Hall::open().await;
    let (first, second) = start(&hall, json!({ "pace": "slow" })).await;
    hall.standin.world().faults =
        vec![Refusal::new(500, 0, "Internal Server Error"), Refusal::new(429, 0, "Slow down")];
    first.user.fill(&first.board, "Can…", "fly").await;
    second.user.called("it is your move").await;
    hall.settled().await;

    hall.standin.world().faults = vec![Refusal::new(403, 50013, "Missing Permissions"); 9];
    second.user.click("No").await;
    first.user.read("Cover the cards").await;
    hall.settled().await;
    assert!(hall.standin.world().faults.len() >= 6);
}

#[tokio::test]
async fn a_deleted_message_stops_no_game() {
    let hall = Hall::open().await;
    let (first, second) = start(&hall, json!({})).await;
    for message in [first.user.read("against").await, second.board.clone()] {
        hall.standin.change(|world| world.delete(&message.id));
    }
    first.user.fill(&first.board, "Can…", "fly").await;
    second.user.called("it is your move").await;
    second.user.click("Board").await.says("Can your object fly?");
    second.user.run("finditout resign").await;
    first.user.read("You win").await;
    hall.settled().await;
}

#[tokio::test]
async fn a_corrupt_game_gets_an_answer_and_holds_up_no_other() {
    let hall = Hall::open().await;
    let (first, _) = start(&hall, json!({})).await;
    let mut db = hall.store.write().await.unwrap();
    query("UPDATE finditout_games SET state = '{'").run(&mut db).await.unwrap();
    db.commit().await.unwrap();
    first.user.run("finditout board").await.privately().says("Something went wrong");
    rush::start(&first.user).await;
    hall.skip(200);
    first.user.read("Round over").await;
}
