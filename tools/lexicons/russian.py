"""Russian: OpenCorpora's dictionary through pymorphy3, cut down to the roots that people use."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import pymorphy3
import wordfreq

from . import frequency
from .model import LONGEST, Row, Source, features

ALPHABET = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"
MOST_ROWS = 680_000
# Roots this short are what grids are made of, so they stay however rare they are.
SHORT_ROOT = 6

PARTS = {
    "NOUN": "noun",
    "NPRO": "pron",
    "NUMR": "num",
    "ADVB": "adv",
    "PRED": "pred",
    "PREP": "prep",
    "CONJ": "conj",
    "PRCL": "particle",
    "INTJ": "intj",
    **dict.fromkeys(["ADJF", "ADJS", "COMP"], "adj"),
    **dict.fromkeys(["VERB", "INFN", "PRTF", "PRTS", "GRND"], "verb"),
}
GRAMMEMES = {
    "form": {
        "INFN": "inf",
        "PRTF": "part",
        "PRTS": "shortpart",
        "GRND": "ger",
        "ADJS": "short",
        "impr": "imp",
    },
    "degree": {"COMP": "comp", "Supr": "sup"},
    "tense": {"pres": "pres", "past": "past", "futr": "fut"},
    "person": {"1per": "1", "2per": "2", "3per": "3"},
    "gender": {"masc": "m", "femn": "f", "neut": "n"},
    "case": {
        "nomn": "nom",
        "gent": "gen",
        "gen2": "gen",
        "datv": "dat",
        "accs": "acc",
        "ablt": "ins",
        "loct": "prep",
        "loc2": "prep",
        "voct": "voc",
    },
    "number": {"sing": "sg", "plur": "pl"},
}
NAMES = {"Name", "Surn", "Patr", "Geox", "Orgn", "Trad"}
NOT_WORDS = {"Abbr", "Init", "Erro", "Dist"}
# Forms that every root has in theory, and that are most of the dictionary: kept where they are seen.
MARGINAL = {"PRTF", "PRTS", "Supr", "Cmp2", "V-ej", "V-ey", "V-oy", "V-sh", "V-be", "V-bi", "Infr", "Arch"}


def load() -> Source:
    analyser = pymorphy3.MorphAnalyzer()
    lexemes: dict[tuple[str, int], Any] = {}
    names = set()
    # Commonest first, so the lexemes are too.
    for word in wordfreq.iter_wordlist("ru"):
        if len(word) <= LONGEST and analyser.word_is_known(word):
            for parse in analyser.parse(word):
                if _is_name(parse.tag):
                    names.add(parse.word)
                elif parse.is_known and not parse.tag.grammemes & NOT_WORDS:
                    _, _, paradigm, _ = parse.methods_stack[0]
                    lexemes.setdefault((parse.normal_form, paradigm), parse)
    rows: list[Row] = []
    for parse in sorted(lexemes.values(), key=lambda parse: len(parse.normal_form) > SHORT_ROOT):
        if len(rows) >= MOST_ROWS:
            break
        rows += _rows(parse)
    # Abbreviations and foreign names crowd the short forms, and English counts cannot expose them here.
    names |= {row.form for row in rows if len(row.form) < 4}
    return Source(
        rows=frequency.likeliest_first(rows, "ru"),
        alphabet=ALPHABET,
        distinct="й",
        frequencies=partial(frequency.of_language, code="ru", names=names),
    )


def _is_name(tag: Any) -> bool:
    # Adjectives of places are ordinary words: `московский`.
    return bool(tag.grammemes & NAMES) and not ("Geox" in tag.grammemes and tag.POS == "ADJF")


def _rows(parse: Any) -> Iterator[Row]:
    """A row for each form of a lexeme, with the first of its analyses."""
    seen = set()
    for form in parse.lexeme:
        grammemes = form.tag.grammemes
        if form.word in seen or len(form.word) > LONGEST or grammemes & NOT_WORDS:
            continue
        if grammemes & MARGINAL and frequency.zipf(form.word, "ru") < 1.5:
            continue
        seen.add(form.word)
        values = {
            label: next((value for grammeme, value in names.items() if grammeme in grammemes), None)
            for label, names in GRAMMEMES.items()
        }
        if "Fixd" in grammemes:
            values["case"] = values["number"] = None
        yield Row(form.word, parse.normal_form, features(pos=PARTS[form.tag.POS], **values))
