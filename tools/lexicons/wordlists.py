"""Reads the project's own lists, words/CODE.toml. Each value is words between spaces.

two_letters    every two-letter word, since dictionaries are full of symbols of that length
not_words      names, abbreviations and fragments that a source or wordfreq takes for words
[offensive]    `roots` are blocked with all their forms; `forms` are blocked alone, whatever else they
               mean; `harmless` are forms of those roots that stay playable; `coarse` roots have a decent
               sense too, so they score, but get no frequency and are thus never suggested
[extra]        what the sources lack, by features: `word`, or `root:form,form`
"""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from .model import Row

FOLDER = Path(__file__).parent / "words"


@dataclass(frozen=True)
class WordLists:
    two_letters: frozenset[str]
    not_words: frozenset[str]
    offensive_roots: frozenset[str]
    offensive_forms: frozenset[str]
    harmless: frozenset[str]
    coarse: frozenset[str]
    extra: tuple[Row, ...]


@cache
def read(code: str) -> WordLists:
    lists = tomllib.loads((FOLDER / f"{code}.toml").read_text(encoding="utf-8"))
    offensive = lists["offensive"]
    return WordLists(
        two_letters=frozenset(lists["two_letters"].split()),
        not_words=frozenset(lists["not_words"].split()),
        offensive_roots=frozenset(offensive["roots"].split()),
        offensive_forms=frozenset(offensive["forms"].split()),
        harmless=frozenset(offensive["harmless"].split()),
        coarse=frozenset(offensive["coarse"].split()),
        extra=tuple(
            row
            for features, entries in lists["extra"].items()
            for entry in entries.split()
            for row in _rows(entry, features)
        ),
    )


def _rows(entry: str, features: str) -> list[Row]:
    root, _, forms = entry.partition(":")
    return [Row(form, root, features) for form in (forms or root).split(",")]
