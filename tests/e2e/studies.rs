//! Studies, from opening to report.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{Cursor, Read};

use serde_json::json;
use tilesleuth::internal::playground::Message;

use crate::app::{Page, Screen, TestApp, User};
use crate::contests::play_out;
use crate::finditout::{Seat, turn};

pub const FINDITOUT: &str = include_str!("../../studies/finditout.toml");
const MAGICWORD: &str = include_str!("../../studies/magicword.toml");

type Row = BTreeMap<String, String>;

pub async fn open(admin: &User, file: &str) -> Message {
    admin.slash("studies open", json!({ "file": admin.upload("study.toml", file) })).await
}

pub async fn join(user: &User) -> Message {
    user.press(&user.run("study join").await, "I agree").await
}

/// The files of `/studies export`.
struct Export(BTreeMap<String, String>);

impl Export {
    async fn of(app: &TestApp, admin: &User) -> Self {
        let bytes = app.file(admin.run("studies export").await.privately(), ".zip");
        let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
        let count = zip.len();
        let file = |index| {
            let (mut file, mut text) = (zip.by_index(index).unwrap(), String::new());
            file.read_to_string(&mut text).unwrap();
            (file.name().unwrap().to_string(), text)
        };
        Self((0..count).map(file).collect())
    }

    /// Each row must have just the columns that the dictionary explains.
    fn rows(&self, table: &str) -> Vec<Row> {
        let mut lines =
            self.0[&format!("{table}.tsv")].lines().map(|line| line.split('\t').collect::<Vec<_>>());
        let header = lines.next().unwrap();
        let row = |cells: Vec<&str>| {
            assert_eq!(cells.len(), header.len(), "{table}");
            header.iter().zip(cells).map(|(&name, cell)| (name.to_owned(), cell.to_owned())).collect()
        };
        lines.map(row).collect()
    }

    fn column(&self, table: &str, column: &str) -> Vec<String> {
        self.rows(table).iter().map(|row| row[column].clone()).collect()
    }
}

/// Joins them all, and returns them with their codes, by condition.
async fn enrol(app: &TestApp, admin: &User, count: usize) -> BTreeMap<String, Vec<(User, String)>> {
    let mut users = BTreeMap::new();
    for number in 0..count {
        let user = app.member(&format!("Pupil{number}"));
        users.insert(join(&user).await.between("code **", "*"), user);
    }
    let mut conditions = BTreeMap::<_, Vec<_>>::new();
    for row in Export::of(app, admin).await.rows("participants") {
        let code = row["participant"].clone();
        conditions.entry(row["condition"].clone()).or_default().push((users[&code].clone(), code));
    }
    conditions
}

/// The first asker, and the other.
async fn pair(host: &User, guest: &User) -> (Seat, Seat) {
    host.run("study play").await.says("Looking for another participant");
    let guest = Seat { board: guest.run("study play").await, user: guest.clone() };
    let host = Seat { board: host.run("finditout board").await, user: host.clone() };
    if host.board.labels().contains(&"Guess") { (host, guest) } else { (guest, host) }
}

/// A turn each, and a right guess. Returns the loser's screen.
async fn play_game(host: &User, guest: &User) -> Message {
    let (first, second) = pair(host, guest).await;
    turn(&first, &second, "whiskers", 3).await;
    turn(&second, &first, "wheels", 4).await;
    first.user.slash("finditout guess", json!({ "card": second.board.secret() })).await.says("You win");
    let lost = second.user.run("finditout board").await;
    if lost.labels().contains(&"Skip") { second.user.press(&lost, "Skip").await } else { lost }
}

async fn answer_all(user: &User, label: &str) -> Message {
    let mut page = user.run("study questionnaire").await;
    for number in 1..=12 {
        page = user.press(page.says(&format!("{number} of 12")), label).await;
    }
    page
}

