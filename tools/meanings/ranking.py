"""Ranks roots by how often their forms are used."""

from collections import defaultdict

from . import tables

ROUNDS = 5


def roots(code: str) -> list[tuple[str, str]]:
    """Each root and part of speech, the commonest first. Roots share an ambiguous form by their weights."""
    zipf = tables.frequencies(code)
    owners: dict[str, set[tuple[str, str]]] = defaultdict(set)
    for row in tables.lexicon(code):
        if row["form"] in zipf:
            owners[row["form"]].add((row["root"], tables.features(row).get("pos", "")))
    weights: dict[tuple[str, str], float] = defaultdict(lambda: 1.0)
    for _ in range(ROUNDS):
        shares: dict[tuple[str, str], float] = defaultdict(float)
        for form, candidates in owners.items():
            total = sum(weights[root] for root in candidates)
            for root in candidates:
                shares[root] += 10 ** zipf[form] * weights[root] / total
        weights = shares
    return sorted(weights, key=lambda root: (-weights[root], root))
