//! Other decks: uploaded, and built from local services.

use std::io::{Cursor, Write};
use std::sync::{Arc, Mutex};

use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::json;

use crate::app::{Screen, TestApp, User};
use crate::cli::{Folder, failure};
use crate::finditout::start;

const NAMES: [&str; 9] = ["âne", "chat", "chien", "lion", "loup", "ours", "rat", "vache", "cochon_d'Inde"];

fn png() -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image::RgbImage::from_pixel(40, 30, [200, 30, 30].into())
        .write_to(&mut file, image::ImageFormat::Png)
        .unwrap();
    file.into_inner()
}

pub fn zoo(more: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let more = more.iter().map(|(name, text)| ((*name).to_owned(), text.as_bytes().to_vec()));
    for (name, bytes) in NAMES.iter().map(|name| (format!("zoo/{name}.png"), png())).chain(more) {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(&bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[tokio::test]
async fn an_upload_is_previewed_played_in_its_language_and_removed() {
    let mut app = TestApp::open().await;
    let (admin, ada) = (app.admin("Admin"), app.member("Ada"));
    let upload = async |user: &User, zip| {
        user.slash("deck upload", json!({ "name": "Zoo", "file": user.upload("zoo.zip", zip) })).await
    };
    upload(&ada, zoo(&[])).await.says("Manage Server");
    upload(&admin, zoo(&[("../x.png", "")])).await.says("“../x.png” points outside");
    upload(&admin, b"GIF89a".into()).await.says("not a zip");

    let preview = upload(
        &admin,
        zoo(&[("cards.csv", "name;definition;language\nchat;il **miaule**;fr"), ("yak.jpg", "?")]),
    )
    .await;
    preview.says("Cards: 9").says("language: fr").says("yak.jpg: it is not a PNG");
    ada.slash("finditout play", json!({ "deck": "zoo" })).await.says("no deck named");
    admin.press(&preview, "Confirm").await.says("deck:zoo");
    User::join(&app.standin, "Far", "2", false)
        .slash("finditout play", json!({ "deck": "zoo" }))
        .await
        .says("no deck named");
    ada.slash("finditout solo", json!({ "deck": "zoo" })).await.says("only knows the built-in");
    assert_eq!(ada.suggestions("finditout play", "deck", "z").await, ["zoo"]);

    ada.slash("knowledge about", json!({ "card": "Chat." })).await.says("say of “chat”");
    app.restart().await;
    let (first, second) = start(&app, json!({ "deck": "zoo" })).await;
    let picture = image::load_from_memory(&app.file(&first.board, ".png")).unwrap().into_rgb8();
    assert_eq!(first.board.cards().len(), 8);
    let pixel = picture.get_pixel(120, 110).0;
    assert!(matches!(pixel, [195..=205, 25..=35, 25..=35]), "{pixel:?} is not the uploaded red");
    admin.slash("deck remove", json!({ "name": "zoo" })).await.says("is removed");
    assert!(!admin.run("deck list").await.says("`everyday-fr`").text().contains("zoo"));
    first
        .user
        .slash("finditout ask", json!({ "relation": "CapableOf", "target": "nager", "anyway": true }))
        .await;
    second.user.read_own("Est-ce que ça peut nager ?").await.says("Answer truthfully");
}

#[test]
fn a_zip_is_checked_dealt_and_imported_from_the_command_line() {
    let folder = Folder::new();
    folder.write("zoo.zip", zoo(&[("notes.pdf", "%PDF")]));
    assert!(folder.output("deck check zoo.zip").contains("- notes.pdf: it is not"));
    assert_eq!(folder.output("deck deal --deck zoo.zip --cards 8 --png a.png").split('\t').count(), 8);
    assert!(failure(&mut folder.command("deck deal --deck zoo.zip")).contains("too few cards"));
    assert!(!folder.has("tilesleuth.db"));
    folder.output("deck import zoo.zip --name zoo");
    assert!(folder.output("deck list --deck zoo").contains("\ncochon d'Inde\t\t1\t"));
    folder.output("deck remove zoo");
    assert!(failure(&mut folder.command("deck list --deck zoo")).contains("zoo"));
    assert!(folder.output("deck facts").contains("\ndog\tIsA\ta pet\t1\tmodel\n"));
}

/// Mocks ConceptNet and Openverse. Each fails once, and Openverse's sixth request hits its daily quota.
async fn services(State(log): State<Arc<Mutex<Vec<String>>>>, request: Request) -> Response {
    let (uri, host) = (request.uri().to_string(), request.headers()["host"].to_str().unwrap());
    let mut log = log.lock().unwrap();
    log.push(uri.clone());
    let count = |start| log.iter().filter(|uri| uri.starts_with(start)).count();
    let picture = |file| json!({ "url": format!("http://{host}/{file}"), "thumbnail": null, "creator": "Zoé", "license": "by" });
    match request.uri().path() {
        "/related/c/fr/chat" if count("/related") == 1 => StatusCode::BAD_GATEWAY.into_response(),
        "/related/c/fr/chat" => {
            let terms = NAMES
                .iter()
                .chain(&["liberté"])
                .map(|name| format!("/c/fr/{name}"))
                .chain(["/c/en/rat".into()]);
            axum::Json(
                json!({ "related": terms.map(|id| json!({ "@id": id, "weight": 0.5 })).collect::<Vec<_>>() }),
            )
            .into_response()
        }
        "/v1/images/" if count("/v1") == 1 => {
            (StatusCode::TOO_MANY_REQUESTS, [("retry-after", "1")]).into_response()
        }
        "/v1/images/" if count("/v1") == 6 => {
            (StatusCode::TOO_MANY_REQUESTS, [("retry-after", "80000")]).into_response()
        }
        "/v1/images/" => {
            axum::Json(json!({ "results": [picture("gone.png"), picture("a.png")] })).into_response()
        }
        "/a.png" => png().into_response(),
        _ => StatusCode::NOT_FOUND.into_response(),
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_build_obeys_limits_and_resumes() {
    let (folder, log) = (Folder::new(), Arc::default());
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    tokio::spawn(
        axum::serve(listener, axum::Router::new().fallback(services).with_state(Arc::clone(&log)))
            .into_future(),
    );
    folder.write(
        "ratings.csv",
        format!("Word;Bigram;Conc.M\r\nliberté;0;1,9\r\n{};0;4,8", NAMES.join(";0;4,8\r\n")),
    );
    let build = format!(
        "deck build chat --language fr --concreteness ratings.csv --to zoo.zip --pause 1 --conceptnet {url} --openverse {url}"
    );

    assert!(failure(&mut folder.command(&build)).contains("goes on from here"));
    assert!(!folder.has("zoo.zip"));
    assert!(
        folder.output(&build).starts_with(
            "Cards: 9 · pictures: 9 · with a definition: 0 · with related cards: 9 · language: fr"
        )
    );
    let count = |part| log.lock().unwrap().iter().filter(|uri: &&String| uri.contains(part)).count();
    assert_eq!(
        ["filter=%2Fc%2Ffr&limit=100", "license_type=commercial&mature=false", "libert"].map(count),
        [2, 11, 0]
    );
    let pack = tilesleuth::internal::finditout::pack::read(
        &std::fs::read(folder.0.path().join("zoo.zip")).unwrap(),
        "",
        "",
        None,
        &|_, _| (),
    );
    assert_eq!(pack.unwrap().deck.entries[0].credit, format!("Zoé (BY) {url}/a.png"));
}
