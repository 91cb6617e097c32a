use std::process::Command;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use rand::seq::IndexedRandom;
use tilesleuth::internal::finditout::bot_facts::Property;
use tilesleuth::internal::finditout::deal::DealBias;
use tilesleuth::internal::finditout::deck::Deck;
use tilesleuth::internal::finditout::game::{Flip, Game, Move, Pick, Rules, Side};
use tilesleuth::internal::finditout::question::Reply;
use tilesleuth::internal::play::Play;
use tilesleuth::internal::store::games::{self, GameRow};
use tilesleuth::internal::store::query;
use tokio_util::sync::CancellationToken;

use crate::{VENUE, add_player, caller, database_url, megabytes, millis, open};

const TURNS_EACH: usize = 8;
const PLAYERS: u64 = 5000;

pub async fn run(turns: usize) {
    let folder = tempfile::tempdir().unwrap();
    let url = database_url(&folder);
    let (play, now) = (open(&url).await, Timestamp::now());
    look_up(&play).await;
    let mut players = Vec::new();
    for user in 1..=PLAYERS {
        players.push(add_player(&play, user).await);
    }
    let mut db = play.store.write().await.unwrap();
    query("UPDATE players SET shares = 1").run(&mut db).await.unwrap();
    for _ in 0..turns / TURNS_EACH {
        let players = players.sample_array(&mut rand::rng()).unwrap().map(Some);
        games::save(&mut db, &mut GameRow::new(VENUE, players, game(now)), 0, now).await.unwrap();
    }
    query("UPDATE finditout_games SET started_at = created_at").run(&mut db).await.unwrap();
    db.commit().await.unwrap();

    for table in ["games", "assertions", "facts", "pairs", "all"] {
        let (start, mut peak, out) = (Instant::now(), 0, tempfile::tempdir().unwrap());
        let mut export = Command::new(env!("CARGO_BIN_EXE_tilesleuth"));
        let mut export = export
            .args(["knowledge", "export", table, "--to"])
            .arg(out.path())
            .env("DATABASE_URL", &url)
            .spawn()
            .unwrap();
        while export.try_wait().unwrap().is_none() {
            peak = megabytes(export.id(), "VmHWM").unwrap_or(peak);
            std::thread::sleep(Duration::from_millis(20));
        }
        assert!(export.wait().unwrap().success());
        let bytes: u64 =
            out.path().read_dir().unwrap().map(|file| file.unwrap().metadata().unwrap().len()).sum();
        assert!(bytes > turns as u64, "the export is all but empty");
        println!("export {table}: {:.1?}, {peak} MB, for {} MB of files", start.elapsed(), bytes / 1_000_000);
    }

    // The bot learns at the pace of play, so it would take hours over such a backlog.
    _ = tokio::time::timeout(Duration::from_mins(3), play.fact_updater.clone().run(CancellationToken::new()))
        .await;
    look_up(&play).await;
}

async fn look_up(play: &Play) {
    let about = millis(async |card| {
        _ = play.knowledge.about(caller(1), &Deck::everyday().entries[card as usize].name).await.unwrap()
    })
    .await;
    let stats = millis(async |user| _ = play.knowledge.stats(caller(user)).await.unwrap()).await;
    println!(
        "with {} turns learnt: about {about:.2} ms, stats {stats:.2} ms",
        play.knowledge.stats(caller(1)).await.unwrap().totals.turns
    );
}

/// Truthful players ask the shipped questions, each in up to a hundred wordings.
fn game(now: Timestamp) -> Game {
    let (deck, rng) = (Deck::everyday(), &mut rand::rng());
    let mut game = Game::new(
        deck,
        Rules { word_limit: 9, level: 9, ..Rules::default() },
        &DealBias::default(),
        now,
        rng,
    )
    .unwrap();
    game.apply(Side::Guest, None, &Move::Accept, now).unwrap();
    let places: Vec<_> = game
        .cards()
        .iter()
        .map(|card| deck.entries.iter().position(|entry| entry.name == card.name).unwrap())
        .collect();
    for _ in 0..TURNS_EACH {
        let (asker, property) = (game.mover().unwrap(), Property::all().choose(rng).unwrap());
        let has = |card: usize| property.answers[places[card]] == Some(true);
        let yes = has(game.seat(asker.other()).secret.into());
        let against = (0..places.len()).filter(|&card| has(card) != yes);
        let flips = against.map(|card| (Pick::Name(game.cards()[card].name.clone()), Flip::Cover)).collect();
        let target = format!(
            "{} x{}",
            property.target("en").unwrap(),
            rand::random_range(0..10_u32) * rand::random_range(0..30)
        );
        let (ask, reply) = (
            Move::Ask { relation: property.relation, target },
            Move::Reply(if yes { Reply::Yes } else { Reply::No }),
        );
        for (side, action) in
            [(asker, ask), (asker.other(), reply), (asker, Move::Flip { flips, done: true })]
        {
            game.apply(side, None, &action, now).unwrap();
        }
    }
    game.apply(Side::Host, None, &Move::Resign, now).unwrap();
    game
}
