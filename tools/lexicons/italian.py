"""Italian: the nouns, adjectives and verbs of Morph-it!, and what regular rules derive from them."""

import re
from collections.abc import Iterator
from functools import partial
from string import ascii_lowercase
from typing import Any

from . import frequency, rosaenlg, wordlists
from .model import Row, Source, features

TENSES = {
    ("ind", "pres"): "pres",
    ("ind", "impf"): "impf",
    ("ind", "past"): "past",
    ("ind", "fut"): "fut",
    ("cond", "pres"): "cond",
    ("sub", "pres"): "subj",
    ("sub", "impf"): "subjimpf",
    ("impr", "pres"): "imp",
}
# The package keeps one form for each slot, and now and then a truncated or misfiled one.
ENDINGS = {"S1": "[aiòo]", "S2": "[aiì]", "S3": "[aeiàéìòu]", "P1": "mo", "P2": "te", "P3": "[nr]o"}
AGREEMENT = [("m", "sg"), ("f", "sg"), ("m", "pl"), ("f", "pl")]
CLITICS = ["mi", "ti", "si", "ci", "vi", "lo", "la", "li", "le", "gli", "ne"] + [
    first + second
    for first in ("me", "te", "se", "ce", "ve", "glie")
    for second in ("lo", "la", "li", "le", "ne")
]
# A derived form counts as a word once it is this frequent.
ATTESTED = 2.0


def load() -> Source:
    verbs = [row for verb in rosaenlg.read("italian", "verbs").items() for row in _verb(*verb)]
    participles = {row.form for row in verbs if "part" in row.features}
    adjectives = [
        row for entry in rosaenlg.read("italian", "adjectives").items() for row in _adjective(*entry)
    ]
    nouns = [row for noun in rosaenlg.read("italian", "words").items() for row in _noun(*noun)]
    derived = [
        new
        for row in (*wordlists.read("it").extra, *verbs, *adjectives)
        for new in _derived(row)
        if frequency.zipf(new.form, "it") >= ATTESTED
    ]
    rows = [*nouns, *(row for row in adjectives if row.root not in participles), *verbs, *derived]
    return Source(
        rows=frequency.likeliest_first(rows, "it"),
        alphabet=ascii_lowercase + "àèéìòù",
        frequencies=partial(frequency.of_language, code="it"),
    )


def _noun(root: str, entry: dict[str, Any]) -> Iterator[Row]:
    if not re.search("[aeiouyàèéìòù]", root):
        return
    singular = root if entry.get("S", root) else None
    for form, number in ((singular, "sg"), (entry["P"], "pl")):
        if form:
            yield Row(form, root, features(pos="noun", gender=entry["G"].lower(), number=number))


def _adjective(root: str, entry: dict[str, Any]) -> Iterator[Row]:
    forms = [root, entry["FS"], entry["MP"], entry["FP"]]
    for form, (gender, number) in zip(forms, AGREEMENT, strict=True):
        if form:
            yield Row(
                form, root, features(pos="adj", gender=None if forms[1] == root else gender, number=number)
            )


def _verb(root: str, moods: dict[str, Any]) -> Iterator[Row]:
    if not root.endswith(("re", "rsi")):
        return
    yield Row(root, root, features(pos="verb", tense="inf"))
    if gerund := re.match(".*ndo", moods.get("ger", {}).get("pres", "")):
        yield Row(gerund[0], root, features(pos="verb", tense="ger"))
    for (mood, time), tense in TENSES.items():
        for slot, form in _repaired(root, moods, mood, time).items():
            if re.search(ENDINGS[slot] + "$", form):
                number = "sg" if slot[0] == "S" else "pl"
                yield Row(form, root, features(pos="verb", tense=tense, person=slot[1], number=number))
    participles = moods.get("part", {})
    if (present := participles.get("pres", {}).get("S", "")).endswith("nte"):
        for ending, number in (("e", "sg"), ("i", "pl")):
            yield Row(present[:-1] + ending, root, features(pos="verb", tense="prespart", number=number))
    if past := participles.get("past", {}).get("S"):
        for ending, (gender, number) in zip("oaie", AGREEMENT, strict=True):
            yield Row(
                past[:-1] + ending, root, features(pos="verb", tense="pastpart", gender=gender, number=number)
            )


def _repaired(root: str, moods: dict[str, Any], mood: str, time: str) -> dict[str, str]:
    forms: dict[str, str] = dict(moods.get(mood, {}).get(time, {}))
    if time == "fut" and "S3" in forms:
        forms["S1"] = forms["S3"][:-1] + "ò"
    if time == "past" and "S3" in forms:
        forms["S3"] = re.sub("è$", "é", forms["S3"])
    if mood == "impr":
        # Often given with a pronoun attached; the bare form is always one of the present's.
        present = moods.get("ind", {}).get("pres", {})
        is_regular_are = root.endswith(("are", "arsi")) and present.get("S2", "")[-2:] != "ai"
        forms["S2"] = present.get("S3" if is_regular_are else "S2", "")
    return forms


def _derived(row: Row) -> Iterator[Row]:
    """Candidates: verbs with a pronoun attached, superlatives and adverbs."""
    if row.features in ("pos=verb;tense=inf", "pos=verb;tense=ger"):
        stem = re.sub("r?re$|rsi$", "r", row.form)
        yield from (Row(stem + clitic, row.root, f"{row.features};clitic=yes") for clitic in CLITICS)
    elif row.pos == "adj" and "number=pl" in row.features and row.form.endswith("i"):
        for ending, (gender, number) in zip("oaie", AGREEMENT, strict=True):
            superlative = features(pos="adj", degree="sup", gender=gender, number=number)
            yield Row(f"{row.form}ssim{ending}", row.root, superlative)
    elif row.pos == "adj" and "number=sg" in row.features and "gender=m" not in row.features:
        adverb = re.sub("(?<=[aeiou][lr])e$", "", row.form) + "mente"
        yield Row(adverb, adverb, features(pos="adv"))
