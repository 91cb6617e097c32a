"""Finds the everyday compound nouns that Morphy leaves to its own analyser: Krankenhaus, Zeitpunkt."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import wordfreq

from . import frequency
from .model import LONGEST, Row

RAREST = 2.5
SHORTEST_MODIFIER = 3
SHORTEST_HEAD = 4
# Heads that end no place name or surname, and often have no plural to vouch for them.
SAFE_HEADS = ("ung", "schaft", "heit", "keit", "ion", "tät", "ik")
# Nouns that are more often the suffix of an adverb or adjective: stufenweise, lückenhaft.
SUFFIXES = {"Weise", "Haft", "Extrem", "Radikal"}


def find(rows: Sequence[Row]) -> Iterator[Row]:
    """Rows for each frequent word that is a known word followed by a noun, inflected as that noun."""
    known = {row.form.casefold() for row in rows}
    heads: dict[str, list[Row]] = defaultdict(list)
    modifiers: dict[str, str] = {}
    for row in rows:
        if row.pos == "noun" and row.root not in SUFFIXES:
            heads[row.root.casefold()].append(row)
        modifiers |= {word.casefold(): word.capitalize() for word in _modifiers(row)}
    for word in wordfreq.iter_wordlist("de"):
        if frequency.zipf(word, "de") < RAREST:
            break
        if word in known or len(word) > LONGEST:
            continue
        for cut in range(SHORTEST_MODIFIER, len(word) - SHORTEST_HEAD + 1):
            if (modifier := modifiers.get(word[:cut])) and (head := heads.get(word[cut:])):
                compound = [
                    Row(modifier + r.form.lower(), modifier + r.root.lower(), r.features) for r in head
                ]
                if word.endswith(SAFE_HEADS) or _has_plural(compound):
                    yield from compound
                    break


def _modifiers(row: Row) -> list[str]:
    if row.pos == "noun":
        return [row.form, row.root + "s", row.root.removesuffix("e")]
    if row.features == "pos=verb;tense=inf":
        return [row.form.removesuffix("n").removesuffix("e")]
    if row.features == "pos=adj;ending=e" and row.form == row.root:
        return [row.form.removesuffix("e")]
    return [row.form, row.form + "en"] if row.features == "pos=adj" else []


def _has_plural(compound: Sequence[Row]) -> bool:
    """Whether a plural is in use, which tells `Rathaus` from `Darmstadt`; an -s may be a name's genitive."""
    return any(
        "number=pl" in row.features
        and row.form not in (row.root, row.root + "s")
        and frequency.zipf(row.form, "de")
        for row in compound
    )