#[tokio::test]
async fn thirty_take_part_in_two_conditions_and_one_withdraws() {
    let mut app = TestApp::open().await;
    let (admin, outsider) = (app.admin("Researcher"), app.member("Outsider"));
    let file = FINDITOUT.replace("after_games = 3", "after_games = 1");
    open(&outsider, &file).await.says("Manage Server");
    open(&admin, &file).await.says("It is open");
    let conditions = enrol(&app, &admin, 30).await;
    assert_eq!(conditions.values().map(Vec::len).collect::<Vec<_>>(), [15, 15]);
    open(&admin, &file).await.says("cannot be changed");
    outsider.press(outsider.run("study join").await.says("You are free to say no"), "No, thanks").await;
    outsider.run("study play").await.says("not in a study");
    conditions["paper"][0].0.run("study questionnaire").await.says("after one more game");

    for group in conditions.values() {
        for two in group.chunks_exact(2) {
            assert!(play_game(&two[0].0, &two[1].0).await.labels().contains(&"Questionnaire"));
        }
    }
    // A participant's ordinary game is not the study's.
    let (first, second) =
        crate::finditout::start_between(&app, conditions["paper"][2].0.clone(), outsider, json!({})).await;
    turn(&first, &second, "tentacles", 2).await;
    first.user.run("finditout resign").await;
    app.restart().await;

    let (leaver, its_code) = &conditions["paper"][0];
    for (user, _) in &conditions["paper"][..14] {
        answer_all(user, "4 · Agree").await;
    }
    let comment = format!("=fun with <@{}> and @bo <b>", leaver.id());
    let (commenter, _) = &conditions["extended"][0];
    commenter.fill(&answer_all(commenter, "5 · Strongly agree").await, "Add a comment", &comment).await;
    assert!(Export::of(&app, &admin).await.0["turns.tsv"].contains(its_code));
    leaver.press(&leaver.run("study leave").await, "Confirm").await.says("You have left");
    let call = admin.run("studies close").await;
    conditions["paper"][14].0.press(&call, "Questionnaire").await.says("1 of 12");
    app.member("Late").run("study join").await.says("has ended");
    admin
        .run("studies status")
        .await
        .says("**paper** · participants: 14 · games played: 13 · questionnaires: 13");

    let export = Export::of(&app, &admin).await;
    let all = export.0.values().cloned().collect::<String>();
    let ids: Vec<_> = app.standin.world().people.iter().map(|person| person.id.clone()).collect();
    for secret in ids.iter().map(String::as_str).chain([its_code, "Pupil", "tentacles", "@bo"]) {
        assert!(!all.contains(secret), "{secret}");
    }
    assert!(
        export.column("participants", "comment").contains(&"'=fun with [removed] and [removed] <b>".into())
    );
    let participants = export.rows("participants");
    let condition: BTreeMap<_, _> =
        participants.iter().map(|row| (&row["participant"], &row["condition"])).collect();
    for (table, count) in
        [("participants", 29), ("games", 27), ("turns", 27), ("assertions", 27 * 16), ("answers", 14 * 12)]
    {
        let rows = export.rows(table);
        assert_eq!(rows.len(), count, "{table}");
        assert!(rows.iter().all(|row| condition[&row["participant"]] == &row["condition"]));
    }
    for game in export.rows("games") {
        assert_eq!(game["withheld"] == "1", game["participant"] == conditions["paper"][1].1);
        assert!(game["withheld"] == "1" || condition[&game["partner"]] == &game["condition"]);
    }

    app.output("study export finditout --to out").await;
    app.output("study report finditout --to report.html").await;
    let read = |name| std::fs::read_to_string(app.folder.path().join(name)).unwrap();
    assert_eq!(
        (&read("out/turns.tsv"), &read("report.html")),
        (&export.0["turns.tsv"], &export.0["report.html"])
    );
    for figures in [
        "HasA</th><td>0</td><td>224</td>",
        "HasA</th><td>0</td><td>208</td>",
        "PU</th><td>13</td><td>2.00</td>",
        "withheld: 1.",
    ] {
        assert!(read("report.html").contains(figures), "{figures}");
    }
    assert!(app.output("study score out/answers.tsv --study finditout").await.0.contains("\nFA\t4.07\t1\t"));
    assert!(
        app.output("knowledge stats --study finditout")
            .await
            .0
            .contains("games\t14\nturns\t27\nplayers\t27\n")
    );
    assert!(app.output("knowledge stats --server 1 --mode two-player").await.0.contains("games\t15\n"));
    assert!(app.output("knowledge stats --server 2").await.0.contains("games\t0\n"));
    assert_eq!(app.output("knowledge export games").await.0, "");
    assert_eq!(
        app.output("knowledge export games --study finditout").await.0.matches("\"withheld\":1").count(),
        1
    );
}

