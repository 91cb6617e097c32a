//! `/learn`. With `--nocapture`, the week prints every screen.

use serde_json::json;
use tilesleuth::internal::playground::Message;

use crate::app::{Screen, TestApp, User};

pub const COURSE: &str = "form\troot\tfeatures\tlevel\tmeaning:en\tmeaning:fr
tea\ttea\tpos=noun\tA1\ta hot drink\tthé
teas\ttea\tpos=noun;number=pl\t\t\t
seat\tseat\tpos=noun\tA2\ta chair\tsiège
east\teast\tpos=noun\tA2\twhere the sun rises\t
sate\tsate\tpos=verb\t\t\t
";

fn skip_to_tomorrow(app: &TestApp) {
    app.skip(86_400 - app.clock.now().as_second() % 86_400 + 60);
}

/// The answers to a running grid's clues.
async fn answers(app: &TestApp, round: &Message) -> Vec<String> {
    let puzzle = app.puzzle(round).await;
    puzzle.objectives.iter().map(|objective| objective.solution(&puzzle).unwrap()[0].text.clone()).collect()
}

#[tokio::test]
async fn a_first_lesson_in_an_uploaded_course() {
    let app = TestApp::open().await;
    let (admin, ada) = (app.admin("Admin"), app.member("Ada"));
    skip_to_tomorrow(&app);
    let upload = json!({ "name": "course", "file": admin.upload("course.tsv", COURSE) });
    admin.press(&admin.slash("lexicon upload", upload).await, "Confirm").await;
    let (export, _) = app.output("lexicon export course --server 1").await;
    assert!(
        export.starts_with(
            "form\troot\tfeatures\tlevel\tmeaning:en\tmeaning:fr\ntea\ttea\tpos=noun\tA1\ta hot"
        ),
        "{export}"
    );
    let (words, _) = app.output("lexicon words course --in fr --server 1").await;
    assert!(words.starts_with("root\tpos\tlevel\tmeaning\tgender\ntea\tnoun\tA1\tthé\t\n"), "{words}");
    assert!(app.output("lexicon export small").await.0.starts_with("form\troot\tfeatures\n"));

    let languages = ada.run("learn").await;
    ada.select(&languages, "Pick", &["small"]).await.says("has no lessons");
    let levels = ada.select(&languages, "Pick", &["course"]).await;
    assert_eq!(levels.labels(), ["A1: beginner", "A2: elementary"]);
    let ready = ada.press(&levels, "A1: beginner").await;
    ready
        .says("**tea** · a hot drink")
        .says("**teas** · a hot drink · tea: noun, pl")
        .says("meanings of 4 words");
    assert_eq!(ada.run("learn").await.text(), ready.text());

    let round = ada.press(&ready, "Play").await;
    assert!(!round.says("a chair (4 letters)").text().contains("seat"));
    let words = answers(&app, &round).await;
    let letter = ada.press(&round, "Hint: a letter").await;
    ada.press(letter.says(&format!("letters, {}…)", words[0][..1].to_uppercase())), "Hint: the path").await;
    let half = ada.words(&words.join(" ")).await;
    assert_eq!(half.says("Halfway").says("+35 points").score(), 35);
    assert_eq!(app.numbers("SELECT COUNT(*) AS n FROM wordbox").await, [3]);

    // A course that has run out ends its lesson early.
    ada.press(&half, "Next grid").await.says("none is due today");
    app.skip(5 * 86_400);
    ada.run("learn").await.says("reviews words that you have met");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_week_of_lessons_in_three_languages() {
    let mut app = TestApp::without_bot().await;
    app.lexicons = "none";
    app.start().await;
    let learners = [("fr", "A2", "en-US"), ("de", "A1", "fr"), ("ru", "A1", "es-ES")];
    let mut users = learners.map(|(lexicon, ..)| app.member(lexicon));
    for day in 0..7 {
        skip_to_tomorrow(&app);
        for (user, (lexicon, level, locale)) in users.iter_mut().zip(learners) {
            user.person.locale = locale.into();
            let options = if day == 0 { json!({ "lexicon": lexicon, "level": level }) } else { json!({}) };
            let half = play_grid(&app, user, &user.slash("learn", options).await).await;
            let end = play_grid(&app, user, &user.press(&half, half.labels()[0]).await).await;
            assert_eq!(user.run("learn").await.says("🎉").text(), end.text());
            if day == 6 {
                let shared = user.press(&end, end.labels()[0]).await;
                assert!(shared.says("words known").only_for.is_none());
                user.person.locale = "en-US".into();
                assert!(user.run("profile").await.alt().contains("Days in a row: 7"));
                let rush = user
                    .press(&user.slash("magicword rush", json!({ "lexicon": lexicon })).await, "Play")
                    .await;
                let end = user.press(&rush, "Finish").await;
                assert_eq!(end.says("of your goal").text().matches("\n- **").count(), 5);
                println!(
                    "{}\n\n{}\n\n{}\n",
                    shared.text(),
                    end.text(),
                    user.press(&end, "Words").await.text()
                );
            }
        }
    }
    for count in app.numbers("SELECT COUNT(*) AS n FROM wordbox GROUP BY lexicon").await {
        assert!((28..=56).contains(&count), "{count}");
    }
}

/// Finds all but the last word, and finishes.
async fn play_grid(app: &TestApp, user: &User, ready: &Message) -> Message {
    let round = user.press(ready, ready.labels()[0]).await;
    let words = answers(app, &round).await;
    let answer = user.words(&words[..(words.len() - 1).max(1)].join(" ")).await;
    let end = if words.len() > 1 {
        user.press(&answer, answer.labels().last().unwrap()).await
    } else {
        answer.clone()
    };
    println!("{}\n\n{}\n\n{}\n\n{}\n", ready.text(), round.text(), answer.text(), end.text());
    end
}
