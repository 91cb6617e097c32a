//! Each guard of the touch page, broken on purpose.

use futures_util::SinkExt;
use reqwest::StatusCode;
use serde_json::json;
use tokio_tungstenite::tungstenite::{Error, Message};

use crate::app::{Page, TestApp, free_address};
use crate::touch::rush_link;

const BAD_KEY: &str = "This link no longer works";

fn status(refused: Result<Page, Error>) -> StatusCode {
    let Err(Error::Http(response)) = refused else { panic!("it was let in") };
    response.status()
}

#[tokio::test]
async fn a_key_that_is_forged_expired_or_erased_opens_nothing() {
    let (app, other_bot) = (TestApp::with_touch_page().await, TestApp::with_touch_page().await);
    let (ada, bo) = (app.member("Ada"), app.member("Bo"));
    let (link, foreign) = (rush_link(&ada).await, rush_link(&other_bot.member("Ada")).await);
    let (page, key) = link.split_once('#').unwrap();
    for forged in ["", &key[1..], &key.to_lowercase(), foreign.split_once('#').unwrap().1] {
        let heard = Page::open(&format!("{page}#{forged}")).await.ended().await;
        assert!(heard.contains(BAD_KEY) && !heard.contains("MagicWord"), "{heard}");
    }

    let open = Page::open(&link).await;
    ada.press(&ada.run("privacy delete").await, "Confirm").await;
    assert!(open.ended().await.contains(BAD_KEY));
    rush_link(&ada).await;
    assert!(Page::open(&link).await.ended().await.contains(BAD_KEY));

    let link = rush_link(&bo).await;
    let mut open = Page::open(&link).await;
    app.skip(12 * 3600 + 1);
    let play = open.message(&json!({ "verb": "play" }));
    _ = open.socket.send(Message::text(play.to_string())).await;
    let heard = open.ended().await;
    assert!(heard.contains(BAD_KEY) && !heard.contains("tiles\":"));
    assert!(Page::open(&link).await.ended().await.contains(BAD_KEY));
}

#[tokio::test]
async fn a_key_makes_no_move_in_another_s_game() {
    let app = TestApp::with_touch_page().await;
    let mut ada = Page::open(&rush_link(&app.member("Ada")).await).await;
    let mut bo = Page::open(&rush_link(&app.member("Bo")).await).await;
    let finish = bo.press("Play").await.message(&json!({ "verb": "finish" }));
    assert!(ada.send(&finish).await["screen"]["grid"].is_null());
    // Nor does it use up the number of another's move.
    assert_eq!(bo.word("zzz").await["screen"]["grid"]["is_open"], true);
    assert_eq!(bo.send(&finish).await["screen"]["grid"]["is_open"], false);
}

#[tokio::test]
async fn only_the_page_s_own_origin_connects_and_only_its_files_are_served() {
    let app = TestApp::with_touch_page().await;
    let address = app.web_address.as_ref().unwrap();
    for origin in [None, Some("null"), Some("https://example.com"), Some(&format!("https://{address}"))] {
        assert_eq!(status(Page::connect(address, origin).await), StatusCode::FORBIDDEN);
    }
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    for (path, status) in [
        ("", 200),
        ("main.js", 200),
        ("texts/xx", 200),
        ("metrics", 404),
        ("..%2Fhttp.rs", 404),
        ("pictures/1", 404),
        ("uploads/..%2F..%2Ftest.db", 404),
    ] {
        let response = client.get(format!("http://{address}/{path}")).send().await.unwrap();
        let header = |name| response.headers()[name].to_str().unwrap();
        assert_eq!(
            (response.status().as_u16(), header("referrer-policy")),
            (status, "no-referrer"),
            "{path}"
        );
        assert!(header("content-security-policy").starts_with("default-src 'none'"));
    }
}

#[tokio::test]
async fn size_rate_and_number_are_limited() {
    let app = TestApp::with_touch_page().await;
    let link = rush_link(&app.member("Ada")).await;
    for wrong in [json!({ "verb": "word", "text": "a".repeat(1024) }), json!({ "verb": "privacy-delete" })] {
        let mut page = Page::open(&link).await;
        page.write(&page.message(&wrong)).await;
        assert!(!page.ended().await.contains("refusal\":["));
    }

    let oldest = Page::open(&link).await;
    let mut newer = Vec::new();
    for _ in 0..4 {
        newer.push(Page::open(&link).await);
    }
    assert!(oldest.ended().await.contains("too many pages"));

    let (flood, mut sent) = (newer[0].message(&json!({ "verb": "scores" })), 0);
    while !newer[0].send(&flood).await.to_string().contains("faster than they can be played") {
        sent += 1;
        assert!(sent < 1000);
    }
}

#[tokio::test]
async fn sockets_without_a_key_are_few_and_short_lived() {
    let app = TestApp::with_touch_page().await;
    let mut player = Page::open(&rush_link(&app.member("Ada")).await).await;
    let (address, mut silent) = (app.web_address.as_ref().unwrap(), Vec::new());
    let refused = loop {
        match Page::connect(address, Some(&format!("http://{address}"))).await {
            Ok(page) if silent.len() < 400 => silent.push(page),
            other => break other,
        }
    };
    assert_eq!(status(refused), StatusCode::SERVICE_UNAVAILABLE);
    player.press("Play").await;
    assert_eq!(silent.remove(0).ended().await, "");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_key_stays_out_of_the_log_and_a_move_outlasts_a_kill() {
    let (app, address) = (TestApp::without_bot().await, free_address());
    let url = format!("http://{address}");
    let settings = [("PUBLIC_URL", url.as_str()), ("WEB_ADDR", &address), ("RUST_LOG", "trace")];
    let bot = app.spawn(&settings).await;
    let link = rush_link(&app.member("Ada")).await;
    let mut page = Page::open(&link).await;
    let word = app.puzzle(page.press("Play").await).await.words[0].text.clone();
    page.word(&word).await;
    app.kill(bot).await;

    let _bot = app.spawn(&settings).await;
    Page::open(&link).await.reads("1 word").await;
    assert!(!app.logged("TRACE").await.contains(&page.key));
}
