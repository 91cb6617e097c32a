"""Reads SCOWL, whose level for a word runs from 10 (everyday) to 95 (hardly attested)."""

from . import packages

SPELLINGS = ["english", "american", "british", "british_z", "variant_1", "variant_2", "british_variant_1"]


def levels(*kinds: str, up_to: int) -> dict[str, int]:
    """The lowest level of each entry in the lists of these kinds, such as `words` or `upper`."""
    folder = packages.debian("scowl", "2020.12.07-2") / "usr/share/dict/scowl"
    lists = sorted(
        (int(path.suffix[1:]), path)
        for spelling in SPELLINGS
        for kind in kinds
        for path in folder.glob(f"{spelling}-{kind}.*")
    )
    found: dict[str, int] = {}
    for level, path in lists:
        if level <= up_to:
            for word in path.read_text(encoding="utf-8").split():
                found.setdefault(word, level)
    return found
