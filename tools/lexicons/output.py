"""Writes the built files."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import zstandard

REPOSITORY = Path(__file__).resolve().parents[2]
LEXICONS = REPOSITORY / "lexicons"
COMMONEST = REPOSITORY / "tests" / "data" / "commonest"


def table(path: Path, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    text = "".join("\t".join(cells) + "\n" for cells in (header, *rows))
    path.write_bytes(zstandard.ZstdCompressor(level=19, write_checksum=True).compress(text.encode()))


def word_list(path: Path, comments: Sequence[str], words: Iterable[str]) -> None:
    lines = [*(f"# {comment}" for comment in comments), *words]
    path.write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")
