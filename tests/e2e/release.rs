//! Databases that released versions made. Never change a saved database or the checks on it.

use std::collections::BTreeMap;
use std::io::Write;

use jiff::{Timestamp, ToSpan};
use serde::{Deserialize, Serialize};
use serde_json::json;
use tilesleuth::internal::playground::{Message, Person};
use tilesleuth::internal::store::deferrals::{self, Deferral};
use tilesleuth::internal::store::{Store, copy};
use tilesleuth::internal::web::Links;

use crate::app::{Screen, TestApp, User};
use crate::contests::play_out;
use crate::decks::zoo;
use crate::finditout::{start_between, turn, win};

/// The stand-in's time, users and messages at the moment that a database was saved.
#[derive(Serialize, Deserialize)]
struct Scene {
    at: Timestamp,
    people: Vec<Person>,
    messages: BTreeMap<String, Message>,
}

/// Puts something in every table, and leaves a game under way in every mode. Ada appears in every
/// table that can name a player.
pub async fn fill(app: &TestApp) -> (User, User) {
    let (ada, bo, admin) = (app.admin("Ada"), app.member("Bo"), app.admin("Admin"));
    let upload = async |command, name, bytes| {
        admin.slash(command, json!({ "name": name, "file": admin.upload("file", bytes) })).await
    };
    Links::open(&*app.play().await, "https://example.org".parse().unwrap()).await.unwrap();
    let words = || std::fs::read("tests/data/lexicons/small.tsv").unwrap();
    admin.press(&upload("deck upload", "zoo", zoo(&[])).await, "Confirm").await;
    admin.press(&upload("lexicon upload", "own", words()).await, "Confirm").await;
    admin.slash("lexicon word", json!({ "name": "own", "action": "ban", "form": "teas" })).await;
    upload("lexicon upload", "draft", words()).await;
    admin.slash("settings", json!({ "locks": false })).await;
    admin.slash("massive schedule", json!({ "lexicon": "own" })).await;
    ada.slash("privacy share", json!({ "on": true })).await;
    ada.slash("wordbox add", json!({ "word": "seats", "lexicon": "own" })).await;
    ada.paste("author import", json!({ "set": "week", "lexicon": "own" }), "seat = a chair").await;

    ada.slash("finditout solo", json!({ "daily": true })).await;
    ada.run("finditout resign").await;
    let (first, second) = start_between(app, ada.clone(), bo.clone(), json!({})).await;
    for (asker, replier) in [(&first, &second), (&second, &first)] {
        asker
            .user
            .press(&asker.user.press(&asker.user.run("finditout board").await, "Hint").await, "It fits")
            .await;
        turn(asker, replier, if asker.user.id() == ada.id() { "whiskers" } else { "legs" }, 5).await;
    }
    turn(&first, &second, "a tail", 2).await;
    let (end, _) = win(&second, &first).await;
    second.user.select(&end, "Report", &["2"]).await;
    let (first, second) = start_between(app, ada.clone(), bo.clone(), json!({ "deck": "zoo" })).await;
    first.user.ask(&first.board, "Can…", "swim").await;
    second.user.slash("finditout reply", json!({ "answer": "no" })).await;

    let massive = admin.slash("massive start", json!({ "lexicon": "own" })).await;
    play_out(app, &ada, &ada.press(&massive, "Play").await, 2).await;
    admin.slash("massive remove", json!({ "player": ada.id() })).await;
    let duel = ada.slash("magicword duel", json!({ "opponent": bo.id(), "lexicon": "own" })).await;
    play_out(app, &bo, &bo.press(&bo.press(&duel, "Accept").await, "Play").await, 2).await;
    admin.press(&upload("lexicon upload", "course", crate::lessons::COURSE.into()).await, "Confirm").await;
    ada.slash("learn", json!({ "lexicon": "course", "level": "A1" })).await;
    ada.press(&ada.run("wordbox review").await, "Play").await;
    for mode in ["rush", "conquer", "daily", "massive"] {
        let player = app.member(mode);
        let ready = if mode == "massive" {
            massive.clone()
        } else {
            player.slash(&format!("magicword {mode}"), json!({ "lexicon": "own" })).await
        };
        let round = player.press(&ready, "Play").await;
        player.words(&app.puzzle(&round).await.words[0].text).await;
    }
    app.member("solo").run("finditout solo").await;
    fill_with_company(&ada, &bo, &admin).await;
    let (deferral, due) =
        (Deferral { token: "token".into(), locale: "en".into() }, app.clock.now() + 1.hour());
    let mut tx = app.store.write().await.unwrap();
    deferrals::save(&mut tx, &deferral, due).await.unwrap();
    tx.commit().await.unwrap();
    app.eventually("SELECT turns AS n FROM knowledge_totals", 3).await;
    app.eventually("SELECT COUNT(*) AS n FROM knowledge_topics WHERE due_at IS NOT NULL", 0).await;
    (ada, bo)
}

