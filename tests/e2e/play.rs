//! A whole game of each kind through `play/` alone, by a front that is not Discord and has no stand-in.

use std::sync::atomic::{AtomicU64, Ordering};

use futures_util::future::join_all;
use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};
use tempfile::TempDir;
use tilesleuth::internal::finditout::game::{Flip, Move, Pick};
use tilesleuth::internal::finditout::question::{Relation, Reply};
use tilesleuth::internal::finditout::view::{Board, Task};
use tilesleuth::internal::magicword::attempt::Phase;
use tilesleuth::internal::magicword::contest::Status;
use tilesleuth::internal::magicword::mode::Mode;
use tilesleuth::internal::magicword::puzzle::Puzzle;
use tilesleuth::internal::magicword::schedule::Terms;
use tilesleuth::internal::play::library::{CompiledFiles, LexiconFiles, Upload};
use tilesleuth::internal::play::{
    AttemptMove, Caller, Clock, Config, Error, GameOptions, GameRef, Play, Refusal, Shown, Uptime, View,
};
use tilesleuth::internal::store::{
    Change, ChannelId, Front, RequestId, Scope, ServerId, Store, UserId, Venue, attempts, changes, grids,
    players, query,
};

use crate::app::database_url;

const OWN: Front = Front("own");
const OTHER: Front = Front("other");
const CLASSROOM: Venue = Venue { scope: Scope::Server(ServerId(1)), channel: ChannelId(10) };
const ADA: Seat = Seat { user: UserId(1), venue: CLASSROOM };
const BO: Seat = Seat { user: UserId(2), venue: CLASSROOM };

#[derive(Clone, Copy)]
struct Seat {
    user: UserId,
    venue: Venue,
}

struct AlwaysUp;

impl Uptime for AlwaysUp {
    fn since(&self, _: Scope) -> Option<Timestamp> {
        Some(Timestamp::MIN)
    }
}

struct TestFront {
    play: Play,
    requests: AtomicU64,
    _folder: TempDir,
}

impl TestFront {
    async fn open() -> Self {
        let (folder, lexicon_files) =
            (tempfile::tempdir().unwrap(), LexiconFiles::scan("tests/data/lexicons".as_ref()));
        let config = Config {
            sends_signals: false,
            clock: Clock::default(),
            lexicon_files,
            compiled_files: CompiledFiles::default(),
            max_lexicon_rows: 5000,
            fronts: &[OWN, OTHER],
        };
        let play = Play::new(Store::open(&database_url(&folder)).await.unwrap(), config);
        Self { play, requests: AtomicU64::new(1), _folder: folder }
    }

    fn caller(&self, Seat { user, venue }: Seat) -> Caller {
        let request = RequestId(self.requests.fetch_add(1, Ordering::Relaxed));
        Caller { front: OWN, request, user, venue, parent: None, sent: self.play.clock.now() }
    }

    /// Someone who plays in their own scope, outside any server.
    async fn at_home(&self, user: u64) -> Seat {
        let mut tx = self.play.store.write().await.unwrap();
        let player = players::add(&mut tx, UserId(user)).await.unwrap();
        tx.commit().await.unwrap();
        Seat {
            user: player.user,
            venue: Venue { scope: Scope::Person(player.id), channel: ChannelId(100 + user) },
        }
    }

    async fn take_changes(&self, front: Front) -> Vec<Change> {
        let pending = self.play.changes.pending(front).await.unwrap();
        let mut tx = self.play.store.write().await.unwrap();
        let taken = changes::take(&mut tx, &pending).await.unwrap();
        tx.commit().await.unwrap();
        taken
    }

    async fn wait(&self, seconds: i64) {
        self.play.clock.skip(SignedDuration::from_secs(seconds));
        self.play.deadlines.fire_overdue(&AlwaysUp).await.unwrap();
    }

    async fn reload(&self, shown: &Shown) -> View {
        self.play.views.load(shown.key).await.unwrap().unwrap().view
    }

    async fn game_move(&self, seat: Seat, action: Move) -> Board {
        board(self.play.games.make_move(self.caller(seat), GameRef::Here, &action).await.unwrap().view)
    }

    async fn attempt_move(&self, seat: Seat, action: AttemptMove) -> Shown {
        self.play.attempts.make_move(self.caller(seat), None, &action).await.unwrap()
    }

