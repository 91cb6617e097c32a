//! Massive rounds that open by themselves.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde_json::json;
use tilesleuth::internal::playground::Reaction;

use crate::app::{Screen, TestApp, use_control};
use crate::contests::play_out;

async fn next_opening(app: &TestApp) -> Timestamp {
    let due = app.numbers("SELECT due_at AS n FROM deadlines WHERE kind = 'schedule'").await;
    Timestamp::from_millisecond(due[0]).unwrap()
}

pub async fn skip_to_opening(app: &TestApp) {
    app.skip(next_opening(app).await.duration_since(app.clock.now()).as_secs() + 2);
}

#[tokio::test]
async fn a_schedule_takes_each_set_once_and_keeps_a_season() {
    let mut app = TestApp::open().await;
    let (teacher, zoe) = (app.admin("Teacher"), app.member("Zoe"));
    teacher
        .slash(
            "author word",
            json!({ "set": "week-1", "word": "lion", "clue": "a big cat", "lexicon": "small" }),
        )
        .await;
    teacher.slash("author publish", json!({ "set": "week-1" })).await;
    teacher.slash("massive schedule", json!({ "time": "25:00" })).await.says("a time of day");
    teacher.slash("massive schedule", json!({ "timezone": "Mars/Olympus" })).await.says("is not a time zone");
    let terms = json!({ "time": "9:30", "timezone": "europe/paris", "minutes": 30, "sets": true, "lexicon": "small", "role": "77" });
    teacher.slash("massive schedule", terms).await.says("Europe/Paris");

    let mut total = 0;
    for (day, title) in ["week-1", "Small"].into_iter().enumerate() {
        let next = next_opening(&app).await;
        assert_eq!(
            TimeZone::get("Europe/Paris").unwrap().to_datetime(next).time(),
            jiff::civil::time(9, 30, 0, 0)
        );
        app.stop().await;
        app.skip(next.duration_since(app.clock.now()).as_secs() + 60);
        app.start().await;
        let board = zoe.read(&format!("everyone · {title}")).await;
        total += play_out(&app, &zoe, &zoe.press(board.says("<@&77>"), "Play").await, 2).await.score();
        app.skip(1800);
        let end = zoe.read(&format!("Final standings · {title}")).await;
        assert!(
            end.text().ends_with(&format!("Season so far:\n🥇 <@{}> **{total}**", zoe.id())),
            "{day}: {}",
            end.text()
        );
    }
    teacher.slash("massive schedule", json!({ "repeat": "off" })).await.says("is off");
    teacher.slash("massive schedule", json!({ "repeat": "off" })).await.says("no schedule");
}

#[tokio::test]
async fn an_outage_across_a_close_and_the_next_opening_skips_no_round() {
    let mut app = TestApp::open().await;
    let teacher = app.admin("Teacher");
    teacher.slash("massive schedule", json!({ "lexicon": "small" })).await;
    skip_to_opening(&app).await;
    let first = teacher.read("for everyone").await;
    app.stop().await;
    skip_to_opening(&app).await;
    app.start().await;
    teacher
        .find("the next round", |board| board.id != first.id && board.text().contains("for everyone"))
        .await;
    assert!(!teacher.run("massive schedule").await.says("The next opens").text().contains("skipped"));
}

#[tokio::test]
async fn a_change_of_time_zone_opens_no_second_round_that_day() {
    let app = TestApp::open().await;
    let teacher = app.admin("Teacher");
    teacher.slash("massive schedule", json!({ "time": "18:00", "minutes": 5, "lexicon": "small" })).await;
    skip_to_opening(&app).await;
    teacher.read("for everyone").await;
    let (panel, zone) = (teacher.run("settings").await, TimeZone::get("America/New_York").unwrap());
    let choice = use_control(&panel, "Change a setting", Some(vec!["time-zone".into()]));
    let (_, Reaction::Modal(zone_box)) = app.standin.act(&teacher.person, choice).await.unwrap() else {
        panic!("no box")
    };
    teacher.submit(&zone_box, Some(&panel), "New York.").await.says("America/New");
    let tomorrow = zone.to_datetime(app.clock.now()).date().tomorrow().unwrap();
    assert_eq!(zone.to_datetime(next_opening(&app).await), tomorrow.at(18, 0, 0, 0));
}

#[tokio::test]
async fn removing_a_lexicon_says_what_uses_it_and_its_schedule_says_why_it_skips() {
    let app = TestApp::open().await;
    let teacher = app.admin("Teacher");
    let file = teacher.upload("own.tsv", std::fs::read("tests/data/lexicons/small.tsv").unwrap());
    teacher
        .press(&teacher.slash("lexicon upload", json!({ "name": "own", "file": file })).await, "Confirm")
        .await;
    teacher.slash("massive schedule", json!({ "show": true })).await.says("no schedule");
    teacher.slash("massive schedule", json!({ "lexicon": "Own", "repeat": "monday" })).await;
    teacher.slash("author word", json!({ "set": "week", "word": "seat", "lexicon": "own" })).await;

    let question = teacher.slash("lexicon remove", json!({ "name": "own" })).await;
    question.says("`week`").says(&format!("<#{}>", teacher.person.channel));
    teacher.run("lexicon list").await.says("`own`");
    teacher.press(&question, "Confirm").await.says("is removed");
    let missed = next_opening(&app).await;
    skip_to_opening(&app).await;
    app.eventually("SELECT COUNT(*) AS n FROM magicword_schedules WHERE state LIKE '%no-lexicon%'", 1).await;
    let shown = teacher.run("massive schedule").await;
    shown
        .says("every Monday")
        .says(&format!("<t:{}:F> was skipped: there is no lexicon", missed.as_second()));
}

#[tokio::test]
async fn a_role_that_cannot_be_mentioned_brings_a_warning() {
    let app = TestApp::open().await;
    let (teacher, terms) = (app.admin("Teacher"), json!({ "role": "77" }));
    app.standin.world().denied = serenity::all::Permissions::MENTION_EVERYONE.bits();
    teacher.slash("massive schedule", terms.clone()).await.says("It mentions <@&77>");
    app.standin.world().alter_interactions =
        Some(|sent| sent["data"]["resolved"]["roles"]["77"]["mentionable"] = false.into());
    teacher.slash("massive schedule", terms).await.says("<@&77> cannot be mentioned");
}
