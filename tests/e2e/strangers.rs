//! Players who are paired across servers and DMs.

use serde_json::{Value, json};

use crate::app::{Screen, TestApp, User};
use crate::contests::play_out;

fn anywhere() -> Value {
    json!({ "anywhere": true })
}

fn assert_unknown_to_each_other(app: &TestApp, players: [&User; 2]) {
    for message in app.standin.world().history.iter().flatten() {
        for [reader, other] in [players, [players[1], players[0]]] {
            let told = format!("{message:?}");
            assert!(
                !reader.can_see(message) || !told.contains(other.id()) && !told.contains(&other.person.name),
                "{told}"
            );
        }
    }
}

#[tokio::test]
async fn strangers_play_under_made_up_names_and_can_block_and_report() {
    let mut app = TestApp::open().await;
    let (ada, far) = (app.admin("Adelheid"), User::join(&app.standin, "Farouk", "2", false).in_dm());
    ada.slash("finditout play", anywhere()).await.privately().says("Looking for a stranger");
    app.member("Cy").run("finditout accept").await.says("No challenge is waiting");
    app.member("Lou")
        .slash("finditout play", json!({ "anywhere": true, "deck": "everyday-fr" }))
        .await
        .says("Looking");
    let board = far.run("finditout play").await;
    ada.read("Your card").await.says("🎭");
    app.restart().await;
    let (first, second) = if board.labels().contains(&"Guess") { (&far, &ada) } else { (&ada, &far) };
    let ask = |target| json!({ "relation": "HasA", "target": target, "anyway": true });
    first.slash("finditout ask", ask("zq 555")).await.says("must be in the dictionary");
    first.slash("finditout ask", ask("a seat")).await.says("Waiting for 🎭");
    let offer = second.press(&second.read("have a seat?").await, "Block or report").await;
    second.press(&offer, "Block and report").await.says("Blocked and reported");
    second.run("finditout resign").await;
    let end = first.read("You win").await;
    app.settled().await;
    assert_unknown_to_each_other(&app, [&ada, &far]);
    let reports = app.output("strangers reports").await.0;
    assert!(reports.contains(&format!("{}\t{}\tno\tHasA a seat", second.id(), first.id())), "{reports}");

    first.press(&end, "Play again").await.says("Looking");
    second.slash("finditout play", anywhere()).await.says("Looking");
    app.output(&format!("strangers ban {}", first.id())).await;
    first.slash("magicword duel", anywhere()).await.says("barred you");
    app.skip(31);
    second.press(&second.read("Nobody has come yet").await, "Play the bot").await.says("Your turn");
}

#[tokio::test]
async fn a_server_can_switch_strangers_off_and_its_uploads_stay_home() {
    let app = TestApp::open().await;
    let ada = app.admin("Ada");
    let upload = json!({ "name": "zoo", "file": ada.upload("file", crate::decks::zoo(&[])) });
    ada.press(&ada.slash("deck upload", upload).await, "Confirm").await;
    ada.slash("finditout play", json!({ "anywhere": true, "deck": "zoo" }))
        .await
        .says("cannot be played across");
    let page = ada.select(&ada.run("settings").await, "Change", &["strangers"]).await;
    ada.select(&page, "Choose", &["false"]).await.says("Games with strangers: **Off**");
    for command in ["finditout play", "magicword duel"] {
        ada.slash(command, anywhere()).await.says("switched off");
    }
}

#[tokio::test]
async fn a_duel_of_strangers_is_later_offered_as_a_recording() {
    let mut app = TestApp::open().await;
    let (ada, far) = (app.member("Adelheid"), User::join(&app.standin, "Farouk", "2", false));
    ada.slash("magicword duel", anywhere()).await.says("Looking for a stranger");
    app.skip(31);
    ada.read("a grid of your own").await;
    let duel = far.slash("magicword duel", anywhere()).await;
    app.restart().await;
    let mut grids = Vec::new();
    for (player, screen, words) in [(&far, duel, 1), (&ada, ada.read("MagicWord duel").await, 3)] {
        for _ in 0..3 {
            let round = player.press(&screen, "Play").await;
            grids.push(round.grid());
            play_out(&app, player, &round, words).await;
        }
    }
    assert!(far.read("wins!").await.text().starts_with("### 🏆"));
    app.settled().await;
    assert_unknown_to_each_other(&app, [&ada, &far]);

    let cy = app.member("Cy").in_dm();
    cy.run("magicword duel").await;
    app.skip(31);
    let duel = cy.press(&cy.read("recorded rounds").await, "Play a recording").await;
    app.restart().await;
    for grid in &grids[..3] {
        let round = cy.press(duel.says("📼"), "Play").await;
        assert_eq!(&round.grid(), grid);
        cy.press(&round, "Finish").await;
    }
    cy.read("### 🏆 🎭").await.says("📼");
}
