"""Lists the words of an Apertium analyser, for Spanish and Galician."""

import re
import subprocess
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from .model import LONGEST, Row, features

PARTS = {
    "n": "noun",
    "adj": "adj",
    "adv": "adv",
    "preadv": "adv",
    "pr": "prep",
    "prn": "pron",
    "rel": "pron",
    "num": "num",
    "ij": "intj",
    **dict.fromkeys(["vblex", "vbser", "vbhaver", "vbmod"], "verb"),
    **dict.fromkeys(["det", "predet", "detnt"], "det"),
    **dict.fromkeys(["cnjcoo", "cnjsub", "cnjadv"], "conj"),
}
TAGS = {
    "tense": {
        "inf": "inf",
        "infps": "infpers",
        "ger": "ger",
        "pp": "part",
        "pri": "pres",
        "pii": "impf",
        "ifi": "past",
        "pmp": "plup",
        "fti": "fut",
        "cni": "cond",
        "prs": "subj",
        "pis": "subjimpf",
        "fts": "subjfut",
        "imp": "imp",
    },
    "degree": {"sup": "sup"},
    "person": {"p1": "1", "p2": "2", "p3": "3"},
    "gender": {"m": "m", "f": "f"},
    "number": {"sg": "sg", "pl": "pl"},
}
EMPTY = {"ε", "@0@"}

Arcs = dict[str, list[tuple[str, str, str]]]


class Entry(NamedTuple):
    form: str
    root: str
    tags: list[str]
    # Whether a further word is written onto it, as in `del` or `hacerlo`.
    is_joined: bool

    def row(self) -> Row | None:
        pos = PARTS.get(self.tags[0])
        # Galician's inflected gerund (`gerps`) is dialect, and generated for every verb.
        if not pos or "acr" in self.tags or "gerps" in self.tags:
            return None
        if self.is_joined and pos != "verb":
            return Row(self.form, self.form, features(pos="contr"))
        # Apertium files all personal pronouns under one invented root.
        root = self.form if self.root == "prpers" else self.root
        values = {
            label: next((names[tag] for tag in self.tags if tag in names), None)
            for label, names in TAGS.items()
        }
        return Row(self.form, root, features(pos=pos, **values, clitic="yes" if self.is_joined else None))


def entries(analyser: Path, *, clitics: bool) -> Iterator[Entry]:
    arcs, finals = _transducer(analyser)
    stack = [("0", "", "")]
    while stack:
        state, form, analysis = stack.pop()
        first, joined, _ = analysis.partition("+")
        if joined and not clitics and "<vb" in first:
            continue
        if state in finals and (tags := re.findall(r"<(\w+)>", first)):
            yield Entry(form, first.partition("<")[0], tags, bool(joined))
        for target, letter, output in arcs[state]:
            if len(form + letter) <= LONGEST:
                stack.append((target, form + letter, analysis + output))


def _transducer(analyser: Path) -> tuple[Arcs, set[str]]:
    """The arcs that read letters, and the final states."""
    dump = subprocess.run(["lt-print", "-H", analyser], check=True, capture_output=True, encoding="utf-8")
    # The smaller sections match numbers, punctuation and addresses.
    section = max(dump.stdout.split("\n--\n"), key=len)
    arcs: Arcs = defaultdict(list)
    finals = set()
    for line in section.splitlines():
        state, *cells = line.split("\t")
        if len(cells) < 3:
            finals.add(state)
            continue
        letter, output = ("" if symbol in EMPTY else symbol for symbol in cells[1:3])
        if not letter or letter.isalpha():
            arcs[state].append((cells[0], letter, output))
    return arcs, finals
