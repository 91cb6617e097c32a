//! The forms that a stem's flags allow.

use foldhash::HashMap;

use super::affixes::{Affix, Affixes, Flag, Flags};
use crate::magicword::import::Error;

/// How many rules one dictionary may try.
const MAX_TRIES: usize = 1_000_000_000;
/// A stem that has more forms than this loses its longest.
const MAX_FORMS: usize = 100_000;
/// Making a form takes about as long as trying this many rules.
const TRIES_A_FORM: usize = 10;
/// A second affix may shorten a word, so the first may leave it this much too long.
const SLACK: isize = 2;

pub struct Expander<'a> {
    affixes: &'a Affixes,
    tries: usize,
    /// Whether some stem had too many forms.
    pub has_cut: bool,
}

/// A stem with up to two suffixes.
#[derive(Clone, Copy)]
struct Suffixed<'a> {
    text: &'a str,
    length: isize,
    suffixes: [Option<&'a Affix>; 2],
}

/// The expansion of one stem.
struct Expansion<'a> {
    affixes: &'a Affixes,
    flags: &'a Flags,
    longest: isize,
    tries: usize,
    forms: Vec<String>,
}

impl<'a> Expander<'a> {
    pub fn new(affixes: &'a Affixes) -> Self {
        Self { affixes, tries: 0, has_cut: false }
    }

    /// The forms of up to `longest` characters, of which one may come twice. Fewer are made if there are very many.
    pub fn forms(&mut self, stem: &str, flags: &Flags, longest: usize) -> Result<Vec<String>, Error> {
        let (affixes, longest) = (self.affixes, longest as isize);
        let mut expansion = Expansion { affixes, flags, longest, tries: self.tries, forms: Vec::new() };
        let bare = Suffixed { text: stem, length: stem.chars().count() as isize, suffixes: [None; 2] };
        // A prefix may allow suffixes that the stem alone does not.
        let prefixes = flags.iter().filter_map(|flag| affixes.prefixes.get(&flag)).flatten();
        let mut suffix_flags: Vec<_> = flags.iter().collect();
        for prefix in prefixes {
            suffix_flags.extend(prefix.continuation.iter());
            expansion.count(1 + prefix.continuation.all().len())?;
        }
        suffix_flags.sort_unstable();
        suffix_flags.dedup();
        expansion.add_with_suffixes(bare, &suffix_flags)?;
        self.tries = expansion.tries;
        self.has_cut |= expansion.longest < longest;
        Ok(expansion.forms)
    }
}

impl<'a> Expansion<'a> {
    fn add_with_suffixes(&mut self, word: Suffixed, flags: &[Flag]) -> Result<(), Error> {
        self.add_with_prefixes(word)?;
        let Some(free) = word.suffixes.iter().position(Option::is_none) else { return Ok(()) };
        let room = self.longest - word.length + if free == 0 { SLACK } else { 0 };
        for &flag in flags {
            for suffix in self.rules(&self.affixes.suffixes, flag, room)? {
                if let Some(text) = suffix.attach(word.text, self.affixes.may_strip_all) {
                    let mut longer = Suffixed { text: &text, length: word.length + suffix.growth, ..word };
                    longer.suffixes[free] = Some(suffix);
                    self.add_with_suffixes(longer, suffix.continuation.all())?;
                }
            }
        }
        Ok(())
    }

    fn add_with_prefixes(&mut self, word: Suffixed) -> Result<(), Error> {
        self.count(TRIES_A_FORM)?;
        if word.length <= self.longest && self.allows(None, word) {
            self.forms.push(word.text.to_owned());
        }
        let suffixes = || word.suffixes.into_iter().flatten();
        if !suffixes().all(|suffix| suffix.crosses) {
            return Ok(());
        }
        for flag in self.flags.iter().chain(suffixes().flat_map(|suffix| suffix.continuation.iter())) {
            for prefix in self.rules(&self.affixes.prefixes, flag, self.longest - word.length)? {
                if self.allows(Some(prefix), word)
                    && let Some(form) = prefix.attach(word.text, self.affixes.may_strip_all)
                {
                    self.forms.push(form);
                    self.count(TRIES_A_FORM)?;
                }
            }
        }
        Ok(())
    }

    fn allows(&self, prefix: Option<&Affix>, word: Suffixed) -> bool {
        let Affixes { circumfix, needs_affix, forbidden, .. } = *self.affixes;
        let [first, second] = word.suffixes;
        let passes_on = |affix: Option<&Affix>, flag| affix.is_some_and(|affix| affix.continuation.has(flag));
        let all = [prefix, first, second];
        let is_complete = match all.iter().flatten().count() {
            0 => !self.flags.has(needs_affix),
            _ => all.iter().any(|&affix| affix.is_some() && !passes_on(affix, needs_affix)),
        };
        let suffix_is_allowed = first.is_none_or(|suffix| {
            (self.flags.has(Some(suffix.flag)) || passes_on(prefix, Some(suffix.flag)))
                && prefix.is_none_or(|prefix| prefix.crosses)
        });
        is_complete
            && suffix_is_allowed
            && passes_on(prefix, circumfix) == (passes_on(first, circumfix) || passes_on(second, circumfix))
            && !all.iter().any(|&affix| passes_on(affix, forbidden))
    }

    /// A flag's rules that lengthen a word by no more than `room`.
    fn rules(
        &mut self,
        all: &'a HashMap<Flag, Vec<Affix>>,
        flag: Flag,
        room: isize,
    ) -> Result<&'a [Affix], Error> {
        let rules = all.get(&flag).map_or(&[][..], Vec::as_slice);
        let fitting = &rules[..rules.partition_point(|affix| affix.growth <= room)];
        self.count(1 + fitting.len()).map(|()| fitting)
    }

    fn count(&mut self, tries: usize) -> Result<(), Error> {
        self.tries += tries;
        if self.forms.len() > MAX_FORMS {
            self.longest -= 1;
            self.forms.retain(|form| form.chars().count() as isize <= self.longest);
        }
        if self.tries > MAX_TRIES { Err(Error::TooManyAffixes) } else { Ok(()) }
    }
}
