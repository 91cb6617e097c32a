//! `/lexicon`, as a teacher uses it.

use serde_json::{Value, json};
use tilesleuth::internal::playground::Message;
use tilesleuth::internal::store::{Scope, ServerId, lexicons};

use crate::app::{Screen, TestApp, User};

const FRENCH: &str = "Semaine 3\nmange\tmanger\tt=pres\nmangé\tmanger\tt=past\nmanger\tmanger\tt=inf\nâge\tâge\tn=sg\nchef-lieu\tchef-lieu\tn=sg\n=2+2\tx\tn=sg\n";

async fn upload(admin: &User, name: &str, file: impl Into<Vec<u8>>, mut more: Value) -> Message {
    (more["name"], more["file"]) = (name.into(), admin.upload("file.tsv", file));
    admin.slash("lexicon upload", more).await
}

async fn import(admin: &User, name: &str, file: &str, spec: &str) {
    let draft = upload(admin, name, file, json!({ "spec": admin.upload("spec.txt", spec) })).await;
    admin.press(&draft, "Confirm").await.says("It is ready");
}

async fn play(user: &User, lexicon: &str) -> Message {
    let ready = user.slash("magicword rush", json!({ "lexicon": lexicon })).await;
    user.press(&ready, "Play").await
}

#[tokio::test]
async fn an_upload_is_previewed_and_then_belongs_to_its_server() {
    let mut app = TestApp::open().await;
    let (ada, bo) = (app.admin("Ada"), app.member("Bo"));
    upload(&bo, "mine", FRENCH, json!({})).await.says("Manage Server");
    let draft =
        upload(&ada, "French A1", FRENCH, json!({ "spec": ada.upload("fr.spec", "ACCENTS: strip") })).await;
    draft
        .privately()
        .says("Forms: 6 · playable words: 3 · roots: 4")
        .says("Alphabet (6): a e g m n r")
        .says("A sample grid");
    draft
        .says("line 1, “Semaine 3”: taken for a title")
        .says("line 6, “chef-lieu”: “-” is not a letter")
        .says("/author import");
    bo.slash("magicword rush", json!({ "lexicon": "french-a1" })).await.says("There is no lexicon");

    app.restart().await;
    ada.press(&draft, "Confirm").await.says("lexicon:french-a1");
    ada.press(&draft, "Confirm").await.says("used up");
    assert_eq!(bo.suggestions("magicword rush", "lexicon", "A1").await, ["french-a1"]);
    play(&bo, "french-a1").await;
    let stranger = User::join(&app.standin, "Cy", "2", true);
    stranger.slash("magicword rush", json!({ "lexicon": "french-a1" })).await.says("There is no lexicon");
    stranger.slash("lexicon remove", json!({ "name": "french-a1" })).await.says("has no upload");
    ada.run("lexicon list").await.says("`french-a1`  (uploaded here)").says("`en` English");
    ada.slash("lexicon remove", json!({ "name": "french-a1" })).await.says("is removed");
    assert_eq!(app.numbers("SELECT COUNT(*) AS n FROM lexicon_tables").await, [0]);
}

#[tokio::test]
async fn every_alphabet_imports_and_can_be_typed() {
    let app = TestApp::open().await;
    let ada = app.admin("Ada");
    for (form, spec, typed, tiles) in [
        ("ılık", "LANGUAGE: tr", "ILIK", "I L K"),
        ("iki", "LANGUAGE: tr", "İKİ", "İ K"),
        ("süß", "", "SÜSS", "S Ü"),
        ("ως", "", "ΩΣ", "Ω Σ"),
        ("ёж", "RW: ё=е", "ЕЖ", "Е Ж"),
        ("añó", "ACCENTS: strip\nKEEP: ñ", "año", "A Ñ O"),
        ("lle", "TILE: ll", "LLE", "LL L E"),
        ("tee", "RW: e=3\nRW: t=7", "733", "7 3"),
        ("אָב", "ACCENTS: strip", "אב", "א ב"),
        ("يَد", "ACCENTS: strip", "يد", "ي د"),
        ("पानी", "", "पानी", "पा नी"),
    ] {
        import(&ada, "one", form, spec).await;
        let round = play(&ada, "one").await;
        let rows = round.alt().split_once("row by row: ").unwrap().1.replace('/', "");
        assert!(rows.split_whitespace().all(|tile| tiles.split(' ').any(|known| known == tile)), "{round:?}");
        let answer = ada.words(typed).await;
        ada.press(answer.says(&format!("✅ **{form}**")), "Finish").await;
    }
    upload(&ada, "odd", "\u{30edd}\u{30ede}", json!({})).await.says("No font here can draw");
}

