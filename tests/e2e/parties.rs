//! Parties of both games.

use serde_json::{Value, json};
use tilesleuth::internal::playground::Message;

use crate::app::{Screen, TestApp, User};
use crate::contests::play_out;

/// Opens a party of FindItOut with 8 cards, and starts it. The first player holds the first card.
pub async fn start_card_party(players: &[User]) -> Message {
    let lobby = players[0].slash("finditout party", json!({ "cards": 8 })).await;
    for player in &players[1..] {
        players[0].press(&lobby, "Start").await.says("takes 3 players");
        player.press(&lobby, "Join").await.says("You are in");
    }
    players[2].press(&lobby, "Start").await;
    lobby
}

/// One question, after which both others cover all but the holder's card, and guess it. Returns that card.
async fn play_round(holder: &User, [asker, other]: [&User; 2], target: &str) -> String {
    let secret = holder.run("finditout board").await.secret();
    asker.fill(&asker.run("finditout board").await, "Has…", target).await.says("Waiting for");
    holder.press(&holder.read_own("Answer truthfully").await, "Yes").await;
    for guesser in [asker, other] {
        let flips = guesser.read_own("Cover the cards").await;
        assert!(!flips.text().contains("Your card"));
        let inverted = guesser.press(&guesser.press(&flips, &secret).await, "Invert").await;
        guesser.press(&inverted, "Done").await;
    }
    let suspects = asker.press(&asker.run("finditout board").await, "Guess").await;
    asker.press(&asker.press(&suspects, &secret).await, "Confirm").await.says("Right! +18");
    other
        .slash("finditout guess", json!({ "card": secret }))
        .await
        .says(&format!("last card was **{secret}**, found by 2"));
    secret
}

#[tokio::test]
async fn a_party_of_finditout_pays_its_players_and_feeds_the_facts() {
    let mut app = TestApp::open().await;
    let players = ["Ada", "Bo", "Cy"].map(|name| app.member(name));
    let (lobby, [ada, bo, cy]) = (start_card_party(&players).await, &players);
    app.member("Di").press(&lobby, "Join").await.says("is under way");
    ada.press(&ada.nudged("the party is under way").await, "Board").await.says("Your card");
    let secret = play_round(ada, [bo, cy], "whiskers").await;
    app.restart().await;
    play_round(bo, [cy, ada], "knobs").await;
    play_round(cy, [ada, bo], "hinges").await;
    ada.read_own("win the party").await.says("**+42 points**");

    app.eventually("SELECT COUNT(*) AS n FROM knowledge_facts WHERE confidence >= 945", 24).await;
    ada.slash("knowledge about", json!({ "card": secret })).await.says("⭐").says("whiskers");
    assert_eq!(app.output("knowledge export parties").await.0, "");
    bo.slash("privacy share", json!({ "on": true })).await;
    assert_eq!(app.output("knowledge export games").await.0, "");
    assert!(app.output("knowledge export facts").await.0.contains("whiskers"));
    let log = app.output("knowledge export parties").await.0;
    assert!(!log.contains("knobs") && !log.contains(bo.id()), "{log}");
    let turn = &serde_json::from_str::<Value>(&log).unwrap()["rounds"][0]["turns"][0];
    assert_eq!((&turn["target"], turn["flips"].as_array().unwrap().len()), (&json!("whiskers"), 1));

    bo.press(&bo.run("privacy delete").await, "Confirm").await;
    let holding = "SELECT (SELECT COUNT(*) FROM finditout_games WHERE state LIKE '%whiskers%')
        + (SELECT COUNT(*) FROM finditout_parties WHERE state LIKE '%whiskers%') AS n";
    assert_eq!(app.numbers(holding).await, [0]);
}

#[tokio::test]
async fn a_party_in_a_group_goes_on_without_an_idle_player() {
    let app = TestApp::open().await;
    let players = ["Ada", "Bo", "Cy"].map(|name| app.member(name).visiting("", "70"));
    start_card_party(&players).await;
    app.skip(61);
    players[2].read_own("Your turn").await;
    let away = players[1].read_own("goes on without you").await;
    players[1].press(&away, "I am back").await.says("is thinking of a question");

    players[0].press(&players[0].run("privacy delete").await, "Confirm").await;
    players[1].run("finditout board").await.says("Your card").says("Round 2");
}

#[tokio::test]
async fn a_party_outlasts_the_erasure_of_a_host_who_is_away() {
    let app = TestApp::open().await;
    let players = ["Ada", "Bo", "Cy", "Di"].map(|name| app.member(name));
    let ([ada, bo, ..], lobby) = (&players, players[0].run("finditout party").await);
    for guest in &players[1..] {
        guest.press(&lobby, "Join").await;
    }
    ada.press(&lobby, "Start").await;
    ada.run("finditout resign").await;
    ada.press(&ada.run("privacy delete").await, "Confirm").await.says("is deleted");
    bo.run("finditout board").await.says("Your card").says("Round 2");
}

#[tokio::test]
async fn a_party_of_magicword_plays_three_rounds_at_once_and_waits_for_no_idler() {
    let mut app = TestApp::open().await;
    let [ada, bo, idle] = ["Ada", "Bo", "Idle"].map(|name| app.member(name));
    let lobby = ada.run("magicword party").await;
    ada.press(&lobby, "Start").await.says("takes 2 players");
    idle.press(&lobby, "Join").await.says("Players (2)");
    bo.press(&bo.run("magicword party").await, "Start").await.says("Round 1 of 3 is on");
    for round in 1..=3 {
        let open = idle.read_own(&format!("Round {round} of 3 is on")).await;
        let public = app.standin.world().messages[&lobby.id].clone();
        let public = Message { components: open.components, ..public };
        let (first, second) = (ada.press(&public, "Play").await, bo.press(&public, "Play").await);
        assert_eq!(
            (first.grid(), first.between("ends ", "\n")),
            (second.grid(), second.between("ends ", "\n"))
        );
        let end = play_out(&app, &ada, &first, 3).await;
        if round == 1 {
            ada.press(&end, "Play").await.says("Others are still playing");
            app.restart().await;
        }
        app.skip(21);
        play_out(&app, &bo, &second, 1).await;
        if round < 3 {
            ada.find("the next round", |it| it.id == end.id && it.text().contains("is on")).await;
        }
    }
    let podium = app.member("Di").read("wins the party").await;
    assert!(podium.says(&format!("🏆 <@{}>", ada.id())).alt().contains("1. Ada"));
    assert_eq!(app.numbers("SELECT COUNT(*) AS n FROM ledger").await, [6]);
}
