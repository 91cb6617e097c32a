"""German verbs: Morphy's, and the separable verbs and second conjugations that its package lacks."""

import re
from collections.abc import Iterator
from typing import Any

import wordfreq

from . import frequency, rosaenlg, wordlists
from .model import Row, features

TENSES = {"PRÄ": "pres", "PRT": "past", "KJ1": "subj1", "KJ2": "subj2"}
NON_FINITE = {"INF": "inf", "EIZ": "zuinf", "PA1": "part1", "PA2": "part2"}
PARTICLES = re.compile(
    "(ab|an|auf|aus|bei|da(?:bei|zu)|ein|entgegen|fest|fort|frei|heim|hoch|los|mit|nach|vor|weg|weiter|zu"
    "|(?:her|hin)(?:ab|an|auf|aus|ein|über|um|unter|vor|zu)?|r(?:an|auf|aus|ein|über|um|unter)"
    "|vor(?:an|aus|bei)|zu(?:recht|rück|sammen))"
)
INSEPARABLE = re.compile("be|ent|er|ge|ver|zer")
# The package keeps one past of a verb that has two, as do its compounds.
STRONG_PASTS = {"hängen": "hing", "senden": "sandte", "wenden": "wandte", "schrecken": "schrak"}
# Forms that the package takes from another verb: vorbereiten is no compound of reiten.
MISFILED = re.compile("(?:vor|zu|auf|nach)beritt|(?:ab|an|be|ver)sch[uü]f|geloschen|verzeihte|aufgewachst")
OLD = re.compile("b[uü]k(?:e?st|e?t|en?)?")


def rows() -> list[Row]:
    morphy = rosaenlg.read("german", "verbs")
    verbs = {root: [*_of_morphy(root, entry)] for root, entry in morphy.items()}
    for root, forms in verbs.items():
        forms += _second_conjugation(root, forms)
    own = [row.root for row in wordlists.read("de").extra if row.features == "pos=verb;tense=inf"]
    verbs |= {root: [*_weak(root)] for root in own}
    simple = {root: forms for root, forms in verbs.items() if not morphy.get(root, {}).get("hasPrefix")}
    # A particle stays apart from it: `dabei sein`.
    del simple["sein"]
    found = [row for forms in verbs.values() for row in forms]
    found += _separable(simple, known={row.form for row in found})
    return [
        row._replace(features=row.features + ";use=old") if OLD.fullmatch(row.form) else row
        for row in found
        if not MISFILED.match(row.form) or MISFILED.match(row.root)
    ]


def _of_morphy(root: str, entry: dict[str, Any]) -> Iterator[Row]:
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
                yield _finite(form, root, tense, person, _number(number))
    for number, form in entry.get("IMP", {}).items():
        if isinstance(form, str) and not entry.get("hasPrefix"):
            # An everyday verb drops the -e where its du form has none: `geh`, `sag`.
            short = form.removesuffix("e")
            for variant in (form, short) if frequency.zipf(short + "st", "de") >= 2 else (form,):
                yield _finite(variant, root, "imp", None, _number(number))


def _second_conjugation(root: str, forms: list[Row]) -> list[Row]:
    """`hing` beside `hängte`, and `schaffte` beside `schuf`."""
    for base, past in STRONG_PASTS.items():
        if root.endswith(base) and frequency.zipf(form := root.removesuffix(base) + past, "de"):
            return [*_past(form, root), *_weak_finite(root)]
    third = _third_person(root)
    participles = [row.form for row in forms if row.features.endswith("part2")]
    is_weak = any(form.replace("ge", "") == third.replace("ge", "") for form in participles)
    spelt = {row.form for row in forms}
    if (
        is_weak
        and third + "e" not in spelt
        and frequency.zipf(third + "e", "de")
        and not root.endswith("haben")
    ):
        return [*_weak_finite(root)]
    return []


def _weak(root: str) -> Iterator[Row]:
    third = _third_person(root)
    yield Row(root, root, "pos=verb;tense=inf")
    yield Row(root + "d", root, "pos=verb;tense=part1")
    yield Row(third if INSEPARABLE.match(root) else "ge" + third, root, "pos=verb;tense=part2")
    yield from _weak_finite(root)
    yield _finite(root.removesuffix("en"), root, "imp", None, "sg")


def _weak_finite(root: str) -> Iterator[Row]:
    third = _third_person(root)
    if root.endswith("en"):
        yield _finite(root[:-1], root, "pres", "1", "sg")
        if not re.search("[sßxz]t$", third):
            yield _finite(third[:-1] + "st", root, "pres", "2", "sg")
        yield _finite(third, root, "pres", "3", "sg")
        yield _finite(root, root, "pres", "13", "pl")
        yield _finite(third, root, "pres", "2", "pl")
    yield from _past(third + "e", root)


def _past(form: str, root: str) -> Iterator[Row]:
    yield _finite(form, root, "past", "13", "sg")
    yield _finite(form + "st", root, "past", "2", "sg")
    yield _finite(form.removesuffix("e") + "en", root, "past", "13", "pl")
    yield _finite(form + "t", root, "past", "2", "pl")


def _separable(simple: dict[str, list[Row]], known: set[str]) -> Iterator[Row]:
    """Each particle and verb that wordfreq has joined, both as an infinitive and with ge or zu between."""
    for word in wordfreq.iter_wordlist("de"):
        for cut in range(2, len(word) - 2):
            particle, base = word[:cut], word[cut:]
            if base not in simple or word in known or not PARTICLES.fullmatch(particle):
                continue
            with_zu = f"{particle}zu{base}"
            participles = [particle + row.form for row in simple[base] if row.features.endswith("part2")]
            if any(frequency.zipf(form, "de") for form in [with_zu, *participles] if form != word):
                yield Row(with_zu, word, "pos=verb;tense=zuinf")
                for row in simple[base]:
                    if "tense=imp" not in row.features and "tense=zuinf" not in row.features:
                        yield Row(particle + row.form, word, row.features)


def _third_person(root: str) -> str:
    stem = root.removesuffix("n").removesuffix("e")
    return stem + ("et" if re.search("[dt]$|(?:ch|[bdfgkpt])[mn]$", stem) else "t")


def _finite(form: str, root: str, tense: str, person: str | None, number: str) -> Row:
    return Row(form, root, features(pos="verb", tense=tense, person=person, number=number))


def _number(key: str) -> str:
    return "sg" if key.startswith("S") else "pl"
