"""What is wrong with a table of meanings, and what deserves a second look."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator

from . import tables

INTERFACES = ["en", "fr", "es"]
LEVELS = ["A1", "A2", "B1", "B2"]
LONGEST = 70


def faults(code: str) -> Iterator[str]:
    genders: dict[tuple[str, str], set[str]] = defaultdict(set)
    for row in tables.lexicon(code):
        features = tables.features(row)
        genders[row["root"], features.get("pos", "")].add(features.get("gender", ""))
    seen, level = set(), LEVELS[0]
    for row in tables.meanings(code):
        root, pos = key = row["root"], row["pos"]
        if key in seen:
            yield f"{root} ({pos}) comes twice"
        seen.add(key)
        for spelling in [root, *row["spellings"].split()]:
            if (spelling, pos) not in genders:
                yield f"{spelling} is no {pos} in the lexicon"
        if row["level"] not in LEVELS or row["level"] < level:
            yield f"{root} has a level that is unknown or out of order"
        level = row["level"]
        if bool(row["gender"]) != (pos == "noun" and code != "en"):
            yield f"{root} lacks a gender, or should have none"
        known = genders.get(key, set()) - {""}
        if known and row["gender"] not in ("", "pl") and not known & set(row["gender"].split()):
            yield f"{root} has another gender in the lexicon"
        for language in INTERFACES:
            if language != code or code == "en":
                yield from _faults_of_meaning(root, row[f"meaning:{language}"], language)


def _faults_of_meaning(root: str, meaning: str, language: str) -> Iterator[str]:
    words, answer = re.findall(r"\w+", _fold(meaning)), _fold(root)
    others = [word for word in words if not (answer in word if len(answer) > 3 else answer == word)]
    if not meaning or len(meaning) > LONGEST:
        yield f"{root}: its meaning in {language} is empty, or over {LONGEST} characters"
    elif len(others) < len(words) and all(len(word) < 3 for word in others):
        yield f"{root}: “{meaning}” leaves no clue once the answer is hidden"


def doubts(code: str) -> Iterator[str]:
    """Words whose first translation has a row of its own that does not lead back to them."""
    for language in INTERFACES:
        if language == code or code not in INTERFACES:
            continue
        back: dict[tuple[str, str], str] = {
            (row["root"], row["pos"]): row[f"meaning:{code}"] for row in tables.meanings(language)
        }
        for row in tables.meanings(code):
            first = re.split(r"[,(]", row[f"meaning:{language}"])[0].strip().removeprefix("to ")
            if (returned := back.get((first, row["pos"]))) and row["root"] not in returned:
                yield f"{row['root']} gives {first} in {language}, which gives {returned}"


def disagreements(code: str) -> Iterator[str]:
    """Words of other languages whose English and French translations are not each other's."""
    english = {(row["root"], row["pos"]): row["meaning:fr"] for row in tables.meanings("en")}
    for row in tables.meanings(code) if code not in INTERFACES else []:
        first = re.split(r"[,(]", row["meaning:en"])[0].strip().removeprefix("to ")
        french = english.get((first, row["pos"]))
        if french and not set(re.findall(r"\w+", french)) & set(re.findall(r"\w+", row["meaning:fr"])):
            yield f"{row['root']} gives {first} and {row['meaning:fr']}, but {first} gives {french}"


def _fold(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", text.casefold()) if not unicodedata.combining(c))
