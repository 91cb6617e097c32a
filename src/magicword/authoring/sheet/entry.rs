//! The word in a textbook's entry, such as `die Lampe, -n` or `(s')habiller`.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::magicword::lexicon::Lexicon;
use crate::text::folding::compose;
use crate::text::notation::{self, Kind};
use crate::text::{pattern, punctuation};

const STRESS_MARKS: [char; 2] = ['\u{300}', '\u{301}'];

/// A list's number or bullet, and the stars of bold text.
static DECORATION: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^\s*(\d+\s*[.)]|\d+\s+-|\d+\s|[a-z]\)|[-–*•·▪◦]+)\s*|\*\*|\*$"));
/// Brackets, with any letters that they touch.
static BRACKETS: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(\w*)[(\[{<]([^()\[\]{}<>]*)(?:[)\]}>]|$)(\w*)"));
static DIVIDED: LazyLock<Regex> = LazyLock::new(|| pattern(r"(\w+)(//?|[-|·•*.:])(\w+)"));
static ALTERNATIVES: LazyLock<Regex> = LazyLock::new(|| pattern(r"[,;/~،，、]| (?:or|ou|oder|или) "));

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub word: String,
    /// The word without its optional letters, if it has any.
    pub spellings: Vec<String>,
}

impl Entry {
    pub fn read(cell: &str, lexicon: &Lexicon) -> Self {
        let (reader, cell) =
            (Reader { lexicon, language: lexicon.spec.language() }, compose(cell).replace('’', "'"));
        let cell = DECORATION.replace_all(&cell, "");
        let [word, short] = [true, false].map(|with_optional| reader.word(&cell, with_optional));
        Self { spellings: Vec::from_iter((short != word).then_some(short)), word }
    }
}

/// Whether a cell may be a phrase, such as `de rien`, of which a word was taken for notation.
pub fn may_be_phrase(cell: &str, word: &str, lexicon: &Lexicon) -> bool {
    let is = |kind, token| notation::is(kind, token, lexicon.spec.language());
    let plain = cell.split([',', ';', '/', '(', '[']).next().unwrap_or(cell).split_whitespace();
    let mut others = plain.filter(|token| token.chars().all(char::is_alphabetic) && !word.contains(' '));
    others.any(|token| {
        lexicon.folding.fold(token) != lexicon.folding.fold(word)
            && lexicon.find(token).is_some()
            && (is(Kind::Preposition, token) || !is(Kind::Article, token))
    })
}

/// Whether a cell holds only articles, marks, endings, a number or a pronunciation.
pub fn is_only_notation(cell: &str, language: Option<&str>) -> bool {
    let is_notation = |token: &str| {
        !token.contains(char::is_alphabetic)
            || is_ending(token)
            || is_mark(token, language)
            || notation::is(Kind::Article, punctuation::trim(token), language)
    };
    let is_pronunciation =
        [('[', ']'), ('/', '/')].iter().any(|&(open, close)| cell.starts_with(open) && cell.ends_with(close));
    is_pronunciation || cell.split([' ', '/', ',']).all(is_notation)
}

/// Such as `m`, `n.f.` or `v.tr.`
fn is_mark(token: &str, language: Option<&str>) -> bool {
    let (token, is) = (punctuation::trim(token), |text: &str| notation::is(Kind::Mark, text, language));
    is(&token.replace('.', "")) || token.split('.').all(is)
}

/// Such as `-n`, `¨e` or `+Dat.`
fn is_ending(token: &str) -> bool {
    token.starts_with(['-', '–', '¨', '⸚', '+', '='])
}

struct Reader<'a> {
    lexicon: &'a Lexicon,
    language: Option<&'a str>,
}

