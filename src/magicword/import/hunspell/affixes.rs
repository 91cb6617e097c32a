//! A Hunspell dictionary's .aff file. It is read as bytes, since a flag may be a byte that is no text.

use std::rc::Rc;

use encoding_rs::{Encoding, WINDOWS_1252};
use foldhash::HashMap;

use crate::magicword::import::Error;
use crate::text::unpack;

pub type Flag = u32;

/// The flags of a stem, or those that an affix passes on.
#[derive(Clone, Default)]
pub struct Flags(Rc<[Flag]>);

impl Flags {
    pub fn has(&self, flag: Option<Flag>) -> bool {
        flag.is_some_and(|flag| self.0.binary_search(&flag).is_ok())
    }

    pub fn all(&self) -> &[Flag] {
        &self.0
    }

    pub fn iter(&self) -> impl Iterator<Item = Flag> {
        self.0.iter().copied()
    }
}

#[derive(Clone, Copy, Default)]
enum FlagType {
    #[default]
    Byte,
    TwoBytes,
    Number,
    Character,
}

/// The characters that one place of a condition lists, and whether they are wanted or barred.
struct CharacterClass {
    listed: Box<str>,
    wanted: bool,
}

pub struct Affix {
    pub flag: Flag,
    is_prefix: bool,
    /// Whether a prefix and a suffix may stand on one word.
    pub crosses: bool,
    strip: Box<str>,
    add: Box<str>,
    /// How many characters it adds, less those that it strips.
    pub growth: isize,
    /// From the end of the word at which it attaches.
    condition: Vec<CharacterClass>,
    pub continuation: Flags,
}

impl Affix {
    pub fn attach(&self, word: &str, may_strip_all: bool) -> Option<String> {
        let rest =
            if self.is_prefix { word.strip_prefix(&*self.strip) } else { word.strip_suffix(&*self.strip) };
        let (rest, mut chars) = (rest.filter(|rest| may_strip_all || !rest.is_empty())?, word.chars());
        let fits = |class: &CharacterClass| {
            let next = if self.is_prefix { chars.next() } else { chars.next_back() };
            next.is_some_and(|c| class.listed.contains(c) == class.wanted)
        };
        let parts = if self.is_prefix { [&self.add, rest] } else { [rest, &self.add] };
        self.condition.iter().all(fits).then(|| parts.concat())
    }

    /// Whether it makes more than one word, as French l' and English 's do.
    fn is_clitic(&self) -> bool {
        let is_apostrophe = |c| "'’".contains(c);
        // An apostrophe in an ending that replaces another is spelling, as in Ukrainian.
        let may_have_apostrophe = !self.is_prefix && !self.strip.is_empty();
        self.add.contains(|c: char| {
            if is_apostrophe(c) { !may_have_apostrophe } else { c.is_ascii() && !c.is_alphabetic() }
        })
    }
}

pub struct Affixes {
    pub encoding: &'static Encoding,
    /// Whether it declares a language in which every noun has a capital.
    pub capitalises_nouns: bool,
    pub may_strip_all: bool,
    pub forbidden: Option<Flag>,
    pub needs_affix: Option<Flag>,
    pub only_in_compounds: Option<Flag>,
    pub circumfix: Option<Flag>,
    /// By flag, and within that the shortest first.
    pub prefixes: HashMap<Flag, Vec<Affix>>,
    pub suffixes: HashMap<Flag, Vec<Affix>>,
    flag_type: FlagType,
    /// The first is the header, so that an alias's number is its index.
    aliases: Vec<Flags>,
    ignored: String,
    /// How a dictionary's own spelling is shown.
    conversions: Vec<(String, String)>,
}

