"""Spanish: the analyser of Apertium's Spanish-Catalan pair."""

from functools import partial
from string import ascii_lowercase

from . import apertium, frequency, packages
from .model import Source

# A verb takes hundreds of pronoun endings; only the likes of `hacerlo` are worth a row.
RAREST_WITH_CLITIC = 2.5


def load() -> Source:
    folder = packages.debian("apertium-spa-cat", "2.2.0-3") / "usr/share/apertium/apertium-spa-cat"
    rows, names = [], set()
    for entry in apertium.entries(folder / "spa-cat.automorf.bin", clitics=True):
        if entry.tags[0] == "np":
            names.add(entry.form.lower())
        elif entry.is_joined and frequency.zipf(entry.form, "es") < RAREST_WITH_CLITIC:
            continue
        elif row := entry.row():
            rows.append(row)
    return Source(
        rows=frequency.likeliest_first(sorted(rows), "es"),
        alphabet=ascii_lowercase + "áéíóúüñ",
        distinct="ñ",
        frequencies=partial(frequency.of_language, code="es", names=names),
    )
