//! Both games over the touch page's socket, beside players in chat.

use serde_json::{Value, json};

use crate::app::{Page, Screen, TestApp, User, free_address};
use crate::contests::play_out;
use crate::finditout::start;
use crate::parties::start_card_party;

pub async fn rush_link(user: &User) -> String {
    user.slash("magicword rush", json!({ "lexicon": "small" })).await.link()
}

/// Sends the first words of the grid that is open.
async fn send_words(app: &TestApp, page: &mut Page, count: usize) {
    for word in app.puzzle(page).await.words.iter().take(count) {
        assert_eq!(page.word(&word.text).await["screen"]["grid"]["last"]["verdict"], "right");
    }
}

#[tokio::test]
async fn a_rush_moves_between_the_page_and_chat_and_outlasts_a_restart() {
    let mut app = TestApp::with_touch_page().await;
    let ada = app.member("Ada");
    let link = rush_link(&ada).await;
    let mut page = Page::open(&link).await;
    assert!(page.word("tea").await["refusal"].to_string().contains("Play"));
    assert!(!page.heard.contains("label\":\"T\"") && page.screen["grid"].is_null());

    let words = app.puzzle(page.press("Play").await).await.words;
    let first = page.message(&json!({ "verb": "word", "text": words[0].text }));
    let points = page.send(&first).await["screen"]["grid"]["last"]["points"].clone();
    ada.read_own(&format!("Score: {points}*")).await;
    ada.words(&words[1].text).await;
    page.reads("2 words").await;
    // A few, such as "parts", are in any message.
    let named = words[2..].iter().filter(|word| page.heard.contains(&format!("\"{}\"", word.text)));
    assert!(named.count() < 4 && words.len() > 8 && !page.heard.contains(ada.id()));

    app.restart().await;
    let mut page = Page::open(&link).await;
    page.send(&first).await;
    page.reads("2 words").await;
    assert_eq!(app.numbers("SELECT COUNT(*) AS n FROM magicword_words").await, [2]);

    page.press("Finish").await.reads("Round over").await;
    let missed = page.screen["missed"][0].clone();
    assert!(missed["path"].as_array().unwrap().len() >= 2);
    page.make(missed["save"]["move"].clone()).await;
    ada.run("wordbox list").await.says(missed["text"][0]["parts"][1].as_str().unwrap());

    // The next round has a key of its own, and a move that was made on the last is not made in it.
    let late = page.message(&json!({ "verb": "finish" }));
    let again = page.message(&json!({ "verb": "again" }));
    page.send(&again).await;
    page.send(&late).await;
    assert!(!link.ends_with(&page.key) && page.screen["grid"]["is_open"] == true);
    // A page that never got that answer finds the round too.
    assert_eq!(Page::open(&link).await.send(&again).await["key"], page.key);
}

#[tokio::test]
async fn the_limits_on_tries_and_time_hold() {
    let app = TestApp::with_touch_page().await;
    let mut page = Page::open(&rush_link(&app.member("Ada")).await).await;
    let word = app.puzzle(page.press("Play").await).await.words[0].text.clone();
    for _ in 0..40 {
        page.word("zzz").await;
    }
    assert!(page.heard.contains("Too fast"));
    // The move claims to have been made in time.
    let backdated = page.message(&json!({ "verb": "word", "text": word }));
    app.skip(130);
    page.send(&backdated).await;
    page.reads("Round over · Score: 0").await;
    let forgotten = page.message(&json!({ "verb": "again" }));
    app.skip(3600);
    assert!(page.send(&forgotten).await["refusal"].to_string().contains("took too long"));
}