    async fn puzzle(&self, attempt: &Shown) -> Puzzle {
        let db = &mut self.play.store.read().await.unwrap();
        let row = attempts::load(db, attempt.key.subject.id).await.unwrap().unwrap();
        grids::puzzle(db, row.grid).await.unwrap()
    }

    /// Plays a rush's first word or meets every objective, finishes, and returns the score.
    async fn play_out(&self, seat: Seat, running: &Shown) -> u32 {
        let puzzle = self.puzzle(running).await;
        let solutions = puzzle.objectives.iter().map(|objective| objective.solution(&puzzle).unwrap());
        let moves =
            if puzzle.mode == Mode::Rush { vec![vec![&puzzle.words[0]]] } else { solutions.collect() };
        for words in moves {
            self.play.clock.skip(SignedDuration::from_secs(5));
            let text = words.iter().map(|word| word.text.as_str()).collect::<Vec<_>>().join(" ");
            self.attempt_move(seat, AttemptMove::Words(text)).await;
        }
        final_score(&self.attempt_move(seat, AttemptMove::Finish).await.view)
    }

    async fn magicword_points(&self, seat: Seat, venue: Venue) -> i64 {
        self.play.progress.profile(venue, seat.user).await.unwrap().magicword
    }
}

#[track_caller]
fn board(view: View) -> Board {
    let View::Board(view) = view else { panic!("no board: {view:?}") };
    view.board
}

#[track_caller]
fn final_score(view: &View) -> u32 {
    let View::Attempt(view) = view else { panic!("no attempt: {view:?}") };
    let Phase::Over { progress, .. } = &view.attempt.phase else { panic!("not over: {view:?}") };
    progress.score
}

#[tokio::test]
async fn finditout_is_played_between_a_server_and_a_person_s_own_scope() {
    let front = TestFront::open().await;
    let (play, bo) = (&front.play, front.at_home(2).await);
    let challenge =
        play.challenges.challenge(front.caller(ADA), Some(bo.user), &GameOptions::default()).await.unwrap();
    let game = GameRef::At { id: challenge.key.subject.id, turn: 0 };
    play.games.make_move(front.caller(bo), game, &Move::Accept).await.unwrap();
    let ada_starts = front.game_move(ADA, Move::Open).await.is_to_move();
    let (asker, replier) = if ada_starts { (ADA, bo) } else { (bo, ADA) };
    let secret = front.game_move(replier, Move::Open).await.secret().name.clone();

    front.take_changes(OWN).await;
    front.take_changes(OTHER).await;
    let (caller, ask) =
        (front.caller(asker), Move::Ask { relation: Relation::HasA, target: "a tail".into() });
    play.games.make_move(caller, GameRef::Here, &ask).await.unwrap();
    assert!(matches!(play.games.make_move(caller, GameRef::Here, &ask).await, Err(Error::Replayed)));
    for (name, returned_to) in [(OWN, Some(caller.request)), (OTHER, None)] {
        let mut changes = front.take_changes(name).await;
        changes.sort_by_key(|change| change.venue != asker.venue);
        let told: Vec<_> = changes.iter().map(|change| (change.venue, change.returned_to)).collect();
        assert_eq!(told, [(asker.venue, returned_to), (replier.venue, None)]);
        let theirs = board(play.views.load(changes[1].key).await.unwrap().unwrap().view);
        assert!(matches!(theirs.task, Task::Reply { question, .. } if question.target == "a tail"));
    }
    let table = json!(front.reload(&challenge).await);
    assert_eq!(table["kind"], "table");
    assert_eq!(table["table"]["status"], json!({ "Playing": { "left": [16, 16] } }));

    front.game_move(replier, Move::Reply(Reply::No)).await;
    let own = Pick::Name(front.game_move(asker, Move::Open).await.secret().name.clone());
    let flipped = front.game_move(asker, Move::Flip { flips: vec![(own, Flip::Cover)], done: true }).await;
    assert_eq!(flipped.left(), 15);
    front.wait(91).await;
    front.game_move(asker, Move::Guess(Pick::Name(secret))).await;
    let winner =
        json!(front.reload(&challenge).await)["table"]["status"]["Over"]["outcome"]["winner"].clone();
    assert_eq!(winner, if ada_starts { "host" } else { "guest" });
    let wins = async |venue| play.progress.profile(venue, asker.user).await.unwrap().profile.wins;
    assert_eq!((wins(asker.venue).await, wins(replier.venue).await), (1, 1));
}

