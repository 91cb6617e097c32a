//! Duels, massive rounds and the daily grid.

use futures_util::StreamExt;
use serde_json::json;
use tilesleuth::internal::magicword::mode::Mode;
use tilesleuth::internal::playground::Message;

use crate::app::{Screen, TestApp, User};

/// Plays a rush's first `count` words and finishes, or meets all of a conquer grid's objectives.
pub async fn play_out(app: &TestApp, user: &User, round: &Message, count: usize) -> Message {
    let puzzle = app.puzzle(round).await;
    if puzzle.mode == Mode::Rush {
        let words: Vec<_> = puzzle.words.iter().take(count).map(|word| word.text.as_str()).collect();
        return user.press(&user.words(&words.join(" ")).await, "Finish").await;
    }
    app.skip(20);
    let words: Vec<_> = puzzle
        .objectives
        .iter()
        .flat_map(|objective| objective.solution(&puzzle).unwrap())
        .map(|word| word.text.as_str())
        .collect();
    user.words(&words.join(" ")).await
}

#[tokio::test]
async fn a_duel_of_three_rounds() {
    let mut app = TestApp::open().await;
    let (ada, bo, cy) = (app.member("Ada"), app.member("Bo"), app.member("Cy"));
    let challenge = ada.slash("magicword duel", json!({ "opponent": bo.id(), "lexicon": "small" })).await;
    challenge.says("Round 1 is rush; accepting picks round 2");
    cy.press(&challenge, "Accept").await.privately().says("someone else's");
    let mut screen = bo.press(&challenge, "Accept, with conquer").await;
    let call = ada.nudged("it is your go").await;
    cy.press(&call, "Play").await.privately().says("someone else's");

    let mut grids = Vec::new();
    for round in 0..3 {
        let running = bo.press(&screen, "Play").await;
        assert!(running.text().contains('⬜') == (round == 1) || round == 2);
        grids.push(running.grid());
        screen = play_out(&app, &bo, &running, 2).await;
        assert!(!screen.says("Others can still play").text().contains("Worth learning"));
    }
    app.restart().await;
    screen = ada.run("magicword duel").await;
    for grid in grids {
        let running = ada.press(screen.privately(), "Play").await;
        assert_eq!(running.grid(), grid);
        screen = play_out(&app, &ada, &running, 6).await;
    }

    let call = bo.nudged("is over").await;
    call.says(&format!("<@{}> wins!", ada.id()));
    let end = cy.read("Both found 2").await;
    assert_eq!(end.id, challenge.id);
    call.says(&format!("– **{}**", end.between(&format!("<@{}> **", ada.id()), "*")));
    bo.press(&end, "Rematch").await.says(&format!("<@{}> challenges <@{}>", bo.id(), ada.id()));
    bo.press(&end, "Rematch").await.privately().says("waits for the other");
    ada.press(&end, "Rematch").await.privately().says("0 of 3 rounds");
    assert_eq!(app.numbers("SELECT COUNT(*) AS n FROM magicword_contests").await, [2]);
}

#[tokio::test]
async fn a_drawn_duel_ranks_both_first() {
    let app = TestApp::open().await;
    let (ada, bo) = (app.member("Ada"), app.member("Bo"));
    let challenge = ada.slash("magicword duel", json!({ "lexicon": "small" })).await;
    let lobby = bo.press(&challenge, "Accept").await;
    play_out(&app, &bo, &bo.press(&lobby, "Play").await, 1).await;
    play_out(&app, &ada, &ada.press(&ada.nudged("your go").await, "Play").await, 1).await;
    app.skip(48 * 3600 + 1);
    for player in [ada, bo] {
        player.press(&player.nudged("Nobody wins").await, "My words").await.says("**1** of 2");
    }
}

#[tokio::test]
async fn a_challenge_expires_and_an_abandoned_duel_is_forfeited() {
    let app = TestApp::open().await;
    let (ada, bo) = (app.member("Ada"), app.member("Bo"));
    let unanswered = ada.slash("magicword duel", json!({ "lexicon": "small" })).await;
    let taken = ada.slash("magicword duel", json!({ "lexicon": "small" })).await;
    ada.press(&taken, "Accept").await.says("yourself");
    let round = bo.press(&bo.press(&taken, "Accept").await, "Play").await;
    play_out(&app, &bo, &round, 1).await;
    app.skip(48 * 3600 + 1);
    ada.read("challenge expired").await;
    bo.press(&unanswered, "Accept").await.says("no longer waiting");
    ada.nudged("is over").await.says(&format!("<@{}> wins by forfeit", bo.id()));
}