#[tokio::test]
async fn finditout_with_one_player_on_the_page() {
    let app = TestApp::with_touch_page().await;
    let (first, second) = start(&app, json!({})).await;
    let (mut page, secret) = (Page::open(&first.board.link()).await, second.board.secret());
    let cards = page.screen["cards"].as_array().unwrap();
    let owned: Vec<_> = cards.iter().filter(|card| !card["owner"].is_null()).map(|it| &it["name"]).collect();
    assert_eq!(owned, [&json!(first.board.secret())]);
    assert!(page.text().contains(&second.user.person.name));

    let ask = |target, is_checked| json!({ "verb": "ask", "relation": "HasA", "target": target, "is_checked": is_checked });
    assert!(page.make(ask("qzqzq", false)).await["dialog"].to_string().contains("Ask anyway"));
    page.make(ask("tail", true)).await;
    second.user.press_newest("No").await;
    page.reads("Cover the cards").await;
    let spared = [page.card(&secret), page.card(&first.board.secret())];
    let cover: Vec<_> = (1..=16).filter(|number| !spared.contains(number)).take(3).collect();
    page.make(json!({ "verb": "flip", "cover": cover, "uncover": [] })).await;
    let stale = page.message(&json!({ "verb": "guess", "card": cover[0] }));
    page.press("Done").await;
    app.member("Cy").read("Does your object have a tail?").await;

    second
        .user
        .slash("finditout ask", json!({ "relation": "HasA", "target": "wheels", "anyway": true }))
        .await;
    page.press("Yes").await;
    second.user.press(&second.user.read_own("Cover the cards").await, "Done").await;
    page.reads("Your turn").await;
    assert!(!page.send(&stale).await["refusal"].is_null());
    // The other's card is named on the board, like every card, and nowhere else.
    assert_eq!(
        page.heard.matches(&format!("\"{secret}\"")).count(),
        page.heard.matches(&format!("\"name\":\"{secret}\"")).count()
    );
    assert!(!page.heard.contains(second.user.id()));
    page.make(json!({ "verb": "guess", "card": page.card(&secret) })).await;
    page.reads("You win").await;
    second.user.read_own("Bonus guess").await;
}

#[tokio::test]
async fn a_duel_is_played_and_followed_on_the_page() {
    let app = TestApp::with_touch_page().await;
    let (ada, bo) = (app.member("Ada"), app.member("Bo"));
    let challenge = ada.slash("magicword duel", json!({ "opponent": bo.id(), "lexicon": "small" })).await;
    let mut page = Page::open(&bo.press(&challenge, "Accept").await.link()).await;
    for label in ["Play", "Next round", "Next round"] {
        page.press(label).await.press("Finish").await.reads("stay hidden").await;
        assert_eq!(page.screen["missed"], json!([]));
    }
    page.press("Scores").await;
    let mut screen = ada.run("magicword duel").await;
    for _ in 0..3 {
        screen = play_out(&app, &ada, &ada.press(&screen, "Play").await, 2).await;
    }
    page.reads("Ada wins").await;
}

#[tokio::test]
async fn a_massive_round_has_live_ranks_and_a_projector_that_shows_no_grid() {
    let app = TestApp::with_touch_page().await;
    let (teacher, ada, bo) = (app.admin("Teacher"), app.member("**Ada**"), app.member("Bo"));
    let board = teacher.slash("massive start", json!({ "lexicon": "small" })).await;
    ada.run("massive projector").await.says("Manage Messages");
    let mut projector = Page::open(&teacher.run("massive projector").await.link()).await;
    let link = ada.press(&board, "Play by touch").await.link();
    Page::open(&link).await.press("Play").await;
    let mut page = Page::open(&link).await;
    send_words(&app, &mut page, 1).await;
    play_out(&app, &bo, &bo.press(&board, "Play").await, 9).await;

    page.until("Bo to lead", |page| page.ranks[0]["name"] == "Bo").await;
    assert_eq!((&page.ranks[1]["name"], &page.ranks[1]["is_own"]), (&json!("**Ada**"), &json!(true)));
    projector.until("Bo to lead", |page| page.ranks[0]["name"] == "Bo").await;
    assert!(!projector.make(json!({ "verb": "play" })).await["refusal"].is_null());
    teacher.run("massive stop").await;
    app.skip(200);
    projector.reads("It is over").await;
    assert!(!projector.heard.contains("tiles\":"));

    let world = app.standin.world();
    let public = world.history.iter().flatten().filter(|message| message.only_for.is_none());
    assert!(!format!("{:?}", public.collect::<Vec<_>>()).contains(app.web_address.as_ref().unwrap()));
}

