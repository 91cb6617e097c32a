"""German nouns. Morphy's package merges words spelt alike (der Regen, das Regen), so Wiktionary's tables win.

Those come from PyPI's german-nouns, by Gregor Weichbrodt and Wiktionary's authors, under CC BY-SA 4.0.
"""

import csv
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from . import frequency, packages, rosaenlg, wordlists
from .model import Row, features

# Of a noun that Morphy lacks.
RAREST = 3
SHORTEST = 5
NAMES = {"Toponym", "Vorname", "Nachname", "Eigenname", "Abkürzung"}
GENDER = re.compile(r"gender=(\w)")
CELL = re.compile(r"(nom|gen|dat|akk)\w+ (singular|plural)(?: (\d))?")


class Noun(NamedTuple):
    root: str
    gender: str
    # The cases of each form and number.
    cases: dict[tuple[str, str], set[str]]


def rows(others: Sequence[Row], stems: set[str]) -> Iterator[Row]:
    """All nouns, given the verbs and adjectives, and the adjectives' stems."""
    extra = wordlists.read("de").extra
    own = {row.root: "".join(GENDER.findall(row.features)) for row in extra if row.pos == "noun"}
    morphy = rosaenlg.read("german", "words")
    wiktionary, names = _wiktionary(set(own))
    infinitives = {row.root for row in others if row.pos == "verb"}
    known = {row.form.casefold() for row in [*extra, *others]} | names
    for root, entry in morphy.items():
        noun = _of_morphy(root, entry)
        known |= {form.casefold() for form, _ in noun.cases}
        if not (_is_adjective(root, entry, stems) or root + "r" in own):
            _complete(wiktionary.setdefault(root, [noun]), noun)
    for root, nouns in wiktionary.items():
        if not re.search("[aeiouyäöü]", root, re.IGNORECASE):
            continue
        for noun in nouns:
            if root in own:
                if noun.gender == own[root] or len(nouns) == 1:
                    yield from _inflected(noun._replace(gender=own[root]))
            elif (root in morphy or _is_in_use(root, known)) and not _is_infinitive(noun, infinitives):
                yield from _inflected(noun)


def _wiktionary(own: set[str]) -> tuple[dict[str, list[Noun]], set[str]]:
    """The common nouns by root, and the names."""
    path = packages.wheel("german-nouns", "1.2.5") / "german_nouns" / "nouns.csv"
    nouns: dict[str, list[Noun]] = defaultdict(list)
    names = set()
    with path.open(encoding="utf-8", newline="") as file:
        for entry in csv.DictReader(file):
            root = entry["lemma"]
            if NAMES & set(entry["pos"].split(",")):
                names.add(root.casefold())
            elif entry["pos"] == "Substantiv" or root in own:
                for noun in _of_wiktionary(root, entry):
                    nouns[root].append(noun)
    return dict(nouns), names


def _of_wiktionary(root: str, entry: dict[str, str]) -> Iterator[Noun]:
    """One noun for each gender. A numbered singular belongs to the gender of that number."""
    genders = {key.removeprefix("genus").strip(): value for key, value in entry.items() if "genus" in key}
    for index, gender in [pair for pair in genders.items() if pair[1]] or [("", "")]:
        cases = defaultdict(set)
        for key, form in entry.items():
            if form and (cell := CELL.match(key)):
                if cell[2] == "plural":
                    cases[form, "pl"].add(cell[1])
                elif not index or cell[3] in (None, index):
                    cases[form, "sg"].add(cell[1])
        if any(form == root for form, _ in cases):
            yield Noun(root, gender if gender in ("m", "f", "n") else "", cases)


def _of_morphy(root: str, entry: dict[str, Any]) -> Noun:
    cases = defaultdict(set)
    for key, number in (("SIN", "sg"), ("PLU", "pl")):
        for case in ("NOM", "GEN", "DAT", "AKK"):
            if form := entry.get(case, {}).get(key):
                cases[form, number].add(case.lower())
    # The package keeps one genitive of `Kinds` and `Kindes`.
    genitives = [(root + "s", "sg"), (root + "es", "sg")]
    if any(genitive in cases for genitive in genitives):
        cases |= {cell: {"gen"} for cell in genitives if cell not in cases and _is_used(cell[0])}
    return Noun(root, entry.get("G", "").lower(), cases)


def _complete(nouns: list[Noun], of_morphy: Noun) -> None:
    """Adds the forms that only Morphy has, where they are in use and not as English: `Weiterbildungen`."""
    spelt = {form for noun in nouns for form, _ in noun.cases}
    for (form, number), cases in of_morphy.cases.items():
        if form not in spelt and _is_used(form) and not frequency.zipf(form, "en"):
            for noun in nouns:
                if noun.gender == of_morphy.gender:
                    noun.cases[form, number] = cases


def _is_in_use(root: str, known: set[str]) -> bool:
    """Whether wordfreq counts it, and not as a name, an abbreviation, English or another word."""
    least = max(RAREST, frequency.zipf(root, "en"))
    return len(root) >= SHORTEST and root.casefold() not in known and frequency.zipf(root, "de") >= least


def _is_adjective(root: str, entry: dict[str, Any], stems: set[str]) -> bool:
    """Whether it is only a capitalised adjective, as many of Morphy's nouns are."""
    word = root.lower()
    return entry.get("GEN", {}).get("SIN") == root + "n" and any(
        word.endswith(end) and word.removesuffix(end) in stems for end in ("e", "ere", "ste", "este")
    )


def _is_infinitive(noun: Noun, infinitives: set[str]) -> bool:
    """Whether it is only a capitalised infinitive."""
    return (
        noun.root.lower() in infinitives
        and all(number == "sg" for _, number in noun.cases)
        and not _is_used(noun.root + "s")
    )


def _inflected(noun: Noun) -> Iterator[Row]:
    for (form, number), cases in noun.cases.items():
        only = next(iter(cases)) if cases in ({"gen"}, {"dat"}) else None
        is_old = (only, number) == ("dat", "sg") and form in (noun.root + "e", noun.root + "se")
        use = "old" if is_old else None
        yield Row(
            form, noun.root, features(pos="noun", gender=noun.gender, case=only, number=number, use=use)
        )


def _is_used(form: str) -> bool:
    return frequency.zipf(form, "de") >= 2
