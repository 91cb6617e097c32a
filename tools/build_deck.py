"""Builds decks/everyday from pinned packages and tools/deck/decisions.toml.

Needs npm, apt-get with Debian 12's packages, and `pip install -r tools/deck/requirements.txt`.
"""

import argparse
from collections.abc import Iterable
from pathlib import Path

from deck.artwork import Artwork, slug
from deck.decisions import Card, read_decisions
from deck.exclusions import exclusions
from deck.licences import write_licences
from deck.packages import Packages
from deck.pictures import encode, write_zip
from deck.relatedness import related
from deck.sheets import write_sheets
from deck.wordnet import WordNet

ROOT = Path(__file__).resolve().parent.parent
HEADER = ("name", "sense", "definition", "pictures", "related", "excludes")


def draw(card: Card, artwork: Artwork) -> dict[str, bytes]:
    """The card's pictures, by their names in the zip."""
    originals = artwork.originals(card)
    return {f"{source}/{slug(card.name)}.webp": encode(image) for source, image in originals.items()}


def spaced(numbers: Iterable[int]) -> str:
    return " ".join(map(str, numbers))


def build(out: Path, packages: Packages, sheets: Path | None) -> None:
    decisions = read_decisions(ROOT / "tools/deck/decisions.toml")
    cards = decisions.cards
    wordnet = WordNet(packages)
    excluded = exclusions(decisions, wordnet)
    neighbours = related(cards, wordnet, packages)
    artwork = Artwork(packages)
    pictures = [draw(card, artwork) for card in cards]

    rows = [
        (card.name, card.sense, card.definition, "|".join(entries), spaced(near), spaced(apart))
        for card, entries, near, apart in zip(cards, pictures, neighbours, excluded, strict=True)
    ]
    out.mkdir(parents=True, exist_ok=True)
    table = "".join("\t".join(row) + "\n" for row in [HEADER, *rows])
    (out / "cards.tsv").write_text(table, "utf-8", newline="\n")
    write_zip(out / "pictures.zip", {name: data for entries in pictures for name, data in entries.items()})
    write_licences(out / "licences", packages)
    if sheets:
        write_sheets(sheets, cards, pictures)
    print(f"{len(cards)} cards and {sum(map(len, pictures))} pictures in {out}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    cache = Path.home() / ".cache/tilesleuth-data/deck"
    parser.add_argument("--out", type=Path, default=ROOT / "decks/everyday", metavar="DIR", help="the deck")
    parser.add_argument("--cache", type=Path, default=cache, metavar="DIR", help="where downloads are kept")
    parser.add_argument("--sheets", type=Path, metavar="DIR", help="also draw contact sheets here")
    arguments = parser.parse_args()
    try:
        build(arguments.out, Packages(arguments.cache), arguments.sheets)
    except ValueError as error:
        parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()
