"""Reads WordNet's nouns and their hierarchy."""

from dataclasses import dataclass

from deck.packages import Packages

HYPERNYM_POINTERS = ("@", "@i")


@dataclass(frozen=True)
class Synset:
    word: str
    hypernyms: tuple[int, ...]


class WordNet:
    def __init__(self, packages: Packages) -> None:
        data = packages.folder("wordnet-base") / "usr/share/wordnet/data.noun"
        index = packages.folder("wordnet-sense-index") / "usr/share/wordnet/index.sense"
        # The indented lines hold the licence.
        lines = [line for line in data.read_text("utf-8").splitlines() if not line.startswith(" ")]
        self._synsets = dict(map(_parse_synset, lines))
        senses = map(str.split, index.read_text("utf-8").splitlines())
        self._offsets = {key: int(offset) for key, offset, *_ in senses if "%1:" in key}

    def offset(self, sense: str) -> int:
        if sense not in self._offsets:
            raise ValueError(f"{sense} is not the key of a WordNet noun")
        return self._offsets[sense]

    def hypernym_words(self, offset: int) -> list[str]:
        return [self._synsets[parent].word for parent in self._synsets[offset].hypernyms]

    def lineage(self, offset: int) -> dict[int, int]:
        """The synset and all its ancestors, each with the fewest steps that reach it."""
        steps = {offset: 0}
        queue = [offset]
        for child in queue:
            for parent in self._synsets[child].hypernyms:
                if parent not in steps:
                    steps[parent] = steps[child] + 1
                    queue.append(parent)
        return steps

    def depth(self, offset: int) -> int:
        """How many synsets lie on the longest path from the root to this one."""
        return 1 + max(map(self.depth, self._synsets[offset].hypernyms), default=0)


def _parse_synset(line: str) -> tuple[int, Synset]:
    fields = line.partition(" | ")[0].split()
    pointers = fields[5 + 2 * int(fields[3], 16) :]
    hypernyms = tuple(
        int(target)
        for symbol, target in zip(pointers[::4], pointers[1::4], strict=True)
        if symbol in HYPERNYM_POINTERS
    )
    return int(fields[0]), Synset(fields[4].replace("_", " "), hypernyms)
