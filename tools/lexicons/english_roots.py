"""Puts the words of a plain English list under their roots.

Dictionaries speak first. Spelling rules then take only the words that are left, which is what keeps
`news` from `new` and `seed` from `see`.
"""

import gzip
import re
from collections.abc import Iterable, Mapping

from . import packages
from .model import Row
from .wordnet import WordNet

BASE = {"noun": "pos=noun;number=sg", "verb": "pos=verb;form=base", "adj": "pos=adj", "adv": "pos=adv"}
PLURAL = "pos=noun;number=pl"
PAST, PARTICIPLE, ING, THIRD = (f"pos=verb;form={form}" for form in ("past", "pastpart", "ing", "third"))
DEGREES = {pos: [f"pos={pos};degree=comp", f"pos={pos};degree=sup"] for pos in ("adj", "adv")}
# The columns of lemminflect's table.
SLOTS = {"noun": [PLURAL], "verb": [PAST, PARTICIPLE, ING, THIRD], **DEGREES}
CLASSICAL_PLURALS = [("man", "men"), ("a", "ae"), ("sis", "ses"), ("ium", "ia"), ("eau", "eaux")]
SUFFIXES = {"ly": "adv", "ness": "noun", "ism": "noun", "ity": "noun", "tion": "noun", "ous": "adj"}


class Analyser:
    def __init__(self, levels: Mapping[str, int], known: Iterable[Row], wordnet: WordNet) -> None:
        self._levels = levels
        self._wordnet = wordnet
        self._rows: dict[str, list[Row]] = {}
        # Pairs of root and part of speech whose inflections are settled.
        self._settled: set[tuple[str, str]] = set()
        for row in known:
            self._rows.setdefault(row.form, []).append(row)
            self._settled.add((row.root, row.pos))

    def rows(self) -> list[Row]:
        self._read_lemminflect()
        self._read_wordnet()
        # Of two possible roots the commoner wins, then the one in -e: `axed` is of `axe`.
        words = sorted(self._levels, key=lambda word: (self._levels[word], not word.endswith("e"), word))
        for rule in (self._conjugate, self._compare, self._pluralise):
            for word in words:
                rule(word)
        for word in words:
            if word not in self._rows:
                pos = next((pos for suffix, pos in SUFFIXES.items() if word.endswith(suffix)), "")
                self._add(word, word, BASE.get(pos, ""))
        return [row for rows in self._rows.values() for row in rows if not self._is_outranked(row, rows)]

    def _is_outranked(self, row: Row, analyses: list[Row]) -> bool:
        """Whether the root is a rare spelling of another: `developed` is not of `develope`."""
        return (
            row.root != row.form
            and self._levels[row.root] >= 70
            and any(other.features == row.features and self._levels[other.root] <= 50 for other in analyses)
        )

    def _read_lemminflect(self) -> None:
        table = packages.wheel("lemminflect", "0.2.3") / "lemminflect/resources/infl_lu.csv.gz"
        for line in gzip.decompress(table.read_bytes()).decode().splitlines():
            root, pos, *cells = line.split(",")
            if root not in self._levels or pos not in SLOTS or (root, pos) in self._settled:
                continue
            if pos == "verb":
                cells = self._whole_verb(root, cells)
            self._add(root, root, BASE[pos])
            for features, cell in zip(SLOTS[pos], cells, strict=True):
                for form in cell.split("/"):
                    # The table gives every mass noun as its own plural.
                    if form in self._levels and (form != root or pos == "verb"):
                        self._add(form, root, features)
                        self._settled.add((root, pos))

    def _whole_verb(self, root: str, cells: list[str]) -> list[str]:
        """Mends the cells that are empty, or hold no word."""
        past, participle, ing, third = cells
        if not any(form in self._levels for form in participle.split("/")):
            participle = past
        if past and not any(form in self._levels for form in third.split("/")):
            third = "/".join(_with_s(root))
        return [past, participle, ing, third]

    def _read_wordnet(self) -> None:
        for pos in ("noun", "verb", "adj"):
            for form, root in self._wordnet.irregular(pos):
                if form in self._levels and root in self._levels and not self._is_inflection(form):
                    self._add(form, root, _irregular_features(form, pos))
        for word, pos in self._wordnet.senses:
            # WordNet also lists plurals that have a sense of their own.
            if word in self._levels and not any(row.pos == pos for row in self._rows.get(word, [])):
                self._add(word, word, BASE[pos])

    def _conjugate(self, root: str) -> None:
        if (root, "verb") in self._settled or len(root) < 3:
            return
        is_verb = (root, "verb") in self._wordnet.senses
        past, ing = (self._free(_suffixed(root, ending), root, "verb") for ending in ("ed", "ing"))
        may_be_plural = root.endswith("s") and root[:-1] in self._levels and not root.endswith("ss")
        if is_verb or (past and ing and not may_be_plural and not self._is_inflection(root)):
            self._add(root, root, BASE["verb"])
            third = self._free(_with_s(root), root, "verb")
            for features, forms in ((PAST, past), (PARTICIPLE, past), (ING, ing), (THIRD, third)):
                for form in forms:
                    self._add(form, root, features)

    def _compare(self, root: str) -> None:
        if (root, "adj") in self._settled or len(root) < 3:
            return
        degrees = [self._free(_suffixed(root, ending), root, "adj") for ending in ("er", "est")]
        # With a verb, these are more often an agent and an archaic form: `walker`, `walkest`.
        is_verb = any(row.pos == "verb" for row in self._rows.get(root, []))
        if all(degrees) and (not is_verb or (root, "adj") in self._wordnet.senses):
            self._add(root, root, BASE["adj"])
            for features, forms in zip(DEGREES["adj"], degrees, strict=True):
                for form in forms:
                    self._add(form, root, features)

    def _pluralise(self, root: str) -> None:
        analyses = self._rows.get(root, [])
        is_noun = Row(root, root, BASE["noun"]) in analyses
        if (root.endswith("s") and self._is_inflection(root)) or (len(root) < 3 and not is_noun):
            return
        classical = [root.removesuffix(one) + many for one, many in CLASSICAL_PLURALS if root.endswith(one)]
        for form in _with_s(root) + (classical if len(root) > 3 else []):
            rivals = self._rows.get(form, [])
            # A plural with a sense of its own is still the plural of a noun in use: `bars`.
            owners = {root, form} if self._wordnet.uses[root, "noun"] >= 5 else {root}
            if form in self._levels and (not rivals or is_noun and all(row.root in owners for row in rivals)):
                self._add(root, root, BASE["noun"])
                self._add(form, root, PLURAL)

    def _free(self, forms: list[str], root: str, pos: str) -> list[str]:
        """Those of the forms that are words, and that nothing has a better claim to."""
        is_attested = (root, pos) in self._wordnet.senses

        def is_rival(row: Row) -> bool:
            if row.root != row.form:
                return row.root != root and (row.pos == pos or not is_attested)
            # An everyday word is not the inflection of a root that no dictionary has.
            return not is_attested and self._levels[row.form] <= 35

        return [f for f in forms if f in self._levels and not any(map(is_rival, self._rows.get(f, [])))]

    def _is_inflection(self, word: str) -> bool:
        return any(row.root != word for row in self._rows.get(word, []))

    def _add(self, form: str, root: str, features: str) -> None:
        self._rows.setdefault(form, []).append(Row(form, root, features))


