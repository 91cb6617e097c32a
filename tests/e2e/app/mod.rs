//! A bot, a stand-in for Discord, a database of their own, and people to use them.

mod page;
mod screen;
mod user;

use std::fs::File;
use std::process::{Child, Command};
use std::sync::Arc;
use std::time::Duration;

use jiff::SignedDuration;
use serde_json::Value;
use tempfile::TempDir;
use tilesleuth::internal::discord;
use tilesleuth::internal::magicword::puzzle::Puzzle;
use tilesleuth::internal::play::library::{CompiledFiles, LexiconFiles};
use tilesleuth::internal::play::{self, Clock, Play};
use tilesleuth::internal::playground::{Message, Standin, World};
use tilesleuth::internal::store::{Id, Store, UserId, grids, players, query};
use tilesleuth::internal::web::{Links, Site};
use tokio::net::TcpListener;
use tokio::task::JoinHandle;
use tokio_util::sync::CancellationToken;

pub use self::page::{Page, free_address};
use self::screen::HasGrid;
pub use self::screen::Screen;
pub use self::user::{User, command, use_control};

/// How long a test waits for something to happen before it fails.
const TIMEOUT: Duration = Duration::from_mins(1);

/// A new database: on the Postgres server in `TEST_POSTGRES_URL` if that is set, else in a file.
pub fn database_url(folder: &TempDir) -> String {
    match std::env::var("TEST_POSTGRES_URL") {
        Ok(server) => format!("{}/tilesleuth_test_{:x}", server.trim_end_matches('/'), rand::random::<u64>()),
        Err(_) => format!("sqlite://{}", folder.path().join("test.db").display()),
    }
}

/// The same database through the pooler in `TEST_POOLER_URL`, if that is set. A pooler creates no database.
async fn through_pooler(url: String) -> String {
    let Ok(pooler) = std::env::var("TEST_POOLER_URL") else { return url };
    Store::open(&url).await.unwrap().close().await;
    format!("{pooler}/{}", url.rsplit('/').next().unwrap())
}

pub struct TestApp {
    pub standin: Standin,
    pub clock: Clock,
    pub store: Store,
    pub url: String,
    /// The folder of shared lexicons. The default holds a tiny English lexicon, which loads quickly.
    pub lexicons: &'static str,
    /// Where the touch page is served, if it is.
    pub web_address: Option<String>,
    bot: Option<(CancellationToken, JoinHandle<Result<(), discord::Error>>)>,
    pub folder: TempDir,
}

impl TestApp {
    pub async fn open() -> Self {
        let mut app = Self::without_bot().await;
        app.start().await;
        app
    }

    pub async fn with_touch_page() -> Self {
        let mut app = Self::without_bot().await;
        app.web_address = Some(free_address());
        app.start().await;
        app
    }

    pub async fn without_bot() -> Self {
        let (folder, clock) = (tempfile::tempdir().unwrap(), Clock::default());
        let url = through_pooler(database_url(&folder)).await;
        let standin = Standin::open(0, clock.clone()).await.unwrap();
        standin.world().history = Some(Vec::new());
        Self {
            standin,
            clock,
            store: Store::open(&url).await.unwrap(),
            url,
            lexicons: "tests/data/lexicons",
            web_address: None,
            bot: None,
            folder,
        }
    }

    /// The use cases, on connections of their own.
    pub async fn play(&self) -> Arc<Play> {
        let config = play::Config {
            clock: self.clock.clone(),
            lexicon_files: LexiconFiles::scan(self.lexicons.as_ref()),
            compiled_files: CompiledFiles::default(),
            max_lexicon_rows: 5000,
            fronts: &[discord::FRONT],
            sends_signals: self.web_address.is_some(),
        };
        Arc::new(Play::new(Store::open(&self.url).await.unwrap(), config))
    }

    /// A user's key, which is added if they have none.
    pub async fn player(&self, user: u64) -> Id {
        let mut tx = self.store.write().await.unwrap();
        let player = players::add(&mut tx, UserId(user)).await.unwrap();
        tx.commit().await.unwrap();
        player.id
    }

    /// Starts a bot in this process, with no state but what the database holds.
    pub async fn start(&mut self) {
        let play = self.play().await;
        let (mut config, stop, mut site) = (self.standin.config(), CancellationToken::new(), None);
        if let Some(address) = &self.web_address {
            let links = Links::open(&play, format!("http://{address}").parse().unwrap()).await.unwrap();
            let started = site.insert(Site::start(play.clone(), config.touch.insert(links).clone()));
            tokio::spawn(started.clone().serve(TcpListener::bind(address).await.unwrap()));
        }
        let stopped = stop.clone();
        let run = async move {
            let ended = discord::run(&config, play, stopped).await;
            if let Some(site) = site {
                site.close().await;
            }
            ended
        };
        self.bot = Some((stop, tokio::spawn(run)));
        self.until("the bot to connect", |world| world.is_ready().then_some(())).await;
    }

    pub async fn stop(&mut self) {
        let (stop, bot) = self.bot.take().unwrap();
        stop.cancel();
        bot.await.unwrap().unwrap();
        self.until("the bot to leave", |world| (!world.is_ready()).then_some(())).await;
    }

    /// A command that runs the binary against this app's database and stand-in.
    pub fn command(&self, line: &str) -> Command {
        let (config, mut command) = (self.standin.config(), Command::new(env!("CARGO_BIN_EXE_tilesleuth")));
        command.args(line.split(' ')).current_dir(self.folder.path()).env_clear();
        command
            .env("DISCORD_TOKEN", config.token)
            .env("DISCORD_API_URL", self.standin.url())
            .env("DATABASE_URL", &self.url);
        command.env("LEXICONS_DIR", std::path::absolute(self.lexicons).unwrap());
        command
    }

