"""Reads WordNet's common words: their parts of speech, irregular forms and definitions."""

import re
import textwrap
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from . import packages

PARTS = ["noun", "verb", "adj", "adv"]
LONGEST_DEFINITION = 100
# Chosen by how often the sense picked was of the same kind as the everyday deck's.
FIRST_WORD_WEIGHT = 4
# Usage labels whose senses are never shown.
UNFIT_USAGES = {"ethnic_slur", "obscenity", "disparagement", "derogation"}
UNFIT_GLOSS = re.compile(
    r"offensive (term|name|word|slang)|considered offensive|derogatory|disparaging (term|name)|\bslur\b"
    r"|obscene (term|word)|vulgar (slang|term)|pejorative|(street|slang) (name|term)|\bsexual(ly)?\b"
    r"|(have|had|having|suggest|oral|anal) sex|sex.appeal|masturbat|orgasm|oral stimul|ejaculat|foreplay"
    r"|\bpenis|\bgenital|erotic|prostitute|promiscu",
    re.IGNORECASE,
)


class Synset(NamedTuple):
    words: list[str]
    usages: list[str]
    gloss: str


class WordNet:
    def __init__(self) -> None:
        self._folder = packages.debian("wordnet-base", "1:3.0-37") / "usr/share/wordnet"
        self._synsets = {pos: dict(map(_synset, self._lines(f"data.{pos}"))) for pos in PARTS}
        # How often each word, and each of its senses by number, was met in WordNet's tagged corpus.
        self.uses: Counter[tuple[str, str]] = Counter()
        self._sense_uses: Counter[tuple[str, str, int]] = Counter()
        for key, number, count in map(str.split, self._lines("cntlist.rev")):
            word, _, sense = key.partition("%")
            pos = [*PARTS, "adj"][int(sense[0]) - 1]
            self.uses[word, pos] += int(count)
            self._sense_uses[word, pos, int(number)] += int(count)
        # By word and part of speech, likeliest sense first. `March` and `march` are kept apart.
        self.senses: dict[tuple[str, str], list[Synset]] = {}
        for pos in PARTS:
            for word, _, count, *rest in map(str.split, self._lines(f"index.{pos}")):
                synsets = [self._synsets[pos][offset] for offset in rest[-int(count) :]]
                for spelling in (word,) if pos == "verb" else (word, word.capitalize()):
                    if senses := self._likeliest_first(spelling, pos, synsets):
                        self.senses[spelling, pos] = senses

    def _likeliest_first(self, word: str, pos: str, synsets: list[Synset]) -> list[Synset]:
        """Where the corpus says little, a sense named after the word wins: `saw` is a tool, not a proverb."""
        weights = {
            number: (self._sense_uses[word.lower(), pos, number] + 1)
            * (FIRST_WORD_WEIGHT if synset.words[0] == word else 1)
            / number
            for number, synset in enumerate(synsets, 1)
            if word in synset.words
        }
        return [synsets[number - 1] for number in sorted(weights, key=lambda number: -weights[number])]

    def irregular(self, pos: str) -> Iterator[tuple[str, str]]:
        """Pairs of form and root."""
        for form, *roots in map(str.split, self._lines(f"{pos}.exc")):
            yield from ((form, root) for root in roots if root != form and (root, pos) in self.senses)

    def define(self, root: str, pos: str, blocked: frozenset[str]) -> str:
        """The likeliest sense that is fit for a classroom, or nothing."""
        for sense in self.senses.get((root, pos), []):
            labels = {word for usage in sense.usages for word in self._synsets["noun"][usage].words}
            words = re.findall(r"[a-z]+", sense.gloss.lower())
            if (
                not labels & UNFIT_USAGES
                and not UNFIT_GLOSS.search(sense.gloss)
                and blocked.isdisjoint(words)
            ):
                return _shorten(sense.gloss)
        return ""

    def _lines(self, name: str) -> list[str]:
        lines = (self._folder / name).read_text(encoding="utf-8").splitlines()
        return [line for line in lines if not line.startswith(" ")]


def _synset(line: str) -> tuple[str, Synset]:
    head, _, gloss = line.partition(" | ")
    offset, _, _, count, *rest = head.split()
    words = [word.partition("(")[0] for word in rest[: 2 * int(count, 16) : 2]]
    without_examples = re.split(r'[;:,] *"', gloss)[0]
    return offset, Synset(words, re.findall(r";u (\d{8}) n", head), without_examples)


def _shorten(gloss: str) -> str:
    text = re.split(r";(?![^(]*\))", gloss)[0].replace('"', "").replace("`", "'").strip()
    if len(text) > LONGEST_DEFINITION:
        text = re.sub(r" ?\([^()]*\)", "", text)
    return textwrap.shorten(text, LONGEST_DEFINITION, placeholder="…")