#[tokio::test]
async fn edits_reach_new_grids_and_disturb_no_running_one() {
    let app = TestApp::open().await;
    let (ada, bo) = (app.admin("Ada"), app.member("Bo"));
    import(&ada, "tiny", "ab\nba", "").await;
    play(&bo, "tiny").await;
    ada.slash(
        "lexicon set",
        json!({ "name": "tiny", "letters": "a, b=5", "combo": "2=9 3=12", "threshold": 0 }),
    )
    .await
    .says("is changed");
    ada.slash("lexicon word", json!({ "name": "tiny", "action": "ban", "form": "BA" })).await;
    ada.slash("lexicon word", json!({ "name": "tiny", "action": "add", "form": "aba", "root": "ab" })).await;
    assert_eq!(bo.words("ab ba").await.score(), 6);

    play(&ada, "tiny").await;
    assert_eq!(ada.words("ab aba ba").await.says("ba: not a word").score(), (10 + 1) + (15 + 2 + 9));
    ada.slash("lexicon show", json!({ "name": "tiny" })).await.says("1 added: aba").says("1 banned: BA");
    ada.slash("lexicon word", json!({ "name": "tiny", "action": "add", "form": "a b" }))
        .await
        .says("more than one word");
    ada.slash("lexicon set", json!({ "name": "tiny", "line": "MIN_LENGTH: 9" }))
        .await
        .says("no word to play");
    ada.slash("lexicon set", json!({ "name": "tiny", "combo": "1=4" }))
        .await
        .says("“1” is not a number from 2");
    ada.slash("lexicon remove", json!({ "name": "tiny" })).await;
    bo.words("ab").await.says("found already");
}

#[tokio::test]
async fn a_shared_lexicon_is_changed_for_one_server_only() {
    let app = TestApp::open().await;
    let (ada, stranger) = (app.admin("Ada"), User::join(&app.standin, "Cy", "2", true));
    ada.slash("lexicon set", json!({ "name": "small", "method": "bigram", "combo": "2=99" })).await;
    for (user, method, bonus) in [(&ada, "bigram", 99), (&stranger, "search", 4)] {
        user.slash("lexicon show", json!({ "name": "small" })).await.says(&format!("method: {method}"));
        let round = play(user, "small").await;
        assert_eq!(app.puzzle(&round).await.combo.bonus(2), bonus);
    }
}

#[tokio::test]
async fn an_export_uploads_back_the_same() {
    let app = TestApp::open().await;
    let ada = app.admin("Ada");
    import(&ada, "first", FRENCH, "NAME: Français\nACCENTS: strip\nRW: -=").await;
    let files = async |name| {
        let export = ada.slash("lexicon export", json!({ "name": name })).await;
        [".tsv", ".spec.txt"].map(|ending| String::from_utf8(app.file(&export, ending)).unwrap())
    };
    let [rows, spec] = files("first").await;
    assert!(rows.starts_with("\u{feff}form\troot\tfeatures\nmange\t"), "{rows}");
    assert!(rows.ends_with("\n'=2+2\tx\tn=sg\n"), "{rows}");
    assert!(spec.contains("# keep, or strip to play é as e.\nACCENTS: strip\n"), "{spec}");
    assert!(spec.contains("# TILE: qu"), "{spec}");
    import(&ada, "second", &rows, &spec).await;
    assert_eq!(files("second").await, [rows, spec]);
}

