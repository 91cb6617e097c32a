"""Spanish: the analyser of Apertium's Spanish-Catalan pair."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import partial
from os.path import commonprefix
from string import ascii_lowercase

from . import apertium, frequency, packages, spanish_verbs
from .model import Row, Source

# A verb takes hundreds of pronoun endings; only the likes of `hacerlo` are worth a row.
RAREST_WITH_CLITIC = 2.5
# Reflexive verbs are taught by their infinitive, however seldom it is written.
RAREST_REFLEXIVE = 1.5

# Apertium also reads common misspellings. These are the ones that the root does not give away.
MISSPELT = re.compile(r"uíd[oa]s?$|^carácteres$")
# No word has two acute accents: a stem loses its own to a stressed ending (húmedo, humedísimo).
STEM_ACCENT = re.compile(r"[áéíóú](?=.*[áéíóú])")
# Roots that are right with either stress.
TWO_STRESSES = """
    adecuar afrodisíaco agriar celtíbero chófer evacuar icono licuar maníaco mitin monomaníaco médula
    periodo policíaco píxel repatriar solo video
"""

# Forms that belong under another root than Apertium's, by part of speech.
ROOTS = {
    "det": {"mi": "mi mis", "tu": "tu tus", "su": "su sus", "varios": "varios varias"},
    "pron": {"ella": "ella", "ellos": "ellos ellas"},
    "adj": {"grande": "gran", "bueno": "buen", "malo": "mal", "primero": "primer", "tercero": "tercer"},
    "noun": {
        "actriz": "actriz actrices",
        **{
            word: f"{word} {word}s"
            for word in ["concejo", "heroína", "impresora", "paloma", "princesa", "química", "reina"]
        },
    },
}
# Apertium has these everyday adjectives only as participles.
PARTICIPLES = """
    agotado asustado cansado casado conocido desconocido embarazado enamorado encantado enfadado
    equivocado mareado ocupado ordenado perdido preocupado prohibido rizado sentado
"""


def load() -> Source:
    folder = packages.debian("apertium-spa-cat", "2.2.0-3") / "usr/share/apertium/apertium-spa-cat"
    rows, names = [], set()
    for entry in apertium.entries(folder / "spa-cat.automorf.bin", clitics=True):
        if entry.tags[0] == "np":
            names.add(entry.form.lower())
        elif entry.is_joined and _is_rare(entry):
            continue
        elif (row := entry.row()) and not MISSPELT.search(row.form):
            # A few nouns, such as dignidad, are given the wrong plural.
            form = re.sub("dads$", "dades", row.form)
            form = STEM_ACCENT.sub(lambda vowel: vowel[0].translate(spanish_verbs.UNACCENTED), form)
            rows.append(_under_its_root(row._replace(form=form)))
    rows = [*_rightly_accented(spanish_verbs.mended(rows)), *_adjectives()]
    return Source(
        rows=frequency.likeliest_first(sorted(rows), "es"),
        alphabet=ascii_lowercase + "áéíóúüñ",
        distinct="ñ",
        frequencies=partial(frequency.of_language, code="es", names=names),
    )


def _is_rare(entry: apertium.Entry) -> bool:
    rarest = RAREST_REFLEXIVE if entry.form == entry.root + "se" else RAREST_WITH_CLITIC
    return frequency.zipf(entry.form, "es") < rarest


def _under_its_root(row: Row) -> Row:
    for root, forms in ROOTS.get(row.pos, {}).items():
        if row.form in forms.split():
            return row._replace(root=root)
    return row


def _rightly_accented(rows: Iterable[Row]) -> Iterator[Row]:
    """Of forms that differ by an accent: a verb's accented one (reúne), else the one like its root (día)."""
    twins = defaultdict(set)
    for row in rows:
        twins[row.form.translate(spanish_verbs.UNACCENTED), row.root, row.features].add(row)
    for (plain, root, _), group in twins.items():
        if len(group) == 1 or root in TWO_STRESSES.split():
            yield from group
        else:
            yield max(sorted(group), key=partial(_rightness, plain=plain))


def _rightness(row: Row, plain: str) -> int:
    return row.form != plain if row.pos == "verb" else len(commonprefix([row.form, row.root]))


def _adjectives() -> Iterator[Row]:
    for root in PARTICIPLES.split():
        for vowel, gender in ("o", "m"), ("a", "f"):
            yield Row(root[:-1] + vowel, root, f"pos=adj;gender={gender};number=sg")
            yield Row(root[:-1] + vowel + "s", root, f"pos=adj;gender={gender};number=pl")