impl Affixes {
    /// `encoding` overrides the one that the file declares.
    pub fn parse(file: &[u8], encoding: Option<&'static Encoding>) -> Result<Self, Error> {
        let declared = lines(file).find(|(_, line)| fields(line).next() == Some(b"SET"));
        let label = declared.and_then(|(_, line)| fields(line).nth(1)).map(String::from_utf8_lossy);
        let encoding = match (encoding, label) {
            (Some(encoding), _) => encoding,
            (None, Some(label)) => {
                unpack::encoding(&label.replace("microsoft-", "").replace("TIS620-2533", "tis-620"))?
            }
            (None, None) => WINDOWS_1252,
        };
        let mut affixes = Self {
            encoding,
            capitalises_nouns: false,
            may_strip_all: false,
            forbidden: None,
            needs_affix: None,
            only_in_compounds: None,
            circumfix: None,
            prefixes: HashMap::default(),
            suffixes: HashMap::default(),
            flag_type: FlagType::Byte,
            aliases: Vec::new(),
            ignored: String::new(),
            conversions: Vec::new(),
        };
        // The settings say how to read the rules, and may stand after them.
        lines(file).for_each(|(_, line)| affixes.apply_setting(&fields(line).collect::<Vec<_>>()));
        affixes.read_rules(file)?;
        Ok(affixes)
    }

    pub fn flags(&self, written: &[u8]) -> Flags {
        if self.aliases.is_empty() {
            return self.spelled_flags(written);
        }
        let alias = String::from_utf8_lossy(written).parse::<usize>().ok();
        alias.and_then(|number| self.aliases.get(number)).cloned().unwrap_or_default()
    }

    /// A stem or an affix as text. `None` if it is not in the dictionary's encoding.
    pub fn text(&self, bytes: &[u8]) -> Option<String> {
        let text = self.encoding.decode_without_bom_handling_and_without_replacement(bytes)?;
        Some(text.replace(|c| self.ignored.contains(c), ""))
    }

    pub fn shown(&self, word: &str) -> String {
        self.conversions.iter().fold(word.to_owned(), |word, (from, to)| word.replace(from, to))
    }

    fn apply_setting(&mut self, fields: &[&[u8]]) {
        let flag = || self.spelled_flags(fields.get(1)?).iter().next();
        match *fields {
            [b"FLAG", b"long", ..] => self.flag_type = FlagType::TwoBytes,
            [b"FLAG", b"num", ..] => self.flag_type = FlagType::Number,
            [b"FLAG", b"UTF-8", ..] => self.flag_type = FlagType::Character,
            [b"AF", flags, ..] => self.aliases.push(self.spelled_flags(flags)),
            [b"FORBIDDENWORD", ..] => self.forbidden = flag(),
            [b"NEEDAFFIX" | b"PSEUDOROOT", ..] => self.needs_affix = flag(),
            [b"ONLYINCOMPOUND", ..] => self.only_in_compounds = flag(),
            [b"CIRCUMFIX", ..] => self.circumfix = flag(),
            [b"FULLSTRIP", ..] => self.may_strip_all = true,
            [b"CHECKSHARPS", ..] => self.capitalises_nouns = true,
            [b"LANG", language, ..] => {
                self.capitalises_nouns |= capitalises_nouns(&String::from_utf8_lossy(language))
            }
            [b"IGNORE", characters, ..] => self.ignored = self.text(characters).unwrap_or_default(),
            [b"OCONV", from, to, ..] if self.conversions.len() < 20 && to.len() <= 4 * from.len() => {
                self.conversions
                    .extend(self.text(from).zip(self.text(to)).filter(|(from, _)| !from.is_empty()));
            }
            _ => {}
        }
    }

