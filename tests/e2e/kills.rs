//! Processes that die without warning.

use std::collections::BTreeSet;
use std::time::Duration;

use futures_util::future::join_all;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::json;
use tilesleuth::internal::finditout::game::Stage;
use tilesleuth::internal::store::{Id, games, parties};
use tokio::time::sleep;

use crate::app::{Screen, TestApp, User};
use crate::robot::{Receipt, Robot};

const MODES: [&str; 14] = [
    "finditout play:anywhere",
    "finditout solo:daily",
    "finditout party",
    "magicword duel:anywhere",
    "magicword daily:world",
    "magicword party",
    "finditout play",
    "finditout solo",
    "magicword rush",
    "magicword conquer",
    "magicword daily",
    "magicword duel",
    "massive start",
    "wordbox review",
];

/// Each query counts the rows that break a rule about how points are paid, and must return 0.
const AUDITS: [&str; 5] = [
    "SELECT COUNT(*) AS n FROM finditout_parties p WHERE (SELECT COUNT(*) FROM ledger WHERE subject_id = p.id)
     <> CASE WHEN ended_at IS NULL THEN 0 ELSE 3 END",
    "SELECT COUNT(*) AS n FROM scores s WHERE period = 'all' AND points <>
     (SELECT SUM(points) FROM ledger l WHERE l.player_id = s.player_id AND l.server_id = s.server_id AND l.board = s.board)",
    "SELECT COUNT(*) AS n FROM magicword_attempts a WHERE score <> (SELECT SUM(points) FROM ledger WHERE subject_id = a.id)",
    "SELECT COUNT(*) AS n FROM finditout_games g WHERE started_at IS NOT NULL AND guest_id IS NOT NULL AND party_id IS NULL
     AND (SELECT COUNT(*) FROM ledger WHERE subject_id = g.id AND part = 0) <> CASE WHEN stage = 'over' THEN 2 ELSE 0 END",
    "SELECT COUNT(*) AS n FROM magicword_attempts a WHERE running = 0 AND ranked = 1 AND score > 0
     AND NOT EXISTS (SELECT 1 FROM ledger WHERE subject_id = a.id)",
];

fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |value| value.parse().unwrap())
}

/// The environment variables `KILLS` and `SEED` set the least number of kills and the random seed.
#[tokio::test(flavor = "multi_thread")]
async fn nothing_acknowledged_is_lost_and_nothing_is_paid_twice() {
    let (app, mut rng) = (TestApp::without_bot().await, ChaCha8Rng::seed_from_u64(setting("SEED", 1)));
    app.standin.world().history = None;
    let (mut robots, mut kills) = (Vec::new(), 0);
    for (channel, mode) in (100..).zip(MODES) {
        for seat in 0..if mode == "finditout party" { 3 } else { 2 } {
            let mut user = app.admin("Robot");
            user.person.channel = channel.to_string();
            // In these modes, one of the two plays in their DM.
            let user = if mode.contains(':') && seat == 1 { user.in_dm() } else { user };
            robots.push(Robot {
                user,
                mode,
                rng: ChaCha8Rng::seed_from_u64(rng.random()),
                receipts: Vec::new(),
            });
        }
    }
    let covered = |robots: &[Robot]| {
        robots
            .iter()
            .filter(|robot| !robot.receipts.is_empty())
            .map(|robot| robot.mode)
            .collect::<BTreeSet<_>>()
    };
    while kills < setting("KILLS", 6) || covered(&robots).len() < MODES.len() {
        let extra = kills.saturating_sub(setting("KILLS", 6));
        assert!(extra < 15, "only these were played: {:?}", covered(&robots));
        // On a busy machine, a process needs longer before it has drawn its first boards.
        let life = Duration::from_millis(rng.random_range(50..3000)) + Duration::from_secs(3 * extra);
        let process = app.spawn(&[]).await;
        let play = async |robot: &mut Robot| loop {
            robot.step(&app).await;
            sleep(Duration::from_millis(5)).await;
        };
        let kill = async {
            sleep(life).await;
            app.kill(process).await;
            // Give the robots time to read the last answers.
            sleep(Duration::from_millis(50)).await;
        };
        tokio::select! {
            _ = join_all(robots.iter_mut().map(play)) => {}
            () = kill => kills += 1,
        }
    }
    for (id, receipt) in robots.iter().flat_map(|robot| &robot.receipts) {
        assert!(is_kept(&app, *id, receipt).await, "{id}: {receipt:?}");
    }
    for audit in AUDITS {
        assert_eq!(app.numbers(audit).await, [0], "{audit}");
    }
    println!("{kills} kills, {} receipts", robots.iter().map(|robot| robot.receipts.len()).sum::<usize>());
    // Rate limit hits are expected: a new process cannot know how many requests the killed one made.
    app.standin.world().problems.retain(|problem| !problem.contains("rate limit"));
}

