"""Mends Apertium's Spanish conjugations, whose tables have slips (contais, caiste, muestramos)."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from os.path import commonprefix

from .model import Row, features

# A verb's forms by tense, then person and number: `pres 1 pl`.
Table = dict[str, list[str]]

PERSONS = ["1 sg", "2 sg", "3 sg", "1 pl", "2 pl", "3 pl"]
OWN_PRESENT = {"haber", "ir", "ser"}
UNUSED_TENSES = {"soler": ("fut", "cond", "subjfut")}
# Wrong in a way that no other form of the verb gives away.
SLIPS = {
    r"ciernamos$": "cernamos",
    r"^cernierno$": "cerniendo",
    r"^hiervamos$": "hirvamos",
    r"^ergui(?=ó|eron|endo)": "irgui",
    r"^aun(?=e[sn]?$)": "aún",
    r"^sold(?=(o|[ae][sn]?)$)": "sueld",
    r"z(?=[eé])": "c",
    r"(?<=ll)i(?=[eéó])": "",
    r"(?<=[aeo])i(?=(ste|d[oa]s?)$)": "í",
}
# Since 2010 a word of one syllable has no accent, unless it tells two words apart.
ONE_SYLLABLE = re.compile(r"[^aeiou]*(u?i[éó]|uí|uís|(u?i)?[áé]is)")
UNACCENTED = str.maketrans("áéíóú", "aeiou")


def mended(rows: Iterable[Row]) -> Iterator[Row]:
    rows = list(rows)
    infinitives = defaultdict(list)
    for row in rows:
        if row.features == "pos=verb;tense=inf":
            infinitives[row.root].append(row.form)
    tables: dict[str, Table] = defaultdict(lambda: defaultdict(list))
    for row in rows:
        if row.pos != "verb":
            yield row
            continue
        verb = _infinitive(row, infinitives[row.root])
        if "clitic" in row.features:
            yield row._replace(root=verb)
        else:
            cell = " ".join(re.findall(r";\w+=(\w+)", row.features))
            tables[verb][cell].append(_respelt(row.form))
    for verb, table in tables.items():
        for cell, forms in (table | _by_rule(verb, table)).items():
            if cell.startswith(UNUSED_TENSES.get(verb, ())):
                continue
            for form in forms:
                plain = form.translate(UNACCENTED) if ONE_SYLLABLE.fullmatch(form) else form
                yield Row(plain, verb, _features(cell))


def _infinitive(row: Row, spellings: list[str]) -> str:
    """Apertium files a second spelling, such as trasmitir, under the first."""
    return max([row.root, *spellings], key=lambda verb: len(commonprefix([verb, row.form])))


def _respelt(form: str) -> str:
    for slip, right in SLIPS.items():
        form = re.sub(slip, right, form)
    return form


def _by_rule(verb: str, table: Table) -> Table:
    """The forms that follow from the infinitive or the preterite, even in irregular verbs."""
    stem, vowel = verb[:-2], verb[-2].translate(UNACCENTED)
    forms: Table = {"imp 2 pl": [verb[:-1] + "d"]}
    if verb not in OWN_PRESENT:
        forms["pres 1 pl"] = [verb[:-1] + "mos"]
        forms["pres 2 pl"] = [stem + {"a": "áis", "e": "éis", "i": "ís"}.get(vowel, "")]
    if vowel == "a":
        forms["impf 1 pl"] = [stem + "ábamos"]
        forms["subj 1 pl"] = forms["imp 1 pl"] = [_before_e(stem) + "emos"]
        forms["subj 2 pl"] = [_before_e(stem) + "éis"]
    forms["past 2 pl"] = [form + "is" for form in table.get("past 2 sg", [])]
    # A defective verb, such as llover, keeps its gaps.
    if "subjimpf 1 pl" in table:
        stems = [form.removesuffix("ron") for form in table["past 3 pl"]]
        for person, ending in zip(PERSONS, ["", "s", "", "mos", "is", "n"], strict=True):
            bases = [s[:-1] + {"a": "á", "e": "é"}[s[-1]] for s in stems] if ending == "mos" else stems
            forms[f"subjimpf {person}"] = [base + mood + ending for base in bases for mood in ("ra", "se")]
            forms[f"subjfut {person}"] = [base + "re" + ending for base in bases]
    return {cell: forms[cell] for cell in forms if cell in table or cell.startswith("subjfut")}


def _before_e(stem: str) -> str:
    for letters, spelling in {"c": "qu", "g": "gu", "gu": "gü", "z": "c"}.items():
        if stem.endswith(letters):
            return stem.removesuffix(letters) + spelling
    return stem


def _features(cell: str) -> str:
    tense, *rest = cell.split()
    labels = ["gender" if tense == "part" else "person", "number"]
    values = dict(zip(labels, rest, strict=False))
    return features(pos="verb", tense=tense, **values, use="old" if tense == "subjfut" else None)