#[tokio::test]
async fn a_massive_round_from_start_to_results() {
    let mut app = TestApp::open().await;
    let (teacher, zoe, cheat) = (app.admin("Teacher"), app.member("=Zoë"), app.member("Cheat"));
    zoe.run("massive start").await.says("Manage Messages");
    let board = teacher.slash("massive start", json!({ "lexicon": "small", "rounds": 2 })).await;
    assert!(board.attachments.is_empty());
    assert!(!board.text().contains("```"));
    teacher.slash("massive start", json!({ "lexicon": "small" })).await.says("already");

    let round = zoe.press(&board, "Play").await;
    zoe.words("été").await;
    let first = play_out(&app, &zoe, &round, 2).await;
    let word = app.puzzle(&round).await.words[0].text.clone();
    assert!(!zoe.press(&first, "Words").await.says("Others can still play").text().contains("\n▫️"));
    play_out(&app, &cheat, &cheat.press(&board, "Play").await, 9).await;
    zoe.press(&board, "My rank").await.says("**2** of 2");
    assert!(cheat.run("profile").await.alt().contains("Days in a row: 1"));
    teacher.slash("massive remove", json!({ "player": cheat.id() })).await;
    let newcomer = app.member("Cheat");
    assert_eq!(
        cheat.run("profile").await.alt().split(". Best").next(),
        newcomer.run("profile").await.alt().split(". Best").next()
    );
    zoe.press(&board, "My rank").await.says("**1** of 1");
    let csv = async || String::from_utf8(app.file(&teacher.run("massive results").await, ".csv")).unwrap();
    assert!(!csv().await.contains("été"));

    app.restart().await;
    app.skip(560);
    let second = zoe.press(&first, "Play").await;
    assert_ne!(second.grid(), round.grid());
    app.skip(60);
    cheat.press(&board, "Play").await.says("Round over").says("Unranked");
    teacher.press(&board, "Play").await.says("not open for play");
    let late = zoe.words(&app.puzzle(&second).await.words[0].text).await;
    app.skip(70);
    let end = teacher.read("Final standings").await;
    end.says(&format!("🥇 <@{}> **{}**", zoe.id(), first.score() + late.score()))
        .says("Best words")
        .says("Nobody found");
    assert!(end.alt().contains("1. =Zoë"));
    assert!(!end.text().contains(cheat.id()));

    let csv = String::from_utf8(app.file(&teacher.run("massive results").await, ".csv")).unwrap();
    let rows: Vec<_> = csv.strip_prefix('\u{feff}').unwrap().lines().collect();
    assert_eq!(rows.len(), 4, "{csv}");
    assert!(rows[1].starts_with("1,'=Zoë,"), "{csv}");
    assert!(rows[1].contains(&word), "{csv}");
    assert!(rows[1].ends_with(",été"), "{csv}");
    assert!(rows[3].starts_with(",Cheat,"), "{csv}");
    assert_eq!(app.numbers("SELECT COUNT(DISTINCT player_id) AS n FROM ledger").await, [1]);
}

#[tokio::test]
async fn a_massive_round_stays_open_for_as_long_as_its_fresh_grids_take() {
    let app = TestApp::open().await;
    let teacher = app.admin("Teacher");
    let board = teacher.slash("massive start", json!({ "lexicon": "small", "rounds": 7 })).await;
    app.skip(13 * 60);
    teacher.press(&board, "Play").await.says("Score");
    app.skip(61);
    app.member("Zoë").press(&board, "Play").await.says("not open for play");
}

#[tokio::test(flavor = "multi_thread")]
async fn five_hundred_players_share_one_leaderboard() {
    let mut app = TestApp::open().await;
    let teacher = app.admin("Teacher");
    let board = teacher.slash("massive start", json!({ "lexicon": "small", "minutes": 1440 })).await;
    let words = app.puzzle(&teacher.press(&board, "Play").await).await.words;
    let players: Vec<_> = (0..500).map(|number| app.member(&format!("{number:W>32}"))).collect();
    for (half, count) in players.chunks(250).zip([251, 501]) {
        let play = async |(number, player): (usize, &User)| {
            player.press(&board, "Play").await;
            assert!(player.words(&words[number % words.len()].text).await.score() > 0);
        };
        futures_util::stream::iter(half.iter().enumerate()).for_each_concurrent(4, play).await;
        app.restart().await;
        teacher.read(&format!("{count} players")).await;
    }
    players[499].press(&board, "My rank").await.says("of 501");
    teacher.run("massive stop").await;
    app.until("the podium", |world| {
        world.messages[&board.id].text().contains("Final standings").then_some(())
    })
    .await;
    assert!(teacher.read("501 players").await.alt().contains("WWWWWWWW"));
    assert_eq!(app.numbers("SELECT COUNT(*) AS n FROM ledger").await, [501]);

    let history = app.standin.world().history.clone().unwrap();
    let edits: Vec<_> = history
        .iter()
        .filter(|message| message.id == board.id && message.edited)
        .map(|message| message.written)
        .collect();
    assert!(edits.len() > 1, "{edits:?}");
    assert!(edits.windows(2).all(|pair| pair[1] - pair[0] >= 5000), "{edits:?}");
}

#[tokio::test]
async fn the_daily_grid_is_one_try_for_everyone_and_its_share_spoils_nothing() {
    let mut app = TestApp::open().await;
    // Skip to just after midnight, so that the day cannot change during the test.
    app.skip(86_400 - app.clock.now().as_second() % 86_400 + 1);
    let (ada, bo, daily) = (app.member("Ada"), app.member("Bo"), json!({ "lexicon": "small" }));
    let round = ada.press(&ada.slash("magicword daily", daily.clone()).await, "Play").await;
    app.restart().await;
    let end = play_out(&app, &ada, &round, 3).await;
    assert_eq!(ada.slash("magicword daily", daily.clone()).await.says("Round over").score(), end.score());
    let shared = ada.press(&end, "Share").await;
    assert!(shared.only_for.is_none());
    ada.press(&end, "Share").await.privately().says("just shared");
    assert!(shared.attachments.is_empty());
    assert!(!shared.says("with 3 words").text().contains("```"));
    assert_eq!(bo.press(&shared, "Play").await.grid(), round.grid());

    let missed = |page: Message| page.text().lines().filter(|line| line.starts_with("▫️")).count();
    assert_eq!(missed(ada.press(&end, "Words").await), 0);
    app.skip(86_400);
    assert_ne!(ada.press(&ada.slash("magicword daily", daily).await, "Play").await.grid(), round.grid());
    app.eventually("SELECT COUNT(*) AS n FROM magicword_contests WHERE seals = 0", 1).await;
    assert!(missed(ada.press(&end, "Words").await) > 0);
}