#[tokio::test]
async fn the_daily_grid_and_a_conquer_grid_play_on_the_page() {
    let app = TestApp::with_touch_page().await;
    let (ada, small) = (app.member("Ada"), json!({ "lexicon": "small" }));
    let mut page = Page::open(&ada.slash("magicword daily", small.clone()).await.link()).await;
    send_words(&app, page.press("Play").await, 2).await;
    page.press("Finish").await.reads("Round over").await;

    let mut page = Page::open(&ada.slash("magicword conquer", small).await.link()).await;
    let puzzle = app.puzzle(page.press("Play").await).await;
    assert_eq!(page.screen["clues"].as_array().unwrap().len(), puzzle.objectives.len());
    app.skip(20);
    for word in puzzle.objectives.iter().flat_map(|objective| objective.solution(&puzzle).unwrap()) {
        page.word(&word.text).await;
    }
    page.reads("Conquered").await;
}

#[tokio::test]
async fn a_party_of_finditout_plays_on_the_page() {
    let app = TestApp::with_touch_page().await;
    let players = ["Ada", "Bo", "Cy"].map(|name| app.member(name));
    let [ada, bo, cy] = &players;
    start_card_party(&players).await;
    let mut projector = Page::open(&app.admin("Teacher").run("massive projector").await.link()).await;
    let (held, asking) = (ada.run("finditout board").await, bo.run("finditout board").await);
    let (mut holder, mut asker) = (Page::open(&held.link()).await, Page::open(&asking.link()).await);
    asker.make(json!({ "verb": "ask", "relation": "HasA", "target": "legs", "is_checked": false })).await;
    holder.press("Yes").await;
    asker.press("Done").await;
    projector.reads("legs").await;
    assert!(!projector.heard.contains("\"meaning\"") && !asker.heard.contains("Your card"));
    cy.press(&cy.read_own("Cover the cards").await, "Done").await;
    asker.reads("Tap a card to guess").await;
    asker.make(json!({ "verb": "guess", "card": asker.card(&held.secret()) })).await;
    holder.until("Bo to lead", |page| page.ranks[0]["name"] == "Bo" && page.ranks[0]["score"] != 0).await;
}

#[tokio::test]
async fn a_party_of_magicword_plays_on_the_page() {
    let app = TestApp::with_touch_page().await;
    let (ada, bo) = (app.member("Ada"), app.member("Bo"));
    let lobby = ada.slash("magicword party", json!({ "lexicon": "small" })).await;
    let mut guest = Page::open(&bo.press(&lobby, "Join").await.link()).await;
    guest.reads("Ada").await.press("Start").await;
    let on = app.member("Di").read("Round 1 of 3").await;
    let mut host = Page::open(&ada.press(&on, "Play by touch").await.link()).await;
    for label in ["Play", "Next round", "Next round"] {
        send_words(&app, guest.press(label).await, 1).await;
        host.press(label).await.press("Finish").await;
        guest.press("Finish").await;
    }
    host.press("Scores").await.reads("Bo wins the party").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_page_follows_moves_that_another_process_makes() {
    let app = TestApp::without_bot().await;
    if !app.url.starts_with("postgres") {
        return;
    }
    let (addresses, mut bots) = ([free_address(), free_address()], Vec::new());
    for (address, shards) in addresses.iter().zip(["0-0/2", "1-1/2"]) {
        let settings = [("PUBLIC_URL", "https://play.example"), ("WEB_ADDR", address), ("SHARDS", shards)];
        bots.push(app.spawn(&settings).await);
    }
    let (first, second) = start(&app, json!({})).await;
    // The server is on the first process's shard.
    let mut asker = Page::open_at(&addresses[1], &first.board.link()).await;
    let mut replier = Page::open_at(&addresses[0], &second.board.link()).await;
    asker.make(json!({ "verb": "ask", "relation": "HasA", "target": "tail", "is_checked": true })).await;
    replier.reads("have a tail?").await;
    second.user.press_newest("No").await;
    let done = asker.reads("Cover the cards").await.message(&json!({ "verb": "done" }));
    asker.send(&done).await;
    assert_eq!(
        Page::open_at(&addresses[0], &first.board.link()).await.send(&done).await["refusal"],
        Value::Null
    );

    first.user.press(&first.user.run("privacy delete").await, "Confirm").await;
    assert!(asker.ended().await.contains("no longer works"));
}
