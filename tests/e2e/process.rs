//! How `tilesleuth run` starts and stops.

use std::process::{Command, Stdio};

use serde_json::json;
use tilesleuth::internal::play::Clock;
use tilesleuth::internal::playground::{Refusal, Standin};
use tilesleuth::internal::store::Store;

use crate::app::{Process, Screen, TestApp, User, database_url, until};
use crate::cli::{Folder, failure};
use crate::finditout::start;

fn bot(folder: &Folder, standin: &Standin, command: &str) -> Command {
    let (config, mut bot) = (standin.config(), folder.command(command));
    bot.env("DISCORD_TOKEN", config.token)
        .env("DISCORD_API_URL", standin.url())
        .env("DISCORD_GATEWAY_URL", config.gateway_url.unwrap());
    bot
}

#[tokio::test(flavor = "multi_thread")]
async fn a_bad_start_ends_with_one_line_of_cause_and_cure() {
    let (folder, standin) = (Folder::new(), Standin::open(0, Clock::default()).await.unwrap());
    let closed = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    for (name, value, cause, cure) in [
        ("DISCORD_TOKEN", String::new(), "DISCORD_TOKEN is not set", "playground"),
        ("DISCORD_TOKEN", "MTAw.wrong.token".into(), "refused DISCORD_TOKEN", "Developer Portal"),
        (
            "DATABASE_URL",
            format!("postgres://me:secret@{closed}/games"),
            "Connection refused",
            "check DATABASE_URL",
        ),
        ("DATABASE_URL", "sqlite://no/such/folder.db".into(), "cannot be opened", "folder is writable"),
        ("DATABASE_URL", "mysql://x".into(), "neither sqlite", "correct it"),
        ("DISCORD_API_URL", format!("http://{closed}"), "cannot be reached", "DISCORD_API_URL"),
        ("SHARDS", "many".into(), "SHARDS", "0-3/8"),
    ] {
        let line = failure(bot(&folder, &standin, "run").env(name, value));
        assert_eq!(line.lines().count(), 1, "{line}");
        assert!(line.contains(cause), "{line}");
        assert!(line.contains(cure), "{line}");
        assert!(!line.contains("secret"), "{line}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_doctor_prints_both_install_links() {
    let (folder, standin) = (Folder::new(), Standin::open(0, Clock::default()).await.unwrap());
    let output = bot(&folder, &standin, "doctor").output().unwrap();
    assert!(
        String::from_utf8_lossy(&output.stdout).contains("&integration_type=1&scope=applications.commands\n")
    );
    let report = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success(), "{report}");
    assert!(report.contains("client_id=100000000000000001"), "{report}");
    assert!(report.contains("lexicons/es.*"), "{report}");
}

#[cfg(unix)]
#[tokio::test(flavor = "multi_thread")]
async fn sigterm_finishes_the_move_under_way_and_exits_cleanly() {
    let (folder, standin) = (Folder::new(), Standin::open(0, Clock::default()).await.unwrap());
    let url = database_url(&folder.0);
    let mut bot =
        bot(&folder, &standin, "run").env("DATABASE_URL", &url).stderr(Stdio::null()).spawn().unwrap();
    until(&standin, "the bot to connect", |world| world.is_ready().then_some(())).await;

    // An uncommitted insert of the player's row blocks the command until the signal has been sent.
    let (ada, store) = (User::join(&standin, "Ada", "1", false), Store::open(&url).await.unwrap());
    let mut db = store.write().await.unwrap();
    let hold = tilesleuth::internal::store::query("INSERT INTO players (id, user_id) VALUES (1, $1)");
    hold.bind(ada.id().parse::<u64>().unwrap()).run(&mut db).await.unwrap();
    let signal = async {
        ada.find("a deferral", |message| message.loading).await;
        assert!(Command::new("kill").arg(bot.id().to_string()).status().unwrap().success());
        until(&standin, "the bot to leave", |world| (!world.is_ready()).then_some(())).await;
        db.commit().await.unwrap();
    };
    let (answer, ()) = tokio::join!(ada.run("finditout board"), signal);
    answer.says("You have no game");
    assert_eq!(bot.wait().unwrap().code(), Some(0));
}

#[tokio::test(flavor = "multi_thread")]
async fn logs_hold_no_token() {
    for filter in [None, Some("trace")] {
        let app = TestApp::without_bot().await;
        let (log, mut run) = (app.folder.path().join("log"), app.command("run"));
        run.envs(filter.map(|filter| ("RUST_LOG", filter))).stderr(std::fs::File::create(&log).unwrap());
        let process = Process(run.spawn().unwrap());
        app.until("the bot to connect", |world| world.is_ready().then_some(())).await;

        // A request that fails is logged, and its URL holds an interaction's token.
        let (first, second) = start(&app, json!({})).await;
        app.settled().await;
        app.standin.world().token_faults =
            vec![Refusal::new(403, 50013, "Missing Permissions"), Refusal::new(0, 0, "")];
        first.user.ask(&first.board, "Can…", "fly").await;
        app.until("the faults", |world| world.token_faults.is_empty().then_some(())).await;
        app.execute("ALTER TABLE ledger RENAME TO away").await;
        second.user.run("finditout resign").await.says("Something went wrong");
        app.settled().await;
        app.kill(process).await;

        let log = std::fs::read_to_string(log).unwrap();
        for line in ["connected as", "gave up on a message", "an interaction failed"] {
            assert!(log.contains(line), "no {line:?} with RUST_LOG={filter:?}");
        }
        let mut tokens: Vec<_> = app.standin.world().interactions.keys().cloned().collect();
        tokens.push(app.standin.config().token);
        for token in tokens {
            assert_eq!(log.lines().find(|line| line.contains(&token)), None, "RUST_LOG={filter:?}");
        }
    }
}