async fn is_kept(app: &TestApp, id: Id, receipt: &Receipt) -> bool {
    let mut db = app.store.read().await.unwrap();
    if let Receipt::Scored { score } | Receipt::Finished { score } = *receipt {
        let select =
            tilesleuth::internal::store::query("SELECT score, running FROM magicword_attempts WHERE id = $1");
        let row = select.bind(id).one(&mut db).await.unwrap();
        let (kept, running) = (row.get::<i64>("score").unwrap(), row.get::<bool>("running").unwrap());
        return if matches!(receipt, Receipt::Scored { .. }) {
            kept >= score.into()
        } else {
            kept == i64::from(score) && !running
        };
    }
    if let Receipt::Reached { step } = *receipt {
        return parties::load(&mut db, id).await.unwrap().unwrap().party.table().step >= step;
    }
    let game = games::load(&mut db, id).await.unwrap().unwrap().game;
    let filed = |turn: &usize| game.turns().get(turn - 1);
    match (receipt, game.stage()) {
        (Receipt::Asked { turn, target }, Stage::Reply { question } | Stage::Flip { question, .. })
            if filed(turn).is_none() =>
        {
            question.target == *target
        }
        (Receipt::Asked { turn, target }, _) => {
            filed(turn).and_then(|turn| turn.question.as_ref()).is_some_and(|asked| asked.target == *target)
        }
        (Receipt::Replied { turn }, stage) => {
            filed(turn).map_or(matches!(stage, Stage::Flip { .. }), |turn| turn.reply.is_some())
        }
        (Receipt::Flipped { turn, covered }, _) => filed(turn).is_some_and(|turn| {
            let names: BTreeSet<_> =
                turn.after.each().map(|card| &game.cards()[usize::from(card)].name).collect();
            names == covered.iter().collect()
        }),
        _ => game.outcome().is_some(),
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn two_processes_share_the_deadlines_and_one_outlives_the_other() {
    const ROUNDS: i64 = 8;
    const PAID: &str = "SELECT COUNT(*) AS n FROM ledger";
    // The rounds are played in the past, so that their time is up as soon as their deadlines say so.
    let mut app = TestApp::without_bot().await;
    app.skip(-300);
    app.start().await;
    let mut players = Vec::new();
    for server in 1..=ROUNDS {
        let ada = User::join(&app.standin, "Ada", &(server << 22).to_string(), false);
        let round = crate::rush::start(&ada).await;
        let score = ada.words(&app.puzzle(&round).await.words[0].text).await.score();
        players.push((ada, score));
    }
    app.settled().await;
    app.stop().await;
    app.skip(300);
    app.execute("UPDATE deadlines SET due_at = due_at + 86400000").await;
    let (doomed, _other) = (app.spawn(&[("SHARDS", "0/2")]).await, app.spawn(&[("SHARDS", "1/2")]).await);
    app.execute("UPDATE deadlines SET due_at = 0 WHERE subject_id IN (SELECT subject_id FROM deadlines ORDER BY due_at LIMIT 4)").await;
    app.eventually(PAID, ROUNDS / 2).await;
    app.execute("UPDATE deadlines SET due_at = 0").await;
    app.kill(doomed).await;

    for (player, score) in &players {
        assert_eq!(player.read("Round over").await.score(), *score);
    }
    assert_eq!(app.numbers(PAID).await, [ROUNDS]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_lexicon_edited_through_one_process_is_seen_by_the_other() {
    let app = TestApp::without_bot().await;
    let admin = app.admin("Admin");
    let _both = (app.spawn(&[("SHARDS", "0/2")]).await, app.spawn(&[("SHARDS", "1/2")]).await);
    let word = json!({ "word": "zorb", "lexicon": "small" });
    admin.slash("wordbox add", word.clone()).await.says("lacks the word");
    app.standin.world().forced_shard = Some(1);
    admin.slash("lexicon word", json!({ "name": "small", "action": "add", "form": "zorb" })).await;
    app.standin.world().forced_shard = Some(0);
    admin.slash("wordbox add", word).await.says("is in your wordbox");
}
