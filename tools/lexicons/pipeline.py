"""The steps that every language shares: clean, block, check, write."""

import re
from collections.abc import Sequence

import wordfreq

from . import blocking, commonest, output, wordlists
from .model import LONGEST, Row, Source


def build(code: str, source: Source) -> None:
    rows, blocked = select(code, source)
    check_features(code, rows)
    check_commonest(code, source, rows, blocked)
    write(code, source, rows, blocked)
    forms, roots = {row.form for row in rows}, {row.root for row in rows}
    print(f"{code}: {len(rows):,} rows, {len(forms):,} forms, {len(roots):,} roots, {len(blocked):,} blocked")


def select(code: str, source: Source) -> tuple[list[Row], frozenset[str]]:
    """The lexicon's rows in order, and the blocked forms."""
    lists = wordlists.read(code)
    letter = f"[{source.alphabet}]"
    initial = f"[{source.alphabet}{source.alphabet.upper()}]" if source.capital_nouns else letter
    shape = re.compile(f"{initial}{letter}*")

    def is_word(row: Row) -> bool:
        return (
            bool(shape.fullmatch(row.form) and shape.fullmatch(row.root))
            and (2 < len(row.form) <= LONGEST or row.form in lists.two_letters)
            and row.form.lower() not in lists.not_words
            and row.root.lower() not in lists.not_words
        )

    words = list(filter(is_word, dict.fromkeys([*lists.extra, *source.rows])))
    rows, blocked = blocking.split(words, source, lists)
    return sorted(rows, key=lambda row: row.form.lower()), blocked


def check_features(code: str, rows: Sequence[Row]) -> None:
    spec = (output.LEXICONS / f"{code}.spec").read_text(encoding="utf-8")
    worded = set(re.findall(r"^FEATURE: (\S+) =>", spec, re.MULTILINE))
    used = {pair for features in {row.features for row in rows} if features for pair in features.split(";")}
    if used != worded:
        raise SystemExit(f"{code}.spec: FEATURE lines missing or unused: {' '.join(sorted(used ^ worded))}")


def check_commonest(code: str, source: Source, rows: Sequence[Row], blocked: frozenset[str]) -> None:
    path = output.COMMONEST / f"{code}.txt"
    if code in wordfreq.available_languages():
        credit = "By wordfreq 3.1.1 (Robyn Speer, CC BY-SA 4.0), without names and abbreviations."
        output.word_list(path, [credit], commonest.words(code, blocked))
    playable = {source.fold(row.form) for row in rows}
    words = [line for line in path.read_text(encoding="utf-8").splitlines() if not line.startswith("#")]
    if missing := [word for word in words if source.fold(word) not in playable]:
        raise SystemExit(f"{code}: common words are missing: {' '.join(missing)}")


def write(code: str, source: Source, rows: Sequence[Row], blocked: frozenset[str]) -> None:
    path = output.LEXICONS / f"{code}.tsv.zst"
    if define := source.define:
        output.table(path, [*Row._fields, "definition"], ((*row, define(row, blocked)) for row in rows))
    else:
        output.table(path, Row._fields, rows)
    if source.frequencies:
        coarse = {row.form for row in rows if row.root.lower() in wordlists.read(code).coarse}
        counted = sorted(source.frequencies(rows).items())
        cells = ((form, f"{zipf:.2f}") for form, zipf in counted if form not in coarse)
        output.table(output.LEXICONS / f"{code}.freq.zst", ["form", "frequency"], cells)
    comments = [
        "Slurs and obscenities, which never score and are never shown. Sources: ../CREDITS.md.",
        f"Built from tools/lexicons/words/{code}.toml: edit that file, not this one.",
    ]
    output.word_list(output.LEXICONS / "blocked" / f"{code}.txt", comments, sorted(blocked))