/// Strangers and parties, in a channel of their own.
async fn fill_with_company(ada: &User, bo: &User, admin: &User) {
    let players = [ada, bo, admin]
        .map(|user| User { person: Person { channel: "11".into(), ..user.person.clone() }, ..user.clone() });
    let ([ada, bo, _], anywhere) = (&players, json!({ "anywhere": true }));
    ada.slash("preferences", json!({ "timezone": "UTC" })).await;
    ada.slash("finditout play", anywhere.clone()).await;
    bo.slash("finditout play", anywhere.clone()).await;
    ada.press(&ada.press(&ada.run("finditout resign").await, "Block or report").await, "Block and report")
        .await;
    ada.slash("magicword duel", anywhere).await;
    ada.run("magicword party").await;
    crate::parties::start_card_party(&players).await;

    let [ada, _, admin] =
        players.map(|user| User { person: Person { channel: "12".into(), ..user.person }, ..user });
    crate::studies::open(&admin, &crate::studies::FINDITOUT.replace("after_games = 3", "after_games = 0"))
        .await;
    let own = crate::studies::join(&ada).await;
    ada.press(&ada.press(&own, "Questionnaire").await, "4 · Agree").await;
    ada.press(&own, "Play").await;
}

#[tokio::test]
#[ignore = "run it once for a release that changes what is stored"]
async fn save_this_version_s_database() {
    let app = TestApp::open().await;
    fill(&app).await;
    app.output("db backup saved.db").await;
    let world = app.standin.world();
    let scene = Scene { at: app.clock.now(), people: world.people.clone(), messages: world.messages.clone() };
    for (ending, bytes) in [
        ("db", std::fs::read(app.folder.path().join("saved.db")).unwrap()),
        ("json", serde_json::to_vec(&scene).unwrap()),
    ] {
        let mut file = std::fs::File::create_new(format!(
            "tests/data/releases/{}.{ending}.zst",
            env!("CARGO_PKG_VERSION")
        ))
        .unwrap();
        file.write_all(&zstd::encode_all(bytes.as_slice(), 19).unwrap()).unwrap();
    }
}

#[tokio::test]
async fn the_games_of_version_0_1_are_finished() {
    let unpack = |ending| {
        zstd::decode_all(std::fs::File::open(format!("tests/data/releases/0.1.0.{ending}.zst")).unwrap())
            .unwrap()
    };
    let (mut app, scene) =
        (TestApp::without_bot().await, serde_json::from_slice::<Scene>(&unpack("json")).unwrap());
    let path = app.folder.path().join("old.db");
    std::fs::write(&path, unpack("db")).unwrap();
    let old = Store::open(&format!("sqlite://{}", path.display())).await.unwrap();
    copy(&old, &app.store).await.unwrap().unwrap();
    app.clock.skip(scene.at.duration_since(app.clock.now()));
    app.standin.change(|world| (world.people, world.messages) = (scene.people.clone(), scene.messages));
    app.start().await;
    let user = |name| User {
        standin: app.standin.clone(),
        person: scene.people.iter().find(|person| person.name == name).unwrap().clone(),
    };

    let (ada, bo) = (user("Ada"), user("Bo"));
    let flipping = app
        .until("a board", |world| {
            world.messages.values().rfind(|message| message.labels().contains(&"Done")).cloned()
        })
        .await;
    let (first, second) = if ada.can_see(&flipping) { (&ada, &bo) } else { (&bo, &ada) };
    first.press(&flipping, "1").await;
    first.press(&flipping, "Done").await;
    second
        .slash("finditout guess", json!({ "card": flipping.secret() }))
        .await
        .says("You win")
        .says("Can your object swim?");
    let solo = user("solo");
    let board = solo.read("Your turn").await;
    solo.press(&solo.select(&board, "Pick", &board.options()[..1]).await, "Done")
        .await
        .says("Answer truthfully");
    solo.run("finditout resign").await.says("resigned");

    ada.words("seats").await.says("Conquered");
    for mode in ["rush", "conquer", "daily", "massive"] {
        let player = user(mode);
        assert!(player.press_newest("Finish").await.says("Round over").score() > 0 || mode == "conquer");
    }
    for (player, rounds) in [(&ada, 3), (&bo, 2)] {
        for _ in 0..rounds {
            play_out(&app, player, &player.press(&player.run("magicword duel").await, "Play").await, 3).await;
        }
    }
    let admin = user("Admin");
    admin.read("🏆").await;
    admin.run("massive stop").await;
    admin.read("Final standings").await.says(user("massive").id());
    admin.run("reports").await.says("reports **1**");
    let lexicon = admin.slash("lexicon show", json!({ "name": "own" })).await;
    let spec = app.file(lexicon.says("1 banned: teas"), ".spec.txt");
    assert!(String::from_utf8(spec).unwrap().contains("\nLOOKALIKES: keep\n"));
    ada.slash("author show", json!({ "set": "week" })).await.says("a chair");
    ada.run("privacy show").await.says("You share");
    assert!(ada.run("profile").await.alt().contains("Days in a row: "));
    assert_eq!(app.numbers("SELECT COUNT(*) AS n FROM profiles WHERE server_id <> 0").await, [0]);
    // Skip to the schedule's next opening, at 18:00.
    app.skip((18 * 3600 - scene.at.as_second()).rem_euclid(86_400));
    app.eventually("SELECT COUNT(DISTINCT season_id) AS n FROM magicword_contests", 1).await;
}
