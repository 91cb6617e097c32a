//! Members who try to annoy others, or to win points that they have not earned.

use serde_json::json;
use tilesleuth::internal::playground::Message;

use crate::app::{Screen, TestApp, User};
use crate::contests::play_out;
use crate::decks::zoo;

const PAID: &str = "SELECT COUNT(*) AS n FROM ledger";

async fn add_word(author: &User, set: &str, word: &str, clue: &str) -> Message {
    author.slash("author word", json!({ "set": set, "word": word, "clue": clue, "lexicon": "small" })).await
}

#[tokio::test]
async fn only_three_unanswered_challenges_a_minute_ping() {
    let app = TestApp::open().await;
    let (ada, bo, cy) = (app.member("Ada"), app.member("Bo"), app.member("Cy"));
    let pings = async |command: &str, guest: &User| {
        let mut options = json!({ "opponent": guest.id() });
        if command.starts_with("magicword") {
            options["lexicon"] = "small".into();
        }
        ada.slash(command, options).await.says(guest.id()).pings.contains(&guest.person.id)
    };
    let mut pinged = Vec::new();
    for command in ["finditout play", "magicword duel"].repeat(3) {
        pinged.push(pings(command, &bo).await);
    }
    assert_eq!(pinged, [true, true, true, false, false, false]);
    assert!(pings("finditout play", &cy).await);
    app.skip(61);
    assert!(pings("finditout play", &bo).await);
}

#[tokio::test]
async fn a_blocked_word_in_disguise_is_no_set_name_clue_or_card() {
    let app = TestApp::open().await;
    let admin = app.admin("Admin");
    add_word(&admin, "sh1t", "lion", "roars").await.says("blocked word");
    add_word(&admin, "cats", "lion", "ｓｈïｔ happens").await.says("slurs and obscenities");
    let file = admin.upload("zoo.zip", zoo(&[("sh-it.png", "")]));
    admin.slash("deck upload", json!({ "name": "zoo", "file": file })).await.says("blocked word");
    assert_eq!(app.numbers("SELECT COUNT(*) AS n FROM magicword_grids").await, [0]);
}

#[tokio::test]
async fn a_set_pays_only_as_a_moderator_published_it() {
    let app = TestApp::open().await;
    let (author, teacher, set) = (app.member("Author"), app.admin("Teacher"), json!({ "set": "easy" }));
    let duel = async |friend: User| {
        let challenge = author.slash("magicword duel", set.clone()).await;
        let round = friend.press(&friend.press(&challenge, "Accept").await, "Play").await;
        let end = play_out(&app, &friend, &round, 0).await;
        app.skip(49 * 3600);
        app.eventually("SELECT COUNT(*) AS n FROM deadlines", 0).await;
        (end.says("Conquered").text().contains("Unranked"), app.numbers(PAID).await[0])
    };
    add_word(&author, "easy", "lion", "roars").await;
    assert_eq!(duel(app.member("Bo")).await, (true, 0));

    teacher.slash("author publish", set.clone()).await.says("Everyone here");
    let (is_unranked, paid) = duel(app.member("Cy")).await;
    assert!(!is_unranked && paid > 0);

    add_word(&author, "easy", "sea", "salty").await;
    app.member("Di").slash("magicword conquer", set.clone()).await.says("no set named");
    assert_eq!(duel(app.member("Ed")).await, (true, paid));
}

#[tokio::test]
async fn erasure_gives_no_second_ranked_go_at_an_open_round() {
    const ENTRANTS: &str = "SELECT COUNT(*) AS n FROM magicword_entrants";
    let app = TestApp::open().await;
    let (teacher, zoe, cheat) = (app.admin("Teacher"), app.member("Zoe"), app.member("Cheat"));
    let board = teacher.slash("massive start", json!({ "lexicon": "small" })).await;
    for player in [&zoe, &cheat] {
        let end = play_out(&app, player, &player.press(&board, "Play").await, 1).await;
        assert!(!end.text().contains("Unranked"));
    }
    teacher.slash("massive remove", json!({ "player": cheat.id() })).await;
    for player in [&zoe, &cheat] {
        player.press(&player.run("privacy delete").await, "Confirm").await.says("is deleted");
        play_out(&app, player, &player.press(&board, "Play").await, 9).await.says("Unranked");
    }
    assert_eq!(app.numbers(ENTRANTS).await, [2]);
    teacher.run("massive stop").await;
    app.eventually(ENTRANTS, 0).await;
    assert_eq!(app.numbers(PAID).await, [0]);
}
