"""Reads the dictionaries that RosaeNLG publishes on npm, for Italian and German."""

import json
from typing import Any

from . import packages

Dictionary = dict[str, dict[str, Any]]


def read(language: str, kind: str) -> Dictionary:
    path = packages.npm(f"{language}-{kind}-dict", "3.4.0") / "dist" / f"{kind}.json"
    dictionary: Dictionary = json.loads(path.read_text(encoding="utf-8"))
    return dictionary