#[tokio::test]
async fn a_person_s_own_scope_is_erased_with_them() {
    let front = TestFront::open().await;
    let (play, bo) = (&front.play, front.at_home(2).await);
    for (host, guest) in [(ADA, bo), (bo, ADA)] {
        let options = GameOptions::default();
        let challenge = play.challenges.challenge(front.caller(host), None, &options).await.unwrap();
        let game = GameRef::At { id: challenge.key.subject.id, turn: 0 };
        play.games.make_move(front.caller(guest), game, &Move::Accept).await.unwrap();
        front.game_move(host, Move::Resign).await;
    }
    let personal = async || {
        let count = "SELECT (SELECT COUNT(*) FROM finditout_games WHERE server_id < 0 OR guest_server_id < 0) AS games,
                     (SELECT COUNT(*) FROM changes WHERE server_id < 0) AS changes";
        let row = query(count).one(&mut play.store.read().await.unwrap()).await.unwrap();
        (row.get::<i64>("games").unwrap(), row.get::<i64>("changes").unwrap() > 0)
    };
    assert_eq!(personal().await, (2, true));
    play.erasure.erase(front.caller(bo)).await.unwrap();
    assert_eq!(personal().await, (0, false));
}

#[tokio::test]
async fn the_bot_is_played_to_the_end() {
    let front = TestFront::open().await;
    let mut seen =
        board(front.play.challenges.solo(front.caller(ADA), &GameOptions::default()).await.unwrap().view);
    while seen.is_to_move() {
        let action = match seen.task {
            Task::Ask(offer) if !offer.must_guess && !offer.questions.is_empty() => {
                Move::Ask { relation: offer.questions[0].relation, target: offer.questions[0].target.clone() }
            }
            Task::Reply { .. } => Move::Reply(Reply::No),
            Task::Flip { .. } => Move::Flip { flips: Vec::new(), done: true },
            _ => Move::Guess(Pick::Number(1)),
        };
        seen = front.game_move(ADA, action).await;
    }
    assert!(seen.table.history.len() > 1);
    assert_ne!(json!(seen)["table"]["status"]["Over"]["outcome"]["winner"], Value::Null);
}

#[tokio::test]
async fn a_rush_hides_its_grid_until_play_and_ends_by_its_deadline() {
    let front = TestFront::open().await;
    let ready = front.play.attempts.deal(front.caller(ADA), Some("small"), Mode::Rush).await.unwrap();
    assert_eq!(json!(ready)["view"]["attempt"]["phase"], "Ready");
    let running = front.attempt_move(ADA, AttemptMove::Play).await;
    let word = front.puzzle(&running).await.words[0].text.clone();
    let scored = front.attempt_move(ADA, AttemptMove::Words(word)).await;
    assert!(scored.revision > running.revision);
    let score = json!(scored)["view"]["attempt"]["phase"]["Running"]["progress"]["score"].as_u64().unwrap();
    assert!(score > 0);

    front.take_changes(OTHER).await;
    front.wait(130).await;
    assert_eq!(
        front.take_changes(OTHER).await.iter().map(|change| change.key).collect::<Vec<_>>(),
        [ready.key]
    );
    assert_eq!(u64::from(final_score(&front.reload(&ready).await)), score);
    assert_eq!(front.magicword_points(ADA, CLASSROOM).await, score as i64);
}

#[tokio::test]
async fn conquer_and_the_daily_grid_are_played_in_a_person_s_own_scope() {
    let front = TestFront::open().await;
    let (play, ada) = (&front.play, front.at_home(1).await);
    play.attempts.deal(front.caller(ada), Some("small"), Mode::Conquer).await.unwrap();
    let conquered = front.play_out(ada, &front.attempt_move(ada, AttemptMove::Play).await).await;
    assert!(conquered >= 298, "{conquered}");

    let daily = play.contests.daily(front.caller(ada), Some("small"), Some(false)).await.unwrap().subject.id;
    let score =
        front.play_out(ada, &play.contests.enter(front.caller(ada), daily, "Ada").await.unwrap()).await;
    assert_eq!(play.contests.own_result(front.caller(ada), daily).await.unwrap().rank, Some(1));
    assert!(matches!(
        play.contests.enter(front.caller(BO), daily, "Bo").await,
        Err(Error::Refused(Refusal::Gone))
    ));
    assert_eq!(front.magicword_points(ada, ada.venue).await, i64::from(conquered + score));
    assert_eq!(front.magicword_points(ada, CLASSROOM).await, 0);
}