#[tokio::test]
async fn a_condition_fixes_the_rules_and_partners_change() {
    let app = TestApp::with_touch_page().await;
    let admin = app.admin("Researcher");
    let relations = FINDITOUT.lines().find(|line| line.starts_with("relations")).unwrap();
    open(
        &admin,
        &FINDITOUT
            .replace(relations, r#"relations = ["HasA", "PartOf"]"#)
            .replace("cards = 16", "cards = 32"),
    )
    .await;
    let conditions = enrol(&app, &admin, 8).await;
    let [ada, bo, cy, _] = std::array::from_fn(|place| &conditions["paper"][place].0);
    conditions["extended"][0].0.run("study play").await.says("Looking for");

    let (first, second) = pair(ada, bo).await;
    assert_eq!(first.board.cards().len(), 32);
    assert_eq!(first.board.labels()[..2], ["Has…", "Part of…"]);
    assert!(!first.board.labels().contains(&"Hint") && !first.board.text().contains(second.user.id()));
    first
        .user
        .slash("finditout ask", json!({ "relation": "IsA", "target": "tea" }))
        .await
        .says("leave that out");
    first.user.slash("finditout ask", json!({ "relation": "HasA", "target": "qzq", "anyway": true })).await;
    assert!(!second.user.read_own("Answer truthfully").await.labels().contains(&"Maybe"));
    second.user.slash("finditout reply", json!({ "answer": "maybe" })).await.says("leave that out");
    second.user.slash("finditout reply", json!({ "answer": "no" })).await;
    first.user.slash("finditout flip", json!({ "done": true })).await;
    let won = second.user.slash("finditout guess", json!({ "card": first.board.secret() })).await;
    let lost = first.user.run("finditout board").await;
    assert!(!lost.text().contains("Bonus"));

    first.user.press(&lost, "Play again").await.says("Looking for");
    let mut page = Page::open(&won.link()).await;
    page.press("Play again").await.reads("Waiting for an opponent").await;
    cy.run("study play").await.says("Your card");
    // One of the two still waits, and so does the one of the other condition.
    assert_eq!(app.numbers("SELECT COUNT(*) AS n FROM waiting_strangers").await, [2]);
}

#[tokio::test]
async fn magicword_s_rounds_tries_and_objectives_are_exported() {
    let app = TestApp::open().await;
    let admin = app.admin("Researcher");
    open(&admin, &MAGICWORD.replace("\"fr\"", "\"none\"")).await.says("none");
    let file = MAGICWORD
        .replace("\"fr\"", "\"small\"")
        .replace("\"rush\"\nduel = false", "\"conquer\"\nduel = false");
    open(&admin, &file.replace("after_games = 6", "")).await;
    let conditions = enrol(&app, &admin, 4).await;
    let ([ada, bo], cy) = ([0, 1].map(|place| &conditions["duel"][place].0), &conditions["solo"][0].0);

    ada.run("study play").await.says("Looking for");
    for player in [bo, ada] {
        for _ in 0..3 {
            let round = player.press(&player.run("study play").await, "Play").await;
            let words = app.puzzle(&round).await.words;
            let forms = words.iter().flat_map(|a| words.iter().map(move |b| (a, b)));
            let (one, two) = forms
                .into_iter()
                .find(|(a, b)| a.text < b.text && a.analyses[0].root == b.analyses[0].root)
                .unwrap();
            player.press(&player.words(&format!("{} {} zzz", one.text, two.text)).await, "Finish").await;
        }
    }
    let end = play_out(&app, cy, &cy.press(&cy.run("study play").await, "Play").await, 0).await;
    cy.press(&end, "Play again").await;
    play_out(&app, cy, &crate::rush::start(cy).await, 2).await;
    cy.run("study questionnaire").await.says("when the study ends");

    let export = Export::of(&app, &admin).await;
    assert_eq!(export.column("rounds", "mode"), [["rush"; 6].as_slice(), &["conquer"]].concat());
    assert_eq!(export.column("rounds", "combos")[..6], ["1"; 6]);
    assert_eq!(export.column("rounds", "game").iter().collect::<BTreeSet<_>>().len(), 2);
    assert_eq!(export.column("tries", "combo")[..3], ["1", "2", "0"]);
    assert_eq!(export.column("tries", "verdict")[..3], ["scored", "scored", "not-on-grid"]);
    let seconds = export.column("objectives", "seconds");
    assert!(!seconds.is_empty() && seconds.iter().all(|at| at.parse::<f64>().unwrap() >= 19.0));
    assert!(export.0["report.html"].contains("<th>duel</th><td>6</td><td>2.00</td>"));

    ada.press(&ada.run("privacy delete").await, "Confirm").await;
    assert_eq!(Export::of(&app, &admin).await.rows("rounds").len(), 4);
}

#[tokio::test]
async fn dates_hold_and_a_long_consent_text_is_read_to_its_end() {
    let app = TestApp::open().await;
    let (admin, ada) = (app.admin("Researcher"), app.member("Ada"));
    let day = |later: i64| (app.clock.now() + jiff::SignedDuration::from_hours(24 * later)).strftime("%F");
    let file = FINDITOUT.replace("seed = 1", &format!("starts = {}\nends = {}", day(2), day(3)));
    open(&admin, &file).await;
    let outdated = ada.run("study join").await;
    open(&admin, &file.replace("You are free", &format!("{} You are free", "@everyone *x* ".repeat(150))))
        .await;
    ada.press(&outdated, "I agree").await.says("no longer");
    let first = ada.run("study join").await;
    assert_eq!(first.says(r"\*x\*").labels(), ["Read on"]);
    let last = ada.press(&first, "Read on").await;
    let own = ada.press(last.says("out of the study"), "I agree").await;
    assert_eq!(
        app.texts("SELECT version AS t FROM study_choices").await,
        [last.between("Consent text ", ",")]
    );
    assert_ne!(last.between("Consent text ", ","), outdated.between("Consent text ", ","));

    ada.press(&own, "Play").await.says("games start on");
    open(&admin, MAGICWORD.replace("\"fr\"", "\"small\"").as_str()).await.says("still open");
    app.skip(4 * 86_400);
    ada.press(&own, "Play").await.says("has ended");
    assert_eq!(ada.run("study play").await.labels(), ["Questionnaire"]);
    open(&admin, &FINDITOUT.replace("name = \"finditout", "name = \"later")).await;
    join(&ada).await;
    let away = ada.in_dm();
    let last = away.run("study leave").await;
    let earlier = away.select(last.says("study later"), "Leave another", &last.options()).await;
    away.press(earlier.says("study finditout"), "Confirm").await.says("You have left");
    assert_eq!(
        app.texts("SELECT name AS t FROM studies JOIN study_participants ON study_id = studies.id").await,
        ["later"]
    );
}

#[tokio::test]
async fn one_who_asks_twice_meets_their_last_partner_and_waits_no_longer() {
    let app = TestApp::open().await;
    let admin = app.admin("Researcher");
    open(&admin, &MAGICWORD.replace("\"fr\"", "\"small\"").replace("after_games = 6", "")).await;
    let conditions = enrol(&app, &admin, 8).await;
    let [ada, bo, cy, _] = std::array::from_fn(|place| &conditions["duel"][place].0);
    ada.run("study play").await;
    for player in [bo, bo, bo, ada, ada, ada] {
        player.press(&player.press(&player.run("study play").await, "Play").await, "Finish").await;
    }
    for player in [ada, bo] {
        player.run("study play").await.says("Looking for");
    }
    ada.run("study play").await.says("Round 1");
    cy.run("study play").await.says("Looking for");
}
