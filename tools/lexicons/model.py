"""What a language's module hands to the pipeline."""

import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

# A grid has sixteen cells.
LONGEST = 16


class Row(NamedTuple):
    form: str
    root: str
    features: str

    @property
    def pos(self) -> str:
        """The part of speech, which is always the first feature; empty when unknown."""
        return self.features.partition(";")[0].removeprefix("pos=")


@dataclass(frozen=True)
class Source:
    # The likeliest analysis of a form comes first, where the source can tell.
    rows: Sequence[Row]
    # Every lower-case letter that a form may have.
    alphabet: str
    # Letters whose accent counts in play, like the specification's KEEP.
    distinct: str = ""
    capital_nouns: bool = False
    # The Zipf frequency of each form that has one.
    frequencies: Callable[[Sequence[Row]], Mapping[str, float]] | None = None
    # A row's definition, free of the given words.
    define: Callable[[Row, frozenset[str]], str] | None = None

    def fold(self, form: str) -> str:
        """The word as tiles spell it."""
        form = form.casefold().replace("œ", "oe").replace("æ", "ae")
        if form.isascii():
            return form
        return "".join(c if c in self.distinct else unicodedata.normalize("NFD", c)[0] for c in form)


def features(**values: str | None) -> str:
    return ";".join(f"{label}={value}" for label, value in values.items() if value)
