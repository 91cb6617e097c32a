"""Builds decks/everyday/facts.tsv from the deck's cards, WordNet and tools/deck/properties.toml.

Needs apt-get with Debian 12's packages.
"""

import argparse
from pathlib import Path

from deck.facts import TRANSLATED, read_facts
from deck.packages import Packages
from deck.wordnet import WordNet

ROOT = Path(__file__).resolve().parent.parent
HEADER = ("relation", "en", *TRANSLATED, "source", "yes", "unsure")


def read_senses(path: Path) -> dict[str, str]:
    """Each card's sense key by its name, in the deck's order."""
    rows = (line.split("\t") for line in path.read_text("utf-8").splitlines()[1:])
    return {name: sense for name, sense, *_ in rows}


def build(deck: Path, properties: Path, packages: Packages) -> None:
    senses = read_senses(deck / "cards.tsv")
    facts = read_facts(properties, senses, WordNet(packages))

    def listed(cards: frozenset[str]) -> str:
        return "|".join(name for name in senses if name in cards)

    rows = [
        (fact.relation, fact.en, *fact.translations, fact.source, listed(fact.yes), listed(fact.unsure))
        for fact in facts
    ]
    table = "".join("\t".join(row) + "\n" for row in [HEADER, *rows])
    (deck / "facts.tsv").write_text(table, "utf-8", newline="\n")
    print(f"{len(facts)} questions about {len(senses)} cards in {deck / 'facts.tsv'}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    cache = Path.home() / ".cache/tilesleuth-data/deck"
    properties = ROOT / "tools/deck/properties.toml"
    parser.add_argument("--deck", type=Path, default=ROOT / "decks/everyday", metavar="DIR", help="the deck")
    parser.add_argument("--properties", type=Path, default=properties, metavar="FILE", help="the labels")
    parser.add_argument("--cache", type=Path, default=cache, metavar="DIR", help="where downloads are kept")
    arguments = parser.parse_args()
    try:
        build(arguments.deck, arguments.properties, Packages(arguments.cache))
    except (ValueError, FileNotFoundError) as error:
        parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()
