"""German: the nouns, adjectives and verbs of Morphy, with Wiktionary's nouns, in today's spelling."""

import re
from collections.abc import Iterator
from functools import partial
from string import ascii_lowercase

from . import frequency, german_compounds, german_nouns, german_verbs, rosaenlg, wordlists
from .model import Row, Source

ENDINGS = ["e", "em", "en", "er", "es"]
# Stems of the comparative and superlative.
IRREGULAR_DEGREES = {
    "gut": ("besser", "best"),
    "groß": ("größer", "größt"),
    "hoch": ("höher", "höchst"),
    "nah": ("näher", "nächst"),
}
INVARIABLE = {"lila", "rosa", "prima", "super", "schade"}
# Stems that always take an ending, so that their root is `zweite`, not `zweit`.
BOUND = re.compile(
    "erst|zweit|dritt|(?:vier|fünf|sechs|sieb|ach|neun|zehn|elf|zwölf)t|letzt|nächst"
    "|link|besonder|ober|unter|inner|äußer|vorder|hinter"
)
TAKES_UMLAUT = re.compile(
    "alt|arg|arm|dumm|gesund|grob|hart|jung|kalt|klug|krank|kurz|lang|scharf|schwach|schwarz|stark|warm"
)
# Morphy predates the reform of 1996, since when ß follows only long vowels.
ESZETT = re.compile(
    r"(?P<long>(?:ei|ie|[aäe]u|m[aä]|spa|stra|fra|ge[fs]ä|sa|verga|(?:gr|st|bl|kl)[oö]|(?:f|gr|b|s)[uü]|\bru)ß"
    r"|[aouäöü]ß(?=[ei])|(?-i:Schoß|Floß))|ß",
    re.IGNORECASE,
)


def load() -> Source:
    verbs = german_verbs.rows()
    participles = {row.form: row for row in reversed(verbs) if "tense=part" in row.features}
    own = [row.root for row in wordlists.read("de").extra if row.features == "pos=adj"]
    rows = [*verbs]
    stems = _adjective_stems(own)
    for root, stem in stems.items():
        if BOUND.fullmatch(stem):
            rows += _bound(stem)
            continue
        if participle := participles.get(root):
            rows += _declined(stem, participle.root, participle.features)
        if root in own or not participle:
            rows += _adjective(root, stem)
    rows += [*german_nouns.rows(rows, set(stems.values()))]
    rows = [_reformed(row) for row in rows]
    rows += german_compounds.find([*wordlists.read("de").extra, *rows])
    return Source(
        rows=sorted(frequency.likeliest_first(rows, "de"), key=lambda row: row.features.endswith("use=old")),
        alphabet=ascii_lowercase + "äöüßé",
        distinct="äöü",
        capital_nouns=True,
        frequencies=partial(frequency.of_language, code="de"),
    )


def _adjective_stems(own: list[str]) -> dict[str, str]:
    """What each adjective's endings are added to: `dunkl` for `dunkel`."""
    stems = {root: root.removesuffix("e") for root in own}
    for root, entry in rosaenlg.read("german", "adjectives").items():
        if feminine := entry["NOM"]["DEF"].get("F"):
            stems[root] = feminine.removesuffix("e")
    return stems


def _bound(stem: str) -> Iterator[Row]:
    for row in _adjective(stem, stem):
        if row.form != stem and ("degree" not in row.features or frequency.zipf(row.form, "de")):
            yield row._replace(root=stem + "e")


def _adjective(root: str, stem: str) -> Iterator[Row]:
    yield Row(root, root, "pos=adj")
    if root in INVARIABLE:
        return
    yield from _declined(stem, root, "pos=adj")
    base = root
    if TAKES_UMLAUT.fullmatch(root):
        stem = base = root.translate(str.maketrans("aou", "äöü"))
    regular = (stem + "er", base + ("est" if re.search("[dtsßxz]$|sch$(?<!isch)|[ae]u$", base) else "st"))
    comparative, superlative = IRREGULAR_DEGREES.get(root, regular)
    # Not every adjective has degrees; one that is seen in either has both.
    if any(
        frequency.zipf(degree + ending, "de")
        for degree in (comparative, superlative)
        for ending in ("e", "en")
    ):
        yield Row(comparative, root, "pos=adj;degree=comp")
        yield from _declined(comparative, root, "pos=adj;degree=comp")
        yield from _declined(superlative, root, "pos=adj;degree=sup")


def _declined(stem: str, root: str, base: str) -> list[Row]:
    return [Row(stem + ending, root, f"{base};ending={ending}") for ending in ENDINGS]


def _reformed(row: Row) -> Row:
    def respell(word: str) -> str:
        return ESZETT.sub(lambda match: match["long"] or "ss", word) if "ß" in word else word

    is_long = row.root.endswith("essen") and "aß" in row.form
    return Row(row.form if is_long else respell(row.form), respell(row.root), row.features)
