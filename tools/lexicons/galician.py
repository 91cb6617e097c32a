"""Galician: the analyser of Apertium's Spanish-Galician pair."""

from os.path import commonprefix
from string import ascii_lowercase

from . import apertium, packages
from .model import Row, Source

# Each with a verb that is conjugated the same way.
MISSING_VERBS = {
    **dict.fromkeys(["anoxar", "ceibar", "choutar", "merendar", "ollar", "turrar", "ventar"], "falar"),
    **dict.fromkeys(["derreter", "lamber", "mexer", "xemer"], "bater"),
    "atinguir": "distinguir",
    "mastigar": "chegar",
    "mercar": "marcar",
    "muxir": "fuxir",
    "ouvear": "pasear",
}


def load() -> Source:
    folder = packages.debian("apertium-es-gl", "1.0.9-3") / "usr/share/apertium/apertium-es-gl"
    # Pronoun endings make millions of forms, and no frequencies tell which of them are used.
    entries = apertium.entries(folder / "gl-es.automorf.bin", clitics=False)
    rows = [row for entry in entries if (row := entry.row())]
    verbs = [row for row in rows if row.pos == "verb"]
    rows += [_like(row, verb) for verb, model in MISSING_VERBS.items() for row in verbs if row.root == model]
    return Source(
        rows=sorted(rows),
        alphabet=ascii_lowercase + "áéíóúüïñ",
        distinct="ñ",
    )


def _like(model: Row, verb: str) -> Row:
    shared = len(commonprefix([model.root[::-1], verb[::-1]]))
    return Row(verb[:-shared] + model.form.removeprefix(model.root[:-shared]), verb, model.features)
