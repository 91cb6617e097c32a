"""Zipf frequencies from wordfreq, which counts spellings and so cannot tell a word from a name."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cache

import wordfreq

from .model import Row

COMMON = 3.5
# Ceilings just under the game's two thresholds, 3.5 and 2.
UNCOMMON = 3.4
OBSCURE = 1.9
# A spelling this much commoner in English is probably counted from English.
ENGLISH_LEAD = 0.7
# How far a doubtful form may outrun the form that bears it out.
LEAD = 1.3

OPEN_CLASSES = {"noun", "verb", "adj", "intj", ""}


@cache
def _counts(code: str) -> dict[str, float]:
    counts: dict[str, float] = wordfreq.get_frequency_dict(code)
    return counts


def zipf(form: str, code: str) -> float:
    """Zero for a form that wordfreq lacks."""
    key, counts = form.casefold(), _counts(code)
    # Writers often leave out the ligature and the diaeresis.
    share = max(counts.get(key, 0), counts.get(key.replace("œ", "oe").replace("ё", "е"), 0))
    return math.log10(share) + 9 if share else 0


def likeliest_first(rows: Iterable[Row], code: str) -> list[Row]:
    """Ranks a form's analyses by how common their roots' other forms are: `est` is first of `être`."""
    rows = list(rows)
    counted: dict[tuple[str, str], dict[str, float]] = defaultdict(dict)
    for row in rows:
        counted[row.root, row.pos][row.form] = zipf(row.form, code)
    rank = {}
    for (root, pos), forms in counted.items():
        best, *others = sorted(forms.values(), reverse=True)
        rank[root, pos] = others[0] if others else best - LEAD * (pos in OPEN_CLASSES)
    return sorted(rows, key=lambda row: -rank[row.root, row.pos])


def of_language(rows: Sequence[Row], code: str, names: Collection[str] = ()) -> dict[str, float]:
    """Frequencies for a language other than English, wary of names, short forms and English words."""
    forms = {row.form for row in rows}
    foreign = {form for form in forms if zipf(form, "en") > zipf(form, code) + ENGLISH_LEAD}
    # Short strings that English counts almost as often are abbreviations as much as words.
    short = {form for form in forms if len(form) < 4 and zipf(form, "en") > zipf(form, code) - LEAD}
    doubtful = foreign | short | {form for form in forms if form.lower() in names}
    return believable(rows, code, doubtful, witnesses=forms - foreign)


def believable(rows: Sequence[Row], code: str, doubtful: set[str], witnesses: set[str]) -> dict[str, float]:
    """Frequencies in which a doubtful form is common only if a witness of the same root is too."""
    counted = {form: value for form in {row.form for row in rows} if (value := zipf(form, code))}
    common: dict[str, set[str]] = defaultdict(set)
    for row in rows:
        if row.form in witnesses and counted.get(row.form, 0) >= COMMON:
            common[row.root].add(row.form)
    ceilings: dict[str, float] = {}
    for row in rows:
        if row.form in doubtful:
            borne_out = [counted[form] + LEAD for form in common[row.root] - {row.form}]
            ceiling = max(borne_out, default=UNCOMMON) if row.pos in OPEN_CLASSES else math.inf
            ceilings[row.form] = max(ceilings.get(row.form, 0), ceiling)
    return {form: min(value, ceilings.get(form, math.inf)) for form, value in counted.items()}
