//! FindItOut, from the challenge to the reveal.

use futures_util::future::join_all;
use serde_json::{Value, json};
use tilesleuth::internal::playground::Message;

use crate::app::{Screen, TestApp, User};

pub struct Seat {
    pub user: User,
    pub board: Message,
}

/// A game with both boards open: the first asker, then the other.
pub async fn start(app: &TestApp, options: Value) -> (Seat, Seat) {
    start_between(app, app.member("Ada"), app.member("Bo"), options).await
}

pub async fn start_between(app: &TestApp, ada: User, bo: User, mut options: Value) -> (Seat, Seat) {
    options["opponent"] = bo.id().into();
    let challenge = ada.slash("finditout play", options).await;
    let guest = Seat { board: bo.press(&challenge, "Accept").await, user: bo };
    let host = Seat { board: ada.run("finditout board").await, user: ada };
    app.settled().await;
    if host.board.labels().contains(&"Guess") { (host, guest) } else { (guest, host) }
}

/// Asks and answers, and returns the asker's board for flipping.
pub async fn reach_flips(asker: &Seat, replier: &Seat) -> Message {
    asker.user.ask(&asker.board, "Has…", "tail").await;
    replier.user.press_newest("Yes").await;
    asker.user.read("Cover the cards").await
}

/// A turn by commands, which covers some open cards that are nobody's secret. Returns their names.
pub async fn turn(asker: &Seat, replier: &Seat, target: &str, count: usize) -> Vec<String> {
    asker.user.slash("finditout ask", json!({ "relation": "HasA", "target": target, "anyway": true })).await;
    replier.user.slash("finditout reply", json!({ "answer": "yes" })).await;
    let (cards, secrets) =
        (asker.user.run("finditout board").await.cards(), [asker.board.secret(), replier.board.secret()]);
    let open = cards.into_iter().filter(|(name, covered)| !covered && !secrets.contains(name));
    let names: Vec<_> = open.map(|(name, _)| name).take(count).collect();
    asker.user.slash("finditout flip", json!({ "cards": names.join(", "), "done": true })).await;
    names
}

/// Ends a game with a right guess and no bonus guess, and returns both end screens.
pub async fn win(winner: &Seat, loser: &Seat) -> (Message, Message) {
    winner.user.slash("finditout guess", json!({ "card": loser.board.secret() })).await.says("You win");
    let lost = loser.user.press(&loser.user.run("finditout board").await, "Skip").await;
    (winner.user.run("finditout board").await, lost)
}

pub fn covered(board: &Message) -> Vec<usize> {
    (1..).zip(board.cards()).filter(|(_, (_, covered))| *covered).map(|(number, _)| number).collect()
}

pub fn number_of(board: &Message, name: &str) -> String {
    (board.cards().iter().position(|(card, _)| card == name).unwrap() + 1).to_string()
}

#[tokio::test]
async fn a_game_by_buttons_alone() {
    let app = TestApp::open().await;
    let (first, second) = start(&app, json!({})).await;
    let names = |board: &Message| board.cards().into_iter().map(|(name, _)| name).collect::<Vec<_>>();
    let (mine, theirs) = (names(&first.board), names(&second.board));
    assert_eq!(mine.len(), 16);
    assert_ne!(mine, theirs);
    assert!(theirs.iter().all(|name| mine.contains(name)));
    assert_ne!(first.board.secret(), second.board.secret());
    assert!(app.file(&first.board, ".png").starts_with(b"\x89PNG"));

    let flips = reach_flips(&first, &second).await;
    flips.says("Does your object have a tail? Yes!");
    let rows: Vec<_> =
        flips.components.iter().map(|row| row["components"].as_array().unwrap().len()).collect();
    assert_eq!((&rows[..4], flips.labels()[5]), ([4; 4].as_slice(), mine[5].as_str()));
    first.user.press(&flips, "2").await;
    let both = first.user.press(&flips, "7").await;
    first.user.press(&both, "2").await;
    first.user.find("the picture", |board| board.id == flips.id && covered(board) == [7]).await;
    let waiting = second.user.read_own("**15**").await;
    assert_eq!(waiting.id, second.board.id);
    first.user.press(&flips, "Done").await;

    let suspects = second.user.press_newest("Guess").await;
    let sure = second.user.press(&suspects, &number_of(&suspects, &first.board.secret())).await;
    second.user.press(&sure, "Confirm").await.says("You win!");
    let (bonus, secret) =
        (first.user.read_own("Bonus guess").await, format!("had **{}**", second.board.secret()));
    assert!(!app.member("Cy").read("stays hidden").await.text().contains(&secret));
    first.user.press(bonus.says("wins this one"), "Skip").await;
    app.member("Cy").read(&secret).await.says("wins FindItOut").says(&first.board.secret());

    assert_eq!(app.texts("SELECT covered_before AS t FROM finditout_turns").await, ["[]"]);
    assert_eq!(
        app.texts("SELECT covered_after AS t FROM finditout_turns").await,
        [json!([mine[6]]).to_string()]
    );
    assert_eq!(app.numbers("SELECT COUNT(*) AS n FROM ledger").await, [2]);
}

