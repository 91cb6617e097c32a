"""Reads and checks properties.toml."""

import re
import tomllib
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from deck.wordnet import WordNet

RELATIONS = ("IsA", "HasA", "HasProperty", "UsedFor", "CapableOf", "MadeOf", "PartOf", "AtLocation")
TRANSLATED = ("fr", "es", "de", "it", "ru")
REQUIRED_KEYS = {"relation", "en", *TRANSLATED}
OPTIONAL_KEYS = {"hypernym", "yes", "unsure"}
WORD = r"(?:[^\W_]|['-])+"
TRANSLATION = re.compile(rf"{WORD}(?: {WORD})*")
# What a player may type: two words, after any preposition and article.
TARGET = re.compile(rf"(?:(?:at|in|on|near|under) )?(?:(?:a|an|the) )?{WORD}(?: {WORD})?")


@dataclass(frozen=True)
class Fact:
    relation: str
    en: str
    translations: tuple[str, ...]  # In the order of TRANSLATED.
    source: str
    yes: frozenset[str]
    unsure: frozenset[str]

    def __post_init__(self) -> None:
        if self.relation not in RELATIONS:
            raise ValueError(f"{self.en}: {self.relation} is not a relation")
        if not TARGET.fullmatch(self.en):
            raise ValueError(f"{self.en}: a target has up to two words after its preposition and article")
        if not all(map(TRANSLATION.fullmatch, self.translations)):
            raise ValueError(f"{self.en}: a translation has only letters, digits, hyphens and apostrophes")
        if not self.yes:
            raise ValueError(f"{self.en}: no card is a Yes")


def read_facts(path: Path, senses: dict[str, str], wordnet: WordNet) -> list[Fact]:
    """The file's questions, answered for the cards whose names and sense keys are in `senses`."""
    document = tomllib.loads(path.read_text("utf-8"))
    lineages = {name: wordnet.lineage(wordnet.offset(sense)) for name, sense in senses.items()}
    known = {name: frozenset([name]) for name in senses}
    for group, terms in document["groups"].items():
        known[f"@{group}"] = _select(terms, known)

    facts = []
    for question in document["questions"]:
        if wrong := (question.keys() - OPTIONAL_KEYS) ^ REQUIRED_KEYS:
            raise ValueError(f"{question.get('en')}: missing or unknown keys: {', '.join(sorted(wrong))}")
        source, kinds = "model", frozenset[str]()
        if "hypernym" in question:
            hypernym = wordnet.offset(question["hypernym"])
            source, kinds = "wordnet", frozenset(name for name in senses if hypernym in lineages[name])
        unsure = _select(question.get("unsure", ""), known)
        yes = _select(question.get("yes", ""), known, kinds) - unsure
        translations = tuple(question[language] for language in TRANSLATED)
        facts.append(Fact(question["relation"], question["en"], translations, source, yes, unsure))

    for (relation, target), count in Counter((fact.relation, fact.en) for fact in facts).items():
        if count > 1:
            raise ValueError(f"{relation} {target} is asked {count} times")
    return facts


def _select(
    terms: str, known: dict[str, frozenset[str]], cards: frozenset[str] = frozenset()
) -> frozenset[str]:
    """`cards`, after each of the comma-separated terms has added or removed its own."""
    for term in filter(None, map(str.strip, terms.split(","))):
        name = term.removeprefix("-")
        if name not in known:
            raise ValueError(f"{name} is neither a card nor a group defined above")
        cards = cards | known[name] if name == term else cards - known[name]
    return cards
