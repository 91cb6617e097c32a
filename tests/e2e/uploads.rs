//! Small files that would be huge or slow, and the queue that uploads wait in.

use std::io::{Cursor, Write};

use flate2::Compression;
use flate2::write::GzEncoder;
use futures_util::future::join_all;
use serde_json::json;

use crate::app::{Screen, TestApp, User, command};

/// Members of one gzip file are read as one, so a large one takes no time to make.
fn gzip(text: &str, mebibytes: usize) -> Vec<u8> {
    let mut member = GzEncoder::new(Vec::new(), Compression::default());
    member.write_all(text.repeat((1 << 20) / text.len()).as_bytes()).unwrap();
    member.finish().unwrap().repeat(mebibytes)
}

#[tokio::test]
async fn text_past_a_limit_is_refused_by_that_limit() {
    let app = TestApp::open().await;
    let admin = app.admin("Admin");
    let wide = format!("cat{}\n", "\tx".repeat(600));
    for (file, refusal) in [
        (gzip("\t", 1), "over the limit of 32 KiB"),
        (gzip("\t", 2000), "over the limit"),
        (gzip("\n", 2000), "over the limit"),
        (gzip(&wide, 1), "more than 512 columns"),
    ] {
        let file = admin.upload("words.tsv.gz", file);
        admin
            .slash("author import", json!({ "set": "a", "file": file, "lexicon": "small" }))
            .await
            .says(refusal);
        admin.slash("lexicon upload", json!({ "name": "a", "file": file })).await.says(refusal);
    }
}

#[tokio::test]
async fn a_deck_s_pixels_are_counted_before_any_is_decoded() {
    let app = TestApp::open().await;
    let admin = app.admin("Admin");
    let (mut zip, mut png) = (zip::ZipWriter::new(Cursor::new(Vec::new())), Cursor::new(Vec::new()));
    image::GrayImage::new(4000, 4000).write_to(&mut png, image::ImageFormat::Png).unwrap();
    for card in 0..100 {
        zip.start_file(format!("card {card}.png"), zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(png.get_ref()).unwrap();
    }
    let file = admin.upload("blank.zip", zip.finish().unwrap().into_inner());
    admin.slash("deck upload", json!({ "name": "blank", "file": file })).await.says("megapixels in all");
}

#[tokio::test(flavor = "multi_thread")]
async fn uploads_that_wait_say_so_and_hold_up_no_move() {
    let app = TestApp::open().await;
    app.standin.world().downloads_hang = true;
    // More than are admitted at once.
    let admins: Vec<_> =
        (2..62).map(|server| User::join(&app.standin, "Admin", &server.to_string(), true)).collect();
    let upload = async |admin: &User| {
        let options = json!({ "name": "words", "file": admin.upload("words.txt", "cat") });
        app.standin.act(&admin.person, command("lexicon upload", &options)).await.unwrap();
    };
    join_all(admins.iter().map(upload)).await;
    let ada = app.member("Ada");
    ada.run("help").await.says("Tilesleuth");
    crate::rush::start(&ada).await.says("Score: 0");
    app.until("all but one to be told that they wait", |world| {
        let waiting =
            world.messages.values().filter(|message| message.text().contains("Waiting for other work"));
        (waiting.count() == admins.len() - 1).then_some(())
    })
    .await;
}
