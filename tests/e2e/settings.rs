//! The settings panel, and the languages that follow from it.

use serde_json::json;
use tilesleuth::internal::playground::{Act, Message, Reaction};

use crate::app::{Screen, TestApp, User, use_control};
use crate::finditout::start;

pub async fn set(admin: &User, name: &str, value: &str) -> Message {
    let page = admin.select(&admin.run("settings").await, "Change", &[name]).await;
    assert!(page.options().contains(&value), "{:?}", page.options());
    admin.select(&page, "Choose", &[value]).await
}

#[tokio::test]
async fn each_setting_takes_effect() {
    let app = TestApp::open().await;
    let (admin, mut ada) = (app.admin("Admin"), app.member("Ada"));
    ada.run("settings").await.says("Manage Server");
    set(&admin, "pace", "blitz").await.says("Pace: **blitz");
    set(&admin, "word-limit", "5").await;
    set(&admin, "lexicon-here", "small").await;
    ada.run("magicword rush").await.says("Small");
    let (first, _) = start(&app, json!({})).await;
    first.user.ask(&first.board, "Has…", "five soft shiny metal legs").await.says("You asked");
    set(&admin, "deck", "everyday-es").await;
    ada.run("finditout play").await.says("30 seconds").says("everyday-es");

    set(&admin, "channels", "10").await.says("<#10>");
    ada.person.channel = "11".into();
    for command in ["magicword rush", "magicword daily", "magicword duel", "finditout play", "finditout solo"]
    {
        ada.run(command).await.says("keeps its games to <#10>");
    }
    set(&admin, "channels", "-10").await.says("All channels");
    ada.run("magicword rush").await.says("English");
}

#[tokio::test]
async fn the_panel_takes_a_time_zone_and_names_what_the_bot_lacks() {
    let app = TestApp::open().await;
    let admin = app.admin("Admin");
    let panel = admin.run("settings").await;
    assert!(!panel.text().contains("lacks"));
    app.standin.world().denied = 1 << 15 | 1 << 38;
    let act: Act = use_control(&panel, "Change", Some(vec!["time-zone".into()]));
    let (_, Reaction::Modal(form)) = app.standin.act(&admin.person, act).await.unwrap() else {
        panic!("no box")
    };
    admin.submit(&form, Some(&panel), "Mars").await.says("time zone");
    admin
        .submit(&form, Some(&panel), "america/new york")
        .await
        .says("America/New\\_York")
        .says("**Attach Files**");
}

#[tokio::test]
async fn private_screens_follow_the_player_public_ones_the_server_and_questions_the_deck() {
    let app = TestApp::open().await;
    let (admin, ada, mut bo) = (app.admin("Admin"), app.member("Ada"), app.member("Bo"));
    "es-419".clone_into(&mut bo.person.locale);
    "fr".clone_into(&mut app.standin.world().locale);
    let challenge = ada.slash("finditout play", json!({ "deck": "everyday-fr" })).await;
    assert!(bo.press(&challenge, "Accepter").await.labels().contains(&"Historial"));
    let board = ada.run("finditout board").await;
    let asker = if board.labels().contains(&"Guess") { &ada } else { &bo };
    asker.slash("finditout ask", json!({ "relation": "HasA", "target": "une queue", "anyway": true })).await;
    ada.read_own("Est-ce que ça a une queue ?").await.says("Your card");

    set(&admin, "language", "en").await;
    bo.run("finditout resign").await;
    admin.read("wins FindItOut").await;
}