impl Reader<'_> {
    fn word(&self, cell: &str, with_optional: bool) -> String {
        let text = BRACKETS
            .replace_all(cell, |parts: &Captures| self.without_brackets(parts.extract().1, with_optional));
        let text = DIVIDED.replace_all(&text, |parts: &Captures| self.undivided(parts.extract()));
        let mut alternatives = ALTERNATIVES.split(&text).filter(|part| part.contains(char::is_alphabetic));
        let first = alternatives.next().unwrap_or_default();
        // In `le/la chat`, the first is only an article.
        let longer =
            alternatives.find(|part| !is_only_notation(part, self.language) && part.trim().contains(' '));
        let entry = longer.filter(|_| is_only_notation(first, self.language)).unwrap_or(first);
        self.as_in_lexicon(self.without_notation(entry).replace('|', ""))
    }

    fn without_brackets(&self, [before, inside, after]: [&str; 3], with_optional: bool) -> String {
        let is_letters = inside.chars().all(|c| c.is_alphabetic() || c == '\'');
        let joined = [before, inside, after].concat();
        match (before.is_empty(), after.is_empty()) {
            (false, false) if is_letters && with_optional => joined,
            (false, false) if is_letters => [before, after].concat(),
            (true, false)
                if is_letters && (self.is(Kind::Prefix, inside) || !self.is(Kind::Article, inside)) =>
            {
                joined
            }
            _ => format!("{before} {after}"),
        }
    }

    /// Joins a separable verb or syllables, and drops a second ending such as that of `ami·e`.
    fn undivided(&self, (whole, [first, sign, second]): (&str, [&str; 3])) -> String {
        let is_separable =
            self.is(Kind::Prefix, first) && !self.is(Kind::Prefix, second) && !self.is(Kind::Article, second);
        let is_second_ending = second.chars().count() <= 5 && self.knows(first);
        match sign {
            _ if is_separable => [first, second].concat(),
            "·" if first.ends_with('l') && second.starts_with('l') && self.language == Some("ca") => {
                whole.to_owned()
            }
            "-" if second.len() <= 2 && self.knows(first) && self.knows(&[first, second].concat()) => {
                format!("{first},")
            }
            "·" | "•" | "." | "*" | ":" if is_second_ending => format!("{first},"),
            "·" | "•" => [first, second].concat(),
            _ => whole.to_owned(),
        }
    }

    fn without_notation(&self, entry: &str) -> String {
        let kept = entry
            .split_whitespace()
            .enumerate()
            .take_while(|&(place, token)| place == 0 || !is_ending(token));
        let tokens: Vec<_> =
            kept.map(|(_, token)| token).filter(|token| token.contains(char::is_alphanumeric)).collect();
        let is_mark = |token: &str| is_mark(token.trim_matches([',', ';']), self.language);
        // A mark that is also a word may start a phrase, unless it is plainly short for something.
        let leads = |token: &&str| {
            self.is(Kind::Article, token)
                || is_mark(token) && (token.ends_with('.') || token.len() <= 2 || !self.knows(token))
        };
        let trails = |token: &&str| {
            is_mark(token) || self.is(Kind::Article, token) || self.is(Kind::Preposition, token)
        };
        let start = tokens.iter().position(|token| !leads(token) && !trails(token));
        let words = match (start, tokens.iter().rposition(|token| !leads(token) && !trails(token))) {
            (Some(start), Some(end)) => {
                &tokens[tokens[..start].iter().take_while(|token| leads(token)).count()..=end]
            }
            // The word is itself an article or a mark.
            _ => tokens
                .iter()
                .max_by_key(|token| (!self.is(Kind::Article, token), token.len()))
                .map_or(&[][..], std::slice::from_ref),
        };
        let words = match words {
            // The sheet may be in another language than its lexicon.
            [article, word] if notation::is(Kind::Article, article, None) && !self.knows(word) => &words[1..],
            _ => words,
        };
        let text = words.join(" ");
        self.without_elision(punctuation::trim(&text)).to_owned()
    }

    fn without_elision<'a>(&self, word: &'a str) -> &'a str {
        let Some((article, rest)) = word.find('\'').map(|at| word.split_at(at + 1)) else { return word };
        let is_article = self.is(Kind::Article, article)
            || notation::is(Kind::Article, article, None) && !self.knows(rest);
        if is_article && !self.knows(word) { rest } else { word }
    }

    /// The lexicon's spelling of a word that is written with stress marks or look-alike letters.
    fn as_in_lexicon(&self, word: String) -> String {
        let (folding, rows) =
            (&self.lexicon.folding, self.lexicon.find(&word).map(|entry| entry.rows).unwrap_or_default());
        let (folded, lower) = (folding.fold_case(&word), word.to_lowercase());
        let alike = rows.iter().filter(|row| folding.folds_to(row.form, &folded));
        match alike.map(|row| row.form).min_by_key(|form| form.to_lowercase() != lower) {
            Some(form) if form.to_lowercase() != lower && folded != lower => form.to_owned(),
            None if !folded.contains(STRESS_MARKS) => word.replace(STRESS_MARKS, ""),
            _ => word,
        }
    }

    fn is(&self, kind: Kind, token: &str) -> bool {
        notation::is(kind, token.trim_matches([',', ';', '!', '?', '¿', '¡']), self.language)
    }

    fn knows(&self, token: &str) -> bool {
        self.lexicon.find(punctuation::trim(token)).is_some()
    }
}
