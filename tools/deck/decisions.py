"""Reads and checks decisions.toml."""

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path

NAME = re.compile(r"[A-Za-z][A-Za-z' -]{0,17}")
DEFINITION = re.compile(r"[^\t\r\n]{1,100}")


@dataclass(frozen=True)
class Card:
    name: str
    sense: str
    definition: str
    picture_terms: tuple[str, ...]

    def __post_init__(self) -> None:
        if not NAME.fullmatch(self.name):
            raise ValueError(f"{self.name}: a name has up to 18 letters, spaces, hyphens and apostrophes")
        if not DEFINITION.fullmatch(self.definition):
            raise ValueError(f"{self.name}: a definition is one line of up to 100 characters")


@dataclass(frozen=True)
class Decisions:
    cards: list[Card]
    apart: list[list[str]]


def read_decisions(path: Path) -> Decisions:
    document = tomllib.loads(path.read_text("utf-8"))
    cards = [
        Card(name, sense, definition, tuple(pictures.split()))
        for name, (sense, definition, pictures) in document["cards"].items()
    ]
    apart = document["exclusions"]["apart"]
    if unknown := {name for group in apart for name in group} - {card.name for card in cards}:
        raise ValueError(f"the exclusions name missing cards: {', '.join(sorted(unknown))}")
    return Decisions(cards, apart)