#[tokio::test]
async fn a_game_by_commands_alone() {
    let app = TestApp::open().await;
    let (ada, bo) = (app.member("Ada"), app.member("Bo"));
    app.admin("Al").slash("settings", json!({ "locks": false })).await;
    ada.run("finditout play").await.says("Anyone can accept");
    bo.run("finditout play").await.says("Your card");
    let asks_first = ada.run("finditout board").await.text().contains("Your turn");
    let (first, second) = if asks_first { (ada, bo) } else { (bo, ada) };

    first.slash("finditout ask", json!({ "relation": "AtLocation", "target": "in a kitchen" })).await;
    second.run("finditout board").await.says("Can your object be found in a kitchen?");
    second.slash("finditout reply", json!({ "answer": "no" })).await;
    let name = first.run("finditout board").await.cards()[4].0.clone();
    assert!(
        first
            .suggestions("finditout flip", "cards", &format!("3,{}", &name[..3]))
            .await
            .contains(&format!("3, {name}"))
    );
    first.slash("finditout flip", json!({ "cards": "1, 99" })).await.says("“99” is not on your board");
    assert_eq!(
        covered(&first.slash("finditout flip", json!({ "cards": format!("3, {name}, 9") })).await),
        [3, 5, 9]
    );
    assert_eq!(covered(&first.slash("finditout flip", json!({ "cards": "9", "done": true })).await), [3, 5]);

    let own = second.run("finditout board").await.secret();
    second
        .press(&second.slash("finditout guess", json!({ "card": own })).await, "Confirm")
        .await
        .says("was wrong");
    first.run("finditout board").await.says("You win!");
    first.run("finditout resign").await.says("You have no game");
}

#[tokio::test]
async fn a_bystander_and_a_stale_button_change_nothing() {
    let app = TestApp::open().await;
    let (ada, bo, cy) = (app.member("Ada"), app.member("Bo"), app.member("Cy"));
    let challenge = ada.slash("finditout play", json!({ "opponent": bo.id() })).await;
    assert_eq!(challenge.pings, [bo.id()]);
    for label in ["Accept", "Decline"] {
        cy.press(&challenge, label).await.privately().says("someone else's game");
    }
    ada.press(&challenge, "Accept").await.privately().says("your own challenge");
    bo.press(&challenge, "Decline").await;
    cy.read("declined").await;

    let (first, second) = start(&app, json!({})).await;
    let flips = reach_flips(&first, &second).await;
    first.user.press(&flips, "Done").await;
    let before = app.texts("SELECT state AS t FROM finditout_games ORDER BY id").await;
    cy.press_newest("Board").await.privately().says("someone else's game");
    for label in ["3", "Done"] {
        first.user.press(&flips, label).await.privately().says("from an earlier turn");
    }
    first
        .user
        .slash("finditout reply", json!({ "answer": "yes" }))
        .await
        .privately()
        .says("your opponent's move");
    assert_eq!(app.texts("SELECT state AS t FROM finditout_games ORDER BY id").await, before);
}

#[tokio::test(flavor = "multi_thread")]
async fn six_quick_flips_all_count_and_a_double_click_counts_once() {
    let app = TestApp::open().await;
    let (first, second) = start(&app, json!({})).await;
    let flips = reach_flips(&first, &second).await;
    join_all(["1", "2", "3", "4", "5", "6", "6"].map(|card| first.user.press(&flips, card))).await;
    app.settled().await;
    assert_eq!(covered(&first.user.read("Cover the cards").await), [1, 2, 3, 4, 5, 6]);
    join_all(["Done"; 2].map(|label| first.user.press(&flips, label))).await;
    assert_eq!(app.numbers("SELECT turn AS n FROM finditout_turns").await, [1]);
}