    fn read_rules(&mut self, file: &[u8]) -> Result<(), Error> {
        // A header says whether its rules cross, and how many follow.
        let (mut crosses, mut left) = (false, 0);
        for (line, text) in lines(file) {
            let fields: Vec<_> = fields(text).collect();
            let (is_prefix, flag, rest) = match fields[..] {
                [kind @ (b"PFX" | b"SFX"), flag, ref rest @ ..] => (kind == b"PFX", flag, rest),
                _ => continue,
            };
            let count = rest.get(1).and_then(|count| String::from_utf8_lossy(count).parse::<usize>().ok());
            if let (Some(&cross @ (b"Y" | b"N")), Some(count)) =
                (rest.first(), count.filter(|&n| left == 0 || n > 0))
            {
                (crosses, left) = (cross == b"Y", count);
                continue;
            }
            left = left.saturating_sub(1);
            let affix = self.rule(is_prefix, crosses, flag, rest).ok_or(Error::BadAffix { line })?;
            if !affix.is_clitic() && !affix.continuation.has(self.only_in_compounds) {
                let all = if is_prefix { &mut self.prefixes } else { &mut self.suffixes };
                all.entry(affix.flag).or_default().push(affix);
            }
        }
        for rules in self.prefixes.values_mut().chain(self.suffixes.values_mut()) {
            rules.sort_by_key(|affix| affix.growth);
        }
        Ok(())
    }

    fn rule(&self, is_prefix: bool, crosses: bool, flag: &[u8], fields: &[&[u8]]) -> Option<Affix> {
        let mut added = fields.get(1)?.splitn(2, |&byte| byte == b'/');
        let text = |bytes: &[u8]| if bytes == b"0" { Some(String::new()) } else { self.text(bytes) };
        let (strip, add) = (text(fields.first()?)?, text(added.next()?)?);
        let mut condition = condition(&self.text(fields.get(2).copied().unwrap_or_default())?);
        if !is_prefix {
            condition.reverse();
        }
        Some(Affix {
            flag: self.spelled_flags(flag).iter().next()?,
            is_prefix,
            crosses,
            growth: add.chars().count() as isize - strip.chars().count() as isize,
            strip: strip.into(),
            add: add.into(),
            condition,
            continuation: added.next().map(|flags| self.flags(flags)).unwrap_or_default(),
        })
    }

    fn spelled_flags(&self, written: &[u8]) -> Flags {
        let text = || String::from_utf8_lossy(written);
        let joined = |bytes: &[u8]| bytes.iter().fold(0, |flag, &byte| flag << 8 | Flag::from(byte));
        let mut flags: Vec<_> = match self.flag_type {
            FlagType::Byte => written.chunks(1).map(joined).collect(),
            FlagType::TwoBytes => written.chunks(2).map(joined).collect(),
            FlagType::Number => text().split(',').filter_map(|number| number.parse().ok()).collect(),
            FlagType::Character => text().chars().map(Flag::from).collect(),
        };
        flags.sort_unstable();
        flags.dedup();
        Flags(flags.into())
    }
}

/// Whether a language, or a file that is named for one, gives every noun a capital.
pub fn capitalises_nouns(language: &str) -> bool {
    matches!(
        language.to_lowercase().split(['_', '-', '.']).next(),
        Some("de" | "german" | "lb" | "nds" | "gsw")
    )
}

/// A file's lines with their numbers, without a byte-order mark.
pub fn lines(file: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    (1..).zip(file.strip_prefix(b"\xef\xbb\xbf").unwrap_or(file).split(|&byte| byte == b'\n'))
}

fn fields(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    line.split(u8::is_ascii_whitespace).filter(|field| !field.is_empty())
}

/// Parses a pattern such as `[^aeiou]y`, in which a full stop is any character.
fn condition(pattern: &str) -> Vec<CharacterClass> {
    let (mut classes, mut chars) = (Vec::new(), pattern.chars());
    while let Some(c) = chars.next() {
        let written: String = match c {
            '[' => chars.by_ref().take_while(|&c| c != ']').collect(),
            '.' => "^".into(),
            _ => c.into(),
        };
        let barred = written.strip_prefix('^');
        classes.push(CharacterClass { listed: barred.unwrap_or(&written).into(), wanted: barred.is_none() });
    }
    classes
}
