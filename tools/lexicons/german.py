"""German: the nouns, adjectives and verbs of Morphy, in today's spelling."""

import re
from collections.abc import Iterator
from functools import partial
from string import ascii_lowercase
from typing import Any

from . import frequency, german_compounds, rosaenlg, wordlists
from .model import Row, Source, features

TENSES = {"PRÄ": "pres", "PRT": "past", "KJ1": "subj1", "KJ2": "subj2"}
NON_FINITE = {"INF": "inf", "EIZ": "zuinf", "PA1": "part1", "PA2": "part2"}
ENDINGS = ["e", "em", "en", "er", "es"]
# Stems of the comparative and superlative.
IRREGULAR_DEGREES = {
    "gut": ("besser", "best"),
    "groß": ("größer", "größt"),
    "hoch": ("höher", "höchst"),
    "nah": ("näher", "nächst"),
}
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
    verbs = [row for verb in rosaenlg.read("german", "verbs").items() for row in _verb(*verb)]
    participles = {row.form: row for row in verbs if "tense=part" in row.features}
    stems = _adjective_stems()
    rows = [*verbs]
    for root, stem in stems.items():
        if participle := participles.get(root):
            rows += _declined(stem, participle.root, participle.features)
        else:
            rows += _adjective(root, stem)
    converted = set(stems.values()) | {row.root for row in verbs}
    for root, entry in rosaenlg.read("german", "words").items():
        if not _is_conversion(root, entry, converted):
            rows += _noun(root, entry)
    rows = [_reformed(row) for row in rows]
    rows += german_compounds.find([*wordlists.read("de").extra, *rows])
    return Source(
        rows=frequency.likeliest_first(rows, "de"),
        alphabet=ascii_lowercase + "äöüß",
        distinct="äöü",
        capital_nouns=True,
        frequencies=partial(frequency.of_language, code="de"),
    )


def _adjective_stems() -> dict[str, str]:
    """What each adjective's endings are added to: `dunkl` for `dunkel`."""
    own = (row.root for row in wordlists.read("de").extra if row.features == "pos=adj")
    stems = {root: root.removesuffix("e") for root in own}
    for root, entry in rosaenlg.read("german", "adjectives").items():
        if feminine := entry["NOM"]["DEF"].get("F"):
            stems[root] = feminine.removesuffix("e")
    return stems


def _verb(root: str, entry: dict[str, Any]) -> Iterator[Row]:
    for key, tense in NON_FINITE.items():
        forms = entry.get(key, [])
        for form in [forms] if isinstance(forms, str) else forms:
            yield Row(form, root, features(pos="verb", tense=tense))
    seen = set()
    for key, tense in TENSES.items():
        persons: dict[tuple[str, str], str] = {}
        for number, slots in entry.get(key, {}).items():
            for person, parts in sorted(slots.items()):
                # A separable verb is one word at the end of a clause: `aufgeht`.
                form = parts if isinstance(parts, str) else "".join(reversed(parts))
                persons[form, number] = persons.get((form, number), "") + person
        for (form, number), person in persons.items():
            if not (tense.startswith("subj") and form in seen):
                seen.add(form)
                yield Row(
                    form, root, features(pos="verb", tense=tense, person=person, number=_number(number))
                )
    for number, form in entry.get("IMP", {}).items():
        if isinstance(form, str) and not entry.get("hasPrefix"):
            # An everyday verb drops the -e where its du form has none: `geh`, `sag`.
            short = form.removesuffix("e")
            for variant in (form, short) if _is_used(short + "st") else (form,):
                yield Row(variant, root, features(pos="verb", tense="imp", number=_number(number)))


def _adjective(root: str, stem: str) -> Iterator[Row]:
    yield Row(root, root, "pos=adj")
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


def _is_conversion(root: str, entry: dict[str, Any], stems: set[str]) -> bool:
    """Whether the noun is only a capitalised adjective or infinitive, as half of Morphy's are."""
    word, genitive = root.lower(), entry.get("GEN", {}).get("SIN")
    if genitive == root + "n":
        return any(
            word.endswith(end) and word.removesuffix(end) in stems for end in ("e", "ere", "ste", "este")
        )
    return (
        word in stems
        and "PLU" not in entry.get("NOM", {})
        and word.endswith("n")
        and not _is_used(root + "s")
    )


def _noun(root: str, entry: dict[str, Any]) -> Iterator[Row]:
    if not re.search("[aeiouyäöü]", root, re.IGNORECASE):
        return
    gender = entry.get("G", "").lower()
    for number in ("SIN", "PLU"):
        cases: dict[str, list[str]] = {}
        for case in ("NOM", "GEN", "DAT", "AKK"):
            if form := entry.get(case, {}).get(number):
                cases.setdefault(form, []).append(case.lower())
        # The package keeps one genitive of `Kinds` and `Kindes`.
        if number == "SIN" and {root + "s", root + "es"} & cases.keys():
            cases |= {
                form: ["gen"] for form in (root + "s", root + "es") if form not in cases and _is_used(form)
            }
        for form, found in cases.items():
            only = found[0] if found in (["gen"], ["dat"]) else None
            yield Row(form, root, features(pos="noun", gender=gender, case=only, number=_number(number)))


def _is_used(form: str) -> bool:
    return frequency.zipf(form, "de") >= 2


def _number(key: str) -> str:
    return "sg" if key.startswith("S") else "pl"


def _reformed(row: Row) -> Row:
    def respell(word: str) -> str:
        return ESZETT.sub(lambda match: match["long"] or "ss", word) if "ß" in word else word

    is_long = row.root.endswith("essen") and "aß" in row.form
    return Row(row.form if is_long else respell(row.form), respell(row.root), row.features)
