"""English: SCOWL's words, with roots from lemminflect and WordNet, and WordNet's definitions."""

from collections.abc import Mapping, Sequence
from functools import cache, partial
from string import ascii_lowercase

from . import english_false_forms, frequency, scowl, wordlists
from .english_roots import Analyser
from .model import Row, Source
from .wordnet import WordNet

# The level at which SCOWL has the words of word games; the next is full of non-words.
RAREST_LEVEL = 80


def load() -> Source:
    lists = wordlists.read("en")
    levels = {row.form: 50 for row in lists.extra} | {
        word: level
        for word, level in scowl.levels("words", up_to=RAREST_LEVEL).items()
        if word.isalpha() and word.islower() and word not in lists.not_words
        if len(word) > 2 or word in lists.two_letters
    }
    wordnet = WordNet()
    rows = english_false_forms.mend(Analyser(levels, lists.extra, wordnet).rows())
    define = cache(wordnet.define)
    return Source(
        rows=sorted(rows, key=lambda row: (-wordnet.uses[row.root, row.pos], levels[row.root])),
        alphabet=ascii_lowercase + "àâäçèéêîïñôöûü",
        capital_nouns=True,
        frequencies=partial(_frequencies, levels, wordnet),
        define=lambda row, blocked: define(row.root, row.pos, blocked),
    )


def _frequencies(levels: Mapping[str, int], wordnet: WordNet, rows: Sequence[Row]) -> dict[str, float]:
    names = {name.lower() for name in scowl.levels("upper", "proper-names", "abbreviations", up_to=50)}
    attested = {row.form for row in rows if wordnet.uses[row.root, row.pos] >= 5 and len(row.root) > 2}
    doubtful = {
        word
        for word, level in levels.items()
        if (word in names or len(word) < 4) and (level > 10 or len(word) < 3) and word not in attested
    }
    counted = frequency.believable(rows, "en", doubtful, witnesses=levels.keys() - doubtful)
    # With no part of speech, or as the plural of two letters (`hes`), a word was mostly counted as a slip.
    ordinary = {row.form for row in rows if row.pos and (len(row.root) > 2 or row.pos != "noun")}
    for form, zipf in counted.items():
        level, is_risky = levels[form], form in doubtful or len(form) < 4
        if level >= 70 or (level >= 60 and is_risky):
            counted[form] = min(zipf, frequency.OBSCURE)
        elif level >= 55 or (level >= 40 and is_risky) or form not in ordinary:
            counted[form] = min(zipf, frequency.UNCOMMON)
    return counted
