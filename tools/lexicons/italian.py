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

# The package keeps one entry for each noun, at times that of a rare homograph.
FEMININE = {"auto", "azione", "età", "immagine", "informazione", "varietà", "voce"}
PLURALS = {
    "calibro": "calibri",
    "capoluogo": "capoluoghi",
    "dio": "dei",
    "disco": "dischi",
    "fiducia": "fiducie",
    "lampo": "lampi",
    "metro": "metri",
    "piano": "piani",
    "sabato": "sabati",
    "studio": "studi",
    "tempio": "templi",
}
# Only a stressed i is doubled in today's plurals: zii, but colloqui.
DOUBLED_I = "(arbitr|assassin|biv|colloqu|domin|enn|esil|gen|ol|presid|princip|scrutin|sussid|^od)ii$"
# Verbs that the package inflects as if they were regular.
PARTICIPLES = {
    "annettere": "annesso",
    "concedere": "concesso",
    "devolvere": "devoluto",
    "discutere": "discusso",
    "eccellere": "eccelso",
    "espandere": "espanso",
    "evolvere": "evoluto",
    "incutere": "incusso",
    "intravedere": "intravisto",
    "prevedere": "previsto",
    "rivedere": "rivisto",
    "vedere": "visto",
}
PAST_STEMS = {
    "accrescere": "accrebb",
    "annettere": "anness",
    "concedere": "concess",
    "crescere": "crebb",
    "cuocere": "coss",
    "devolvere": "devols",
    "difendere": "difes",
    "discutere": "discuss",
    "eccellere": "eccels",
    "espandere": "espans",
    "evolvere": "evols",
    "incutere": "incuss",
    "offendere": "offes",
    "ricrescere": "ricrebb",
    "stare": "stett",
}
# The package files a pronominal verb's forms under a bare infinitive, which dictionaries do not list.
PRONOMINAL = {
    "ammalarsi",
    "arrabbiarsi",
    "arrendersi",
    "fidarsi",
    "innamorarsi",
    "lamentarsi",
    "laurearsi",
}
ALSO_TRANSITIVE = {"formalizzarsi", "infiltrarsi", "rivalersi", "specchiarsi"}
# Truncated forms that the package takes for roots. words/it.toml files them under the whole word.
TRUNCATED = (
    "alcun|bell?|buon|ciel|color|egual|fil|gran|mar|miglior|minor|nessun|"
    "peggior|qual|qualcun|san|sol|val|valor"
)
TENS = ["venti", "trenta", "quaranta", "cinquanta", "sessanta", "settanta", "ottanta", "novanta"]
UNITS = ["uno", "due", "tré", "quattro", "cinque", "sei", "sette", "otto", "nove"]


def load() -> Source:
    verbs = _verbs()
    participles = {row.form for row in verbs if "part" in row.features}
    adjectives = [
        row for entry in rosaenlg.read("italian", "adjectives").items() for row in _adjective(*entry)
    ]
    nouns = [row for noun in rosaenlg.read("italian", "words").items() for row in _noun(*noun)]
    derived = [
        new
        for row in (*wordlists.read("it").extra, *verbs, *adjectives, *nouns)
        for new in _derived(row)
        if frequency.zipf(new.form, "it") >= ATTESTED
    ]
    # The package repeats most participles as adjectives. A superlative shows which really are.
    participles -= {row.root for row in derived if row.pos == "adj"}
    adjectives = [row for row in adjectives if row.root not in participles]
    rows = [
        row
        for row in (*nouns, *adjectives, *verbs, *derived, *_numbers())
        if not re.fullmatch(TRUNCATED, row.root)
    ]
    return Source(
        rows=frequency.likeliest_first(rows, "it"),
        alphabet=ascii_lowercase + "àèéìòù",
        frequencies=partial(frequency.of_language, code="it"),
    )


def _noun(root: str, entry: dict[str, Any]) -> Iterator[Row]:
    if not re.search("[aeiouyàèéìòù]", root):
        return
    gender = "f" if root in FEMININE else entry["G"].lower()
    plural = _plural(root, entry["P"])
    root = _unmarked(root)
    if entry.get("S", root):
        yield Row(root, root, features(pos="noun", gender=gender, number="sg"))
    if plural and re.search(DOUBLED_I, plural):
        yield Row(plural, root, features(pos="noun", gender=gender, number="pl", use="old"))
        plural = plural[:-1]
    if plural:
        yield Row(_unmarked(plural), root, features(pos="noun", gender=gender, number="pl"))


def _plural(root: str, given: str | None) -> str | None:
    if root in PLURALS:
        return PLURALS[root]
    # Loanwords, like words stressed on the last vowel, do not change.
    if given == root + "s" or (not given and root.endswith(("à", "ù"))):
        return root
    return given and re.sub("(cc|gg|[aio]sc|[nr]c)ie$", r"\1e", given)


def _unmarked(word: str) -> str:
    """Without the stress marks that only dictionaries print: magìa, prìncipe."""
    return re.sub("ì(?=.*[aeio]$)", "i", word)


