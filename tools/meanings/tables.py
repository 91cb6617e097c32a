"""Reads a built lexicon, and its table of meanings."""

import csv
import io
from pathlib import Path

import zstandard

LEXICONS = Path(__file__).resolve().parents[2] / "lexicons"
LANGUAGES = ["en", "fr", "es", "de", "it", "ru", "gl"]

Row = dict[str, str]


def lexicon(code: str) -> list[Row]:
    return _read(LEXICONS / f"{code}.tsv.zst")


def frequencies(code: str) -> dict[str, float]:
    return {row["form"]: float(row["frequency"]) for row in _read(LEXICONS / f"{code}.freq.zst")}


def meanings(code: str) -> list[Row]:
    return _read(LEXICONS / "meanings" / f"{code}.tsv")


def features(row: Row) -> dict[str, str]:
    return dict(pair.split("=") for pair in row["features"].split(";") if pair)


def _read(path: Path) -> list[Row]:
    """No rows for a file that is missing."""
    if not path.exists():
        return []
    data = path.read_bytes()
    text = (zstandard.ZstdDecompressor().decompress(data) if path.suffix == ".zst" else data).decode()
    return list(csv.DictReader(io.StringIO(text), delimiter="\t", quoting=csv.QUOTE_NONE, restval=""))
