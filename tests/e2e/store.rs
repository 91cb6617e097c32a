//! What the store keeps for the whole bot.

use jiff::Timestamp;
use serde_json::json;
use tilesleuth::internal::store::ledger::Award;
use tilesleuth::internal::store::settings::Setting;
use tilesleuth::internal::store::{ChannelId, Id, Kind, OpenError, ServerId, Store, Subject, UserId, query};

use crate::hall::{Hall, Screen, database_url};

#[tokio::test]
async fn a_cause_pays_once() {
    let hall = Hall::open().await;
    let player = hall.store.player(UserId(7)).await.unwrap().id;
    let mut db = hall.store.write().await.unwrap();
    for (id, points) in [(1, 10), (1, 99), (2, 5)] {
        let award = Award {
            player,
            cause: Subject { kind: Kind::Game, id: Id(id) },
            server: ServerId(1),
            board: "finditout",
            points,
        };
        db.award(award, Timestamp::UNIX_EPOCH).await.unwrap();
    }
    db.commit().await.unwrap();
    assert_eq!(hall.numbers("SELECT points AS n FROM ledger ORDER BY points").await, [5, 10]);
}

#[tokio::test]
async fn a_channel_s_setting_overrides_its_server_s() {
    let hall = Hall::open().await;
    let ada = hall.member("Ada");
    for (channel, lexicon, answer) in [
        (None, "small", "Small"),
        (Some(ChannelId(10)), "gone", "“gone”"),
        (Some(ChannelId(11)), "other", "“gone”"),
    ] {
        let mut db = hall.store.write().await.unwrap();
        db.set_setting(ServerId(1), channel, Setting::Lexicon, lexicon).await.unwrap();
        db.commit().await.unwrap();
        ada.slash("magicword rush", json!({})).await.says(answer);
    }
}

#[tokio::test]
async fn a_database_from_a_newer_version_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let url = database_url(&folder);
    let mut db = Store::open(&url).await.unwrap().write().await.unwrap();
    query("UPDATE _sqlx_migrations SET version = 9999 WHERE version = 1").run(&mut db).await.unwrap();
    db.commit().await.unwrap();
    assert!(matches!(Store::open(&url).await, Err(OpenError::Newer)));
}
