//! The commands that need no Discord.

use std::process::Command;

use tempfile::TempDir;

use crate::app::database_url;

const ROWS: &str = "chanter\tchanter\tm=inf\nchante\tchanter\tt=pres\nchanté\tchanter\tt=past\ncœur\tcœur\t\nquoi\tquoi\t\nfuck\tfuck\t\n";

/// An empty folder to run the binary in.
pub struct Folder(pub TempDir);

impl Folder {
    pub fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.write("fr.tsv", ROWS);
        folder.write("fr.spec", "LANGUAGE: en\nRW: œ=oe\nACCENTS: strip\nLETTER: c,h=3");
        folder
    }

    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        std::fs::write(self.0.path().join(name), text).unwrap();
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tilesleuth"));
        command.args(line.split(' ')).current_dir(self.0.path()).env_clear();
        command
    }

    pub fn output(&self, line: &str) -> String {
        let output = self.command(line).output().unwrap();
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.path().join(name).exists()
    }
}

/// Runs a command that must fail, and returns its standard error.
pub fn failure(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(!output.status.success(), "{output:?}");
    assert!(output.stdout.is_empty(), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn grids_are_solved_without_a_database() {
    let folder = Folder::new();
    let solve = |rest| folder.output(&format!("grid solve --lexicon fr.tsv --spec fr.spec {rest}"));
    assert_eq!(solve("CHAN/stet/ilru/xcoe --png grid.png"), "chante\t15\nchanter\t17\ncoeur\t11\n");
    assert_eq!(solve("[qu]oix/xxxx/xxxx/fuck"), "fuck\t9\nquoi\t7\n");
    folder.write("grids.txt", "chan/stet/ilru/xcoe\r\n\r\nxxxx/xxxx/xxxx/xxxx\r\n");
    assert_eq!(solve("--grids grids.txt"), "3\n0\n");
    assert!(folder.has("grid.png"));
    assert!(!folder.has("tilesleuth.db"));
    assert!(
        failure(&mut folder.command("grid solve --lexicon fr.tsv abc")).contains("four rows of four tiles")
    );
    assert!(
        failure(&mut folder.command("grid solve --lexicon nope abcd/efgh/ijkl/mnop"))
            .contains("neither a file nor a lexicon")
    );
}

#[test]
fn grids_are_generated_planted_and_surveyed() {
    let folder = Folder::new();
    let generate = |rest| folder.output(&format!("grid generate --lexicon fr.tsv --count 3 {rest}"));
    assert_eq!(generate("--seed 1"), generate("--seed 1"));
    assert_ne!(generate("--seed 1"), generate("--seed 1 --method bigram --threshold 0"));
    assert!(generate("--plant ZÈBRE").lines().all(|grid| grid.contains('è')));
    assert!(
        failure(&mut folder.command("grid generate --lexicon fr.tsv --plant abcdefghi,ab,jklmnopqr"))
            .contains("abcdefghi, jklmnopqr")
    );
    let survey = folder.output("grid survey --lexicon fr.tsv --count 5 --png survey.png");
    let methods: Vec<_> = survey.lines().skip(1).map(|line| &line[..6]).collect();
    assert_eq!(methods[..13], ["bigram"; 13]);
    assert_eq!(methods[13..], ["search"]);
    assert!(folder.has("survey.png"));
}

#[test]
fn a_lexicon_is_checked_imported_and_exported() {
    let folder = Folder::new();
    assert_eq!(folder.output("lexicon export fr.tsv"), format!("form\troot\tfeatures\n{ROWS}"));
    assert!(
        folder
            .output("lexicon check fr.tsv --spec fr.spec")
            .starts_with("Forms: 6 · playable words: 5 · roots: 4")
    );
    assert!(failure(&mut folder.command("lexicon check fr.tsv --columns root")).contains("--columns"));
    assert!(folder.output("lexicon list").contains("en\tEnglish\n"));
    assert!(!folder.has("tilesleuth.db"));

    folder.write(".env", format!("DATABASE_URL={}", database_url(&folder.0)));
    folder.output("lexicon import fr.tsv --name mine --spec fr.spec");
    assert!(folder.output("lexicon list").contains("mine\t"));
    assert_eq!(
        folder.output("lexicon export mine"),
        format!("form\troot\tfeatures\n{}", ROWS.replace("fuck\tfuck\t\n", ""))
    );
    assert!(folder.output("lexicon spec mine").contains("\nRW: œ=oe\n"));
}

#[test]
fn boards_are_dealt_by_seed() {
    let folder = Folder::new();
    let boards = folder.output("deck deal --cards 24 --difficulty 0.9 --count 2 --seed 5 --png board.png");
    assert_eq!(boards, folder.output("deck deal --cards 24 --difficulty 0.9 --count 2 --seed 5"));
    assert_eq!(boards.lines().map(|board| board.split('\t').count()).collect::<Vec<_>>(), [24, 24]);
    assert!(folder.has("board.png"));
    assert!(folder.output("deck list").lines().count() > 750);
}