    /// Runs a command that must succeed, and returns its standard output and standard error.
    pub async fn output(&self, line: &str) -> (String, String) {
        let mut command = self.command(line);
        let output = tokio::task::spawn_blocking(move || command.output()).await.unwrap().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(output.status.success(), "{line}: {err}");
        (out, err)
    }

    /// Starts a bot in a process of its own.
    pub async fn spawn(&self, settings: &[(&str, &str)]) -> Process {
        let before = self.standin.world().shards();
        let process = self.launch(settings);
        self.until("the bot to connect", |world| (world.shards() > before).then_some(())).await;
        process
    }

    /// Like `spawn`, without waiting for the bot to connect.
    pub fn launch(&self, settings: &[(&str, &str)]) -> Process {
        let log = File::options().create(true).append(true).open(self.folder.path().join("log")).unwrap();
        Process(self.command("run").envs(settings.iter().copied()).stderr(log).spawn().unwrap())
    }

    /// What the processes have logged, once that holds the text.
    pub async fn logged(&self, text: &str) -> String {
        let read = || std::fs::read_to_string(self.folder.path().join("log")).unwrap();
        let written = async {
            while !read().contains(text) {
                tokio::time::sleep(Duration::from_millis(20)).await;
            }
        };
        assert!(tokio::time::timeout(TIMEOUT, written).await.is_ok(), "no {text:?} in:\n{}", read());
        read()
    }

    /// Kills the process with SIGKILL, and waits until it has disconnected.
    pub async fn kill(&self, process: Process) {
        let before = self.standin.world().shards();
        drop(process);
        self.until("the bot to die", |world| (world.shards() < before).then_some(())).await;
    }

    pub async fn execute(&self, sql: &'static str) {
        let mut db = self.store.write().await.unwrap();
        query(sql).run(&mut db).await.unwrap();
        db.commit().await.unwrap();
    }

    /// Sends every use of a command again, as a resumed gateway may.
    pub fn replay(&self, command: &str) {
        let mut world = self.standin.world();
        let uses = world.interactions.values().filter(|sent| sent.command.as_deref() == Some(command));
        for payload in uses.map(|sent| sent.payload.clone()).collect::<Vec<_>>() {
            world.dispatch("INTERACTION_CREATE", &payload);
        }
    }

    pub async fn restart(&mut self) {
        self.stop().await;
        self.start().await;
    }

    pub fn skip(&self, seconds: i64) {
        self.clock.skip(SignedDuration::from_secs(seconds));
    }

    pub fn member(&self, name: &str) -> User {
        User::join(&self.standin, name, "1", false)
    }

    pub fn admin(&self, name: &str) -> User {
        User::join(&self.standin, name, "1", true)
    }

    pub async fn until<T>(&self, what: &str, find: impl FnMut(&World) -> Option<T>) -> T {
        until(&self.standin, what, find).await
    }

    /// The column `n` of a query.
    pub async fn numbers(&self, sql: &'static str) -> Vec<i64> {
        let rows = query(sql).all(&mut self.store.read().await.unwrap()).await.unwrap();
        rows.iter().map(|row| row.get("n").unwrap()).collect()
    }

    /// The column `t` of a query.
    pub async fn texts(&self, sql: &'static str) -> Vec<String> {
        let rows = query(sql).all(&mut self.store.read().await.unwrap()).await.unwrap();
        rows.iter().map(|row| row.get("t").unwrap()).collect()
    }

    /// Waits until no screen is out of date.
    pub async fn settled(&self) {
        let waiting = "SELECT (SELECT COUNT(*) FROM changes WHERE front = 'discord')
            + (SELECT COUNT(*) FROM screens WHERE due_at IS NOT NULL) AS n";
        self.eventually(waiting, 0).await;
    }

    /// Waits until the query returns one row, whose column `n` is `number`.
    pub async fn eventually(&self, sql: &'static str, number: i64) {
        let reached = async {
            while self.numbers(sql).await != [number] {
                tokio::time::sleep(Duration::from_millis(20)).await;
            }
        };
        tokio::time::timeout(TIMEOUT, reached).await.expect(sql);
    }

    /// The answers to the grid that a screen shows.
    pub async fn puzzle(&self, screen: &impl HasGrid) -> Puzzle {
        let mut db = self.store.read().await.unwrap();
        let select = query("SELECT id FROM magicword_grids WHERE tiles = $1 ORDER BY created_at DESC");
        let id = select
            .bind(screen.shown_grid().to_string().as_str())
            .value("id", &mut db)
            .await
            .unwrap()
            .unwrap();
        grids::puzzle(&mut db, id).await.unwrap()
    }

    pub fn file(&self, message: &Message, ending: &str) -> Vec<u8> {
        let named = |attachment: &&Value| attachment["filename"].as_str().unwrap().ends_with(ending);
        let attachment =
            message.attachments.iter().find(named).unwrap_or_else(|| panic!("no {ending} in {message:?}"));
        self.standin.world().files[attachment["id"].as_str().unwrap()].1.to_vec()
    }
}

pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

impl Drop for TestApp {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            assert_eq!(self.standin.world().problems, [""; 0], "Discord would have refused something");
        }
    }
}

pub async fn until<T>(standin: &Standin, what: &str, find: impl FnMut(&World) -> Option<T>) -> T {
    let found = tokio::time::timeout(TIMEOUT, standin.until(find)).await;
    found.unwrap_or_else(|_| {
        let texts: Vec<_> = standin.world().messages.values().map(Message::text).collect();
        panic!("waited in vain for {what}, among {texts:#?}")
    })
}
