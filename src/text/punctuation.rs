//! The punctuation that people, and their phones, put around what they type.

const AROUND: &str = ".,;:!?¿¡…\"“”„«»‹›'‘’()[]؟،؛۔。、，！？；：।";
const BETWEEN_ITEMS: &str = ",;،؛，；、";
/// Signs inside one word, as in grand-mère, aujourd'hui and col·legi.
const JOINERS: [char; 6] = ['-', '\u{2010}', '\u{2011}', '\'', '’', '·'];

/// Text without the spaces and punctuation at its ends.
pub fn trim(typed: &str) -> &str {
    typed.trim_matches(|c: char| c.is_whitespace() || AROUND.contains(c))
}

/// Whether a character is a comma or a semicolon, in any script.
pub fn separates_items(c: char) -> bool {
    BETWEEN_ITEMS.contains(c)
}

/// A word without its hyphens and apostrophes.
pub fn without_joiners(word: &str) -> String {
    word.replace(JOINERS, "")
}