#[tokio::test]
async fn nothing_that_others_can_see_gives_a_secret_away() {
    let app = TestApp::open().await;
    let (first, second) = start(&app, json!({})).await;
    let flips = reach_flips(&first, &second).await;
    first.user.press(&flips, "1").await;
    first.user.press(&flips, "Done").await;
    app.settled().await;

    let history = app.standin.world().history.clone().unwrap();
    let (public, private): (Vec<_>, Vec<_>) = history.iter().partition(|message| message.only_for.is_none());
    assert!(public.len() >= 3);
    for message in public {
        let words =
            format!(" {} ", json!(message.text()).to_string().replace(|c: char| !c.is_alphabetic(), " "));
        let named = |seat: &&Seat| {
            words.contains(&format!(" {} ", seat.board.secret())) && seat.board.secret() != "can"
        };
        assert!(message.attachments.is_empty(), "{message:?}");
        assert!(![&first, &second].iter().any(named), "{message:?}");
    }
    // Every board lists all the cards, but names only its reader's card as the secret.
    for message in private.into_iter().filter(|message| !message.text().contains("We keep")) {
        let reader = if first.user.can_see(message) { &first } else { &second };
        assert_eq!(
            (message.secret(), message.text().matches("Your card").count()),
            (reader.board.secret(), 1)
        );
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn two_who_accept_each_other_at_once_get_one_game() {
    let app = TestApp::open().await;
    for server in 1..=15 {
        let [ada, bo] = ["Ada", "Bo"].map(|name| User::join(&app.standin, name, &server.to_string(), false));
        let to_bo = ada.slash("finditout play", json!({ "opponent": bo.id() })).await;
        // On the same terms, this would accept the first.
        let to_ada = bo.slash("finditout play", json!({ "opponent": ada.id(), "pace": "slow" })).await;
        let answers = join_all([bo.press(&to_bo, "Accept"), ada.press(&to_ada, "Accept")]).await;
        let saying = |text| answers.iter().filter(|answer| answer.text().contains(text)).count();
        assert_eq!(["Your card", "went wrong"].map(saying), [1, 0], "{answers:#?}");
    }
}

#[tokio::test]
async fn a_refused_question_comes_back_filled_in() {
    let app = TestApp::open().await;
    let (first, second) = start(&app, json!({})).await;
    let refused = first.user.fill(&first.board, "Made of…", "very shiny: metal").await;
    refused.says("was not sent");
    let form = first.user.open_box(&refused, "Edit my question").await;
    assert_eq!(form["components"][1]["components"][0]["value"], "very shiny: metal");
    first.user.ask(&refused, "Edit my question", "shiny metal").await;
    second.user.read_own("Is your object made of shiny metal?").await;
    second.user.press_newest("Not clear").await;
    first.user.read_own("**Not clear**").await.says("Your turn");
}

#[tokio::test]
async fn a_large_board_is_flipped_page_by_page_and_guessed_by_selects() {
    let app = TestApp::open().await;
    app.admin("Al").slash("settings", json!({ "locks": false })).await;
    let (first, second) = start(&app, json!({ "cards": 32, "difficulty": 0.9 })).await;
    let mut page = first.user.press(&first.board, "Meanings").await;
    while !page.text().contains("32. **") {
        assert!(!page.text().contains('…'), "{}", page.text());
        page = first.user.press(&page, "Next").await;
    }
    let offered: Vec<_> = first.board.labels().into_iter().filter(|label| label.ends_with('…')).collect();
    assert_eq!(offered.len(), 4);
    first.user.ask(&first.board, offered[0], "metal").await;
    second.user.press_newest("Yes").await;
    let flips = first.user.read("Cover the cards").await;
    let second_page = first.user.press(&first.user.press(&flips, "16").await, "Cards 17 to 32").await;
    first.user.press(&second_page, "32").await;
    let redrawn =
        first.user.find("the picture", |board| board.id == flips.id && covered(board) == [16, 32]).await;
    assert!(redrawn.labels().contains(&"Cards 1 to 16"));
    assert_eq!(covered(&first.user.press(&flips, "Done").await), [16, 32]);
    let suspects = second.user.press_newest("Guess").await;
    second
        .user
        .select(&suspects, "Cards 17", &["20"])
        .await
        .says(&format!("Guess “{}”?", suspects.cards()[19].0));
}

#[tokio::test]
async fn a_slow_game_outlives_its_tokens_by_nudges() {
    let app = TestApp::open().await;
    let (first, second) = start(&app, json!({ "pace": "slow" })).await;
    app.skip(3600);
    first.user.ask(&first.board, "Can…", "fly").await;
    let nudge = second.user.nudged("it is your move").await;
    let board = second.user.press(&nudge, "Board").await;
    app.until("the nudge to go", |world| (!world.messages.contains_key(&nudge.id)).then_some(())).await;
    second.user.press(&board, "Resign").await;
    second.user.press_newest("Confirm").await;
    app.member("Cy").read("wins FindItOut").await.says("resigned");
}

#[tokio::test]
async fn challenges_are_refused_replaced_expired_and_repeated() {
    let app = TestApp::open().await;
    let ada = app.member("Ada");
    ada.slash("finditout play", json!({ "opponent": ada.id() })).await.privately().says("yourself");
    ada.slash("finditout play", json!({ "opponent": "100000000000000001" }))
        .await
        .privately()
        .says("Bots do not play");
    ada.run("finditout play").await;
    ada.slash("finditout play", json!({ "cards": 8 })).await;
    ada.read("took their challenge back").await;
    app.skip(601);
    ada.read("challenge expired").await;

    let (first, second) = start(&app, json!({ "cards": 8 })).await;
    first.user.run("finditout play").await.privately().says("already have a game");
    let end = first.user.run("finditout resign").await;
    first.user.press(&end, "Rematch").await.says("8 cards");
    let end = second.user.read("You win").await;
    assert_eq!(second.user.press(&end, "Rematch").await.cards().len(), 8);
}