#[tokio::test]
async fn a_duel_is_played_between_two_servers() {
    let front = TestFront::open().await;
    let play = &front.play;
    let bo = Seat { venue: Venue { scope: Scope::Server(ServerId(2)), channel: ChannelId(20) }, ..BO };
    let challenge = play
        .duels
        .challenge(front.caller(ADA), Some(bo.user), Some("small"), None, Mode::Rush)
        .await
        .unwrap();
    play.duels.accept(front.caller(bo), challenge.key.subject.id, Mode::Conquer).await.unwrap();
    let mut totals = [0, 0];
    for (total, seat) in totals.iter_mut().zip([ADA, bo]) {
        while let Some(lobby) = play.duels.current(front.caller(seat)).await.unwrap() {
            let running = play.contests.enter(front.caller(seat), lobby.subject.id, "Player").await.unwrap();
            *total += i64::from(front.play_out(seat, &running).await);
        }
        assert_eq!(front.magicword_points(seat, seat.venue).await, *total);
    }
    let View::Duel(duel) = front.reload(&challenge).await else { panic!("no duel") };
    assert_eq!(duel.contest.status, Status::Over);
    assert_eq!(duel.tallies.map(|tally| (tally.finished, tally.score)), totals.map(|total| (3, total)));
    let changes = front.take_changes(OTHER).await;
    assert!(
        changes.iter().any(|change| change.key.subject == challenge.key.subject && change.venue == bo.venue)
    );
}

#[tokio::test]
async fn a_crowd_s_words_are_committed_together_and_each_counts_once() {
    let front = TestFront::open().await;
    let (play, terms) = (&front.play, Terms { lexicon: Some("small".into()), ..Terms::default() });
    let massive = play.massive.start(front.caller(ADA), &terms).await.unwrap();
    let (crowd, mut running) = ((1..=40).map(|user| Seat { user: UserId(user), ..ADA }), Vec::new());
    for seat in crowd.clone() {
        running
            .push(play.contests.enter(front.caller(seat), massive.key.subject.id, "Player").await.unwrap());
    }
    front.take_changes(OTHER).await;

    // Everyone sends a word twice in one request, as a replay would.
    let word = AttemptMove::Words(front.puzzle(&running[0]).await.words[0].text.clone());
    let callers = crowd.flat_map(|seat| [front.caller(seat); 2]);
    let answers = join_all(callers.map(|caller| play.attempts.make_move(caller, None, &word))).await;
    assert_eq!(answers.iter().filter(|answer| answer.is_ok()).count(), 40);
    assert_eq!(answers.iter().filter(|answer| matches!(answer, Err(Error::Replayed))).count(), 40);
    let standings_changed =
        front.take_changes(OTHER).await.iter().filter(|change| change.key == massive.key).count();
    assert!((1..10).contains(&standings_changed), "{standings_changed} commits");

    play.massive.stop(front.caller(ADA)).await.unwrap();
    // A crowd's clocks are stopped in several steps.
    front.wait(2).await;
    front.wait(0).await;
    let View::Massive(end) = front.reload(&massive).await else { panic!("no massive round") };
    assert_eq!((end.contest.status, end.players), (Status::Over, 40));
    let results = play.massive.results(front.caller(ADA), 0).await.unwrap().attempts;
    let expected = (1, final_score(&front.reload(&running[0]).await));
    assert_eq!(
        results.iter().map(|result| (result.found_count, result.score)).collect::<Vec<_>>(),
        [expected; 40]
    );
}

#[tokio::test]
async fn only_the_operator_s_uploads_are_seen_from_other_scopes() {
    let front = TestFront::open().await;
    let (play, home) = (&front.play, front.at_home(1).await.venue.scope);
    for (scope, name) in [(Scope::Everyone, "for-all"), (home, "for-ada"), (CLASSROOM.scope, "for-class")] {
        let file = std::fs::read("tests/data/lexicons/small.tsv").unwrap();
        let upload =
            async { Ok::<_, Error>(Upload { file, spec: None, frequencies: None, options: <_>::default() }) };
        let draft = play.lexicon_uploads.draft(scope, name, upload).await.unwrap();
        play.lexicon_uploads.confirm(scope, draft.id).await.unwrap();
    }
    for (scope, expected) in [(home, ["for-ada", "for-all"]), (CLASSROOM.scope, ["for-all", "for-class"])] {
        let names = play.library.list(scope).await.unwrap().into_iter().map(|listing| listing.name);
        assert_eq!(names.filter(|name| name.starts_with("for-")).collect::<Vec<_>>(), expected);
    }
}
