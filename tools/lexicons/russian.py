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
NOT_WORDS = {"Abbr", "Init", "Erro", "Dist", "Hypo"}
# Forms that every root has in theory, and that are most of the dictionary: kept where they are seen.
MARGINAL = {"PRTF", "PRTS", "Supr", "Cmp2", "V-ej", "V-ey", "V-oy", "V-sh", "V-be", "V-bi", "Infr", "Arch"}
# `рукою`, `моею`, `желаньем`, `в движеньи`, `счастием`, `языцех`, `огнь`.
OLD = {"V-oy", "V-ey", "V-be", "V-bi", "V-ie", "Arch", "Litr"}
# The source starts these paradigms with a form that no dictionary lists them under.
HEADWORDS = {"деньга": "деньги", "берёста": "береста", "вахтер": "вахтёр", "комбайнер": "комбайнёр"}
# The source marks these mistakes as informal, just as it does `дверьми` and `движется`.
UNEDUCATED = """
адресы ботинков братий буков весы делов держут ехай како кина кине кином кину ложит ложите ложишь ложу ничё
плечей прийдя прийдётся пшла пшли пшёл скольки сёдня трожь хочем хочете хочут хошь чо ща щас
"""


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
        # `печенье` is a word of its own before it is an old form of `печение`.
        rows=sorted(frequency.likeliest_first(rows, "ru"), key=lambda row: row.features.endswith("use=old")),
        alphabet=ALPHABET,
        distinct="й",
        frequencies=partial(frequency.of_language, code="ru", names=names),
    )


def _is_name(tag: Any) -> bool:
    # Adjectives of places are ordinary words: `московский`.
    return bool(tag.grammemes & NAMES) and not ("Geox" in tag.grammemes and tag.POS == "ADJF")


def _root(parse: Any) -> str:
    # `счастие` stands before `счастье`.
    first: str = next(form.word for form in parse.lexeme if "V-ie" not in form.tag.grammemes)
    return HEADWORDS.get(first, first)


def _is_old(form: Any) -> bool:
    if "V-sh" in form.tag.grammemes:
        return bool(form.word.endswith("вши"))
    return bool(form.tag.grammemes & OLD) and form.word != "ею"


def _is_marginal(form: Any) -> bool:
    # A reflexive verb has no other past gerund than `вернувшись`.
    return bool(form.tag.grammemes & MARGINAL) and not form.word.endswith("шись")


def _is_wrong(form: Any, root: Any) -> bool:
    """Whether it is a slang or uneducated form of a standard word."""
    marks = form.tag.grammemes - root.tag.grammemes
    return "Slng" in marks or ("Infr" in marks and form.word in UNEDUCATED.split())


def _rows(parse: Any) -> Iterator[Row]:
    """A row for each form of a lexeme, with the first of its standard analyses."""
    seen = set()
    root, lexeme = _root(parse), parse.lexeme
    for form in sorted(lexeme, key=lambda form: _is_old(form) or "Infr" in form.tag.grammemes):
        grammemes = form.tag.grammemes
        if form.word in seen or len(form.word) > LONGEST or grammemes & NOT_WORDS:
            continue
        if _is_wrong(form, lexeme[0]) or (_is_marginal(form) and frequency.zipf(form.word, "ru") < 1.5):
            continue
        seen.add(form.word)
        values = {
            label: next((value for grammeme, value in names.items() if grammeme in grammemes), None)
            for label, names in GRAMMEMES.items()
        }
        if "Fixd" in grammemes:
            values["case"] = values["number"] = None
        use = "old" if _is_old(form) else None
        yield Row(form.word, root, features(pos=PARTS[form.tag.POS], **values, use=use))