def _adjective(root: str, entry: dict[str, Any]) -> Iterator[Row]:
    forms = [root, entry["FS"], entry["MP"], entry["FP"]]
    for form, (gender, number) in zip(forms, AGREEMENT, strict=True):
        if form:
            yield Row(
                form, root, features(pos="adj", gender=None if forms[1] == root else gender, number=number)
            )


def _verbs() -> list[Row]:
    entries = rosaenlg.read("italian", "verbs")
    pronominal = ({root for root in entries if root.endswith("rsi")} - ALSO_TRANSITIVE) | PRONOMINAL
    roots = {root.removesuffix("si") + "e": root for root in pronominal}
    rows = [row for verb in entries.items() for row in _verb(*verb)]
    return [
        *(Row(root, root, features(pos="verb", tense="inf")) for root in sorted(PRONOMINAL)),
        *(row._replace(root=roots.get(row.root, row.root)) for row in rows),
    ]


def _verb(root: str, moods: dict[str, Any]) -> Iterator[Row]:
    if not root.endswith(("re", "rsi")):
        return
    yield Row(root, root, features(pos="verb", tense="inf"))
    if gerund := re.match(".*ndo", moods.get("ger", {}).get("pres", "")):
        yield Row(gerund[0], root, features(pos="verb", tense="ger"))
    elif root.endswith(("sedere", "uotere")):
        yield Row(root[:-2] + "ndo", root, features(pos="verb", tense="ger"))
    for (mood, time), tense in TENSES.items():
        for slot, form in _repaired(root, moods, mood, time).items():
            if re.search(ENDINGS[slot] + "$", form):
                number = "sg" if slot[0] == "S" else "pl"
                yield Row(form, root, features(pos="verb", tense=tense, person=slot[1], number=number))
    participles = moods.get("part", {})
    if (present := participles.get("pres", {}).get("S", "")).endswith("nte"):
        for ending, number in (("e", "sg"), ("i", "pl")):
            yield Row(present[:-1] + ending, root, features(pos="verb", tense="prespart", number=number))
    if past := PARTICIPLES.get(root) or participles.get("past", {}).get("S"):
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
    if time == "past" and (stem := PAST_STEMS.get(root)):
        forms |= {"S1": stem + "i", "S3": stem + "e", "P3": stem + "ero"}
    if root.endswith("sedere"):
        # The diphthong belongs under the stress: siedo, but sediamo.
        forms = {slot: re.sub("sied(?=ia|ete|ev)", "sed", form) for slot, form in forms.items()}
    if mood == "impr":
        # Often given with a pronoun attached; the bare form is always one of the present's.
        present = moods.get("ind", {}).get("pres", {})
        is_regular_are = root.endswith(("are", "arsi")) and present.get("S2", "")[-2:] != "ai"
        forms["S2"] = present.get("S3" if is_regular_are else "S2", "")
    if root == "dare":
        forms = {slot: {"dò": "do", "dài": "dai"}.get(form, form) for slot, form in forms.items()}
    return forms


def _numbers() -> Iterator[Row]:
    for ten in TENS:
        for unit in UNITS:
            number = (ten[:-1] if unit[0] in "uo" else ten) + unit
            yield Row(number, number, features(pos="num"))


def _derived(row: Row) -> Iterator[Row]:
    """Candidates: verbs with a pronoun attached, second past forms, feminines, superlatives and adverbs."""
    if row.features in ("pos=verb;tense=inf", "pos=verb;tense=ger"):
        stem = re.sub("r?re$|rsi$", "r", row.form)
        yield from (Row(stem + clitic, row.root, f"{row.features};clitic=yes") for clitic in CLITICS)
    elif "tense=imp;" in row.features and row.features.endswith("number=pl"):
        # With si, the form is a participle: verificatesi.
        clitics = [clitic for clitic in CLITICS if not clitic.startswith("s")]
        yield from (Row(row.form + clitic, row.root, f"{row.features};clitic=yes") for clitic in clitics)
    elif "tense=past;" in row.features and row.root.endswith("ere"):
        for short, long in (("ei", "etti"), ("é", "ette"), ("erono", "ettero")):
            if row.form == row.root[:-3] + short:
                yield row._replace(form=row.root[:-3] + long)
    elif row.features == "pos=noun;gender=m;number=sg" and row.form.endswith("ista"):
        yield Row(row.form, row.root, features(pos="noun", gender="f", number="sg"))
        yield Row(row.form[:-1] + "e", row.root, features(pos="noun", gender="f", number="pl"))
    elif row.pos == "adj" and "number=pl" in row.features and row.form.endswith("i"):
        for ending, (gender, number) in zip("oaie", AGREEMENT, strict=True):
            superlative = features(pos="adj", degree="sup", gender=gender, number=number)
            yield Row(f"{row.form}ssim{ending}", row.root, superlative)
    elif row.pos == "adj" and "number=sg" in row.features and "gender=m" not in row.features:
        adverb = re.sub("(?<=[aeiou][lr])e$", "", row.form) + "mente"
        yield Row(adverb, adverb, features(pos="adv"))