def _irregular_features(form: str, pos: str) -> str:
    if pos == "noun":
        return PLURAL
    if pos == "adj":
        return DEGREES["adj"][form.endswith("st")]
    endings = {"ing": ING, "s": THIRD, "n": PARTICIPLE, "ne": PARTICIPLE}
    return next((features for ending, features in endings.items() if form.endswith(ending)), PAST)


def _with_s(root: str) -> list[str]:
    if re.search(r"(s|x|z|sh)$", root):
        return [root + "es", root + root[-1] + "es"]
    if re.search(r"[^aeiou]y$", root):
        return [root[:-1] + "ies", root + "s"]
    return [root + "s", root + "es"] if root.endswith(("o", "i", "ch")) else [root + "s"]


def _suffixed(root: str, ending: str) -> list[str]:
    """The possible spellings of a root with an ending that starts with a vowel."""
    if root.endswith("e"):
        if ending != "ing":
            return [root[:-1] + ending]
        return [root + ending, root[:-2] + "ying" if root.endswith("ie") else root[:-1] + ending]
    if re.search(r"[^aeiou]y$", root) and ending != "ing":
        return [root[:-1] + "i" + ending]
    doubled = root + ("k" if root.endswith("c") else root[-1]) + ending
    if re.fullmatch(r"[^aeiou]*[aeiou][^aeiouwxyh]", root):
        return [doubled]
    return [root + ending, doubled] if re.search(r"[aeiou][^aeiou]$", root) else [root + ending]