#[tokio::test]
async fn a_refused_upload_leaves_the_old_lexicon_whole() {
    let app = TestApp::open().await;
    let ada = app.admin("Ada");
    import(&ada, "mine", "ab\nba", "").await;
    upload(&ada, "mine", "", json!({})).await.says("The file is empty");
    upload(&ada, "mine", b"\x89PNG\r\n\x1a\n\0\0".as_slice(), json!({})).await.says("a PNG file");
    upload(&ada, "mine", "ab\n".repeat(5001), json!({})).await.says("5000 rows");
    upload(&ada, "mine", b"ab\n\xe9t\xe9".as_slice(), json!({})).await.says("line 2").says("`encoding`");
    upload(&ada, "mine", "ab", json!({ "spec": ada.upload("s", "\nTILE qu") })).await.says("line 2");
    upload(&ada, "../mine", "ab", json!({})).await.says("A name has");
    let draft =
        upload(&ada, "mine", b"ab\n\xe9t\xe9".as_slice(), json!({ "encoding": "windows-1252" })).await;
    ada.press(draft.says("in place of"), "Cancel").await.says("Nothing has changed");
    ada.slash("lexicon show", json!({ "name": "mine" })).await.says("Alphabet (2): a b");
}

#[tokio::test]
async fn a_long_list_of_left_out_rows_comes_as_a_file_without_slurs() {
    let app = TestApp::open().await;
    let ada = app.admin("Ada");
    let rows = format!("ab\nba\nfuck\n{}", "a-b\n".repeat(30));
    let draft = upload(&ada, "mine", rows, json!({ "spec": ada.upload("s", "LANGUAGE: en") })).await;
    let list = String::from_utf8(app.file(draft.says("31 rows are left out"), "left-out.txt")).unwrap();
    assert!(list.contains("line 33,"), "{list}");
    assert!(list.contains("line 3, “•••”"), "{list}");
    assert!(!draft.text().contains("fuck"), "{list}");
}

#[tokio::test]
async fn a_server_has_twenty_lexicons_and_one_import_at_a_time() {
    let app = TestApp::open().await;
    let ada = app.admin("Ada");
    let (now, mut db) = (app.clock.now(), app.store.write().await.unwrap());
    lexicons::begin_draft(
        &mut db,
        Scope::Server(ServerId(1)),
        "other",
        now,
        now + jiff::SignedDuration::from_mins(3),
    )
    .await
    .unwrap();
    db.commit().await.unwrap();
    upload(&ada, "mine", "ab", json!({})).await.says("Another import is under way");
    app.skip(181);
    for number in 1..=20 {
        import(&ada, &format!("l{number}"), "ab", "METHOD: bigram").await;
    }
    upload(&ada, "l21", "ab", json!({})).await.says("can keep 20 lexicons");
    import(&ada, "l20", "abc", "METHOD: bigram").await;
}

#[tokio::test]
async fn a_spelling_dictionary_is_uploaded_with_frequencies_and_keeps_changes_made_since_its_preview() {
    let app = TestApp::open().await;
    let (ada, mut zip) = (app.admin("Ada"), zip::ZipWriter::new(std::io::Cursor::new(Vec::new())));
    for (name, text) in [("en.aff", "SFX S Y 1\nSFX S 0 s ."), ("en.dic", "4\nseat/S\ntea/S\nrent/S\nParis")]
    {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        std::io::Write::write_all(&mut zip, text.as_bytes()).unwrap();
    }
    let file = ada.upload("en.oxt", zip.finish().unwrap().into_inner());
    let upload =
        json!({ "name": "own", "file": file, "frequencies": ada.upload("list.txt", "tea 90\nseats 7") });
    let preview = ada.slash("lexicon upload", upload.clone()).await;
    preview.says("Forms: 6 · playable words: 6 · roots: 3").says("to 2 of the 6 forms");
    ada.press(&preview, "Confirm").await;

    let again = ada.slash("lexicon upload", upload).await;
    ada.slash("lexicon set", json!({ "name": "own", "combo": "2=6, 3=10" })).await;
    ada.press(&again, "Confirm").await;
    let spec = app.file(&ada.slash("lexicon show", json!({ "name": "own" })).await, ".spec.txt");
    assert!(String::from_utf8(spec).unwrap().contains("COMBO: 2=6\nCOMBO: 3=10\n"));
}
