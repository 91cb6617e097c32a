"""Takes slurs and obscenities out of a lexicon, root and all."""

from collections.abc import Sequence

from .model import Row, Source
from .wordlists import WordLists


def split(rows: Sequence[Row], source: Source, lists: WordLists) -> tuple[list[Row], frozenset[str]]:
    """The rows that stay, and the blocked forms."""
    inflected = {row.form.lower() for row in rows if row.root.lower() in lists.offensive_roots}
    harmless = {source.fold(form) for form in lists.harmless}
    blocked = frozenset(
        form
        for form in inflected | lists.offensive_roots | lists.offensive_forms
        if source.fold(form) not in harmless
    )
    # Tiles cannot tell a blocked form from one that folds alike, and a root is shown with its forms.
    spelt = {source.fold(form) for form in blocked}
    kept = [
        row
        for row in rows
        if row.root.lower() not in lists.offensive_roots
        and row.root.lower() not in blocked
        and source.fold(row.form) not in spelt
    ]
    return kept, blocked
