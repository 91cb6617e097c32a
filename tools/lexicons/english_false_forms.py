"""Takes out English inflections that only look like one, marks the archaic, and adds lost participles."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Sequence

from . import wordlists
from .english_roots import PARTICIPLE, PAST, PLURAL
from .frequency import zipf
from .model import Row

# A comparative this much commoner than its superlative is another word: `liver`, `number`.
COMPARATIVE_LEAD = 2.4
# An adjective this common would have a superlative in wordfreq, if anyone used it.
COMMON_ADJECTIVE = 3.8


def mend(rows: Sequence[Row]) -> list[Row]:
    lists = tomllib.loads((wordlists.FOLDER / "en.toml").read_text(encoding="utf-8"))["inflections"]
    without_degrees, false, old = (set(lists[key].split()) for key in ("without_degrees", "false", "old"))
    not_plurals, not_participles = (set(lists[key].split()) for key in ("not_plurals", "not_participles"))
    rows = [*rows, *_missing_participles(rows, not_participles)]
    superlatives: dict[str, float] = defaultdict(float)
    for row in rows:
        if row.features.endswith("degree=sup"):
            superlatives[row.root] = max(superlatives[row.root], zipf(row.form, "en"))
    roots = {row.root for row in rows}
    return [
        row._replace(features=f"{row.features};use=old") if f"{row.root}:{row.form}" in old else row
        for row in rows
        if f"{row.root}:{row.form}" not in false
        and not (row.features == PLURAL and row.form in not_plurals)
        and not ("degree=" in row.features and row.root in without_degrees)
        and not _is_false_degree(row, superlatives[row.root], is_root=row.form in roots)
    ]


def _missing_participles(rows: Sequence[Row], exceptions: set[str]) -> list[Row]:
    """Where a verb has an irregular participle, the dictionaries leave out the regular one: `smelled`."""
    known = {(row.form, row.root) for row in rows if row.features.startswith(PARTICIPLE)}
    return [
        row._replace(features=PARTICIPLE)
        for row in rows
        if row.features == PAST and row.form.endswith("ed")
        if row.form not in exceptions and (row.form, row.root) not in known
    ]


def _is_false_degree(row: Row, superlative: float, is_root: bool) -> bool:
    if "degree=" not in row.features:
        return False
    if superlative == 0 and _takes_more(row.root) and zipf(row.root, "en") >= COMMON_ADJECTIVE:
        return True
    lead = zipf(row.form, "en") - superlative
    return is_root and row.features.endswith("degree=comp") and lead > COMPARATIVE_LEAD


def _takes_more(adjective: str) -> bool:
    """Whether it is long enough to be compared with `more`, as `ancient` is."""
    syllables = len(re.findall(r"[aeiouy]+", adjective.removesuffix("e")))
    return syllables > 1 and not adjective.endswith(("y", "ow"))
