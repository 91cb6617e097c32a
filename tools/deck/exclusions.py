"""Works out which cards must not share a board."""

from itertools import combinations

from deck.decisions import Decisions
from deck.wordnet import WordNet


def exclusions(decisions: Decisions, wordnet: WordNet) -> list[list[int]]:
    """For each card: its synonyms, ancestors and descendants, and the cards it is listed apart from."""
    rows = {card.name: row for row, card in enumerate(decisions.cards)}
    synsets = [wordnet.offset(card.sense) for card in decisions.cards]
    pairs = [(rows[a], rows[b]) for group in decisions.apart for a, b in combinations(group, 2)]
    for row, lineage in enumerate(map(wordnet.lineage, synsets)):
        pairs += [(row, other) for other, synset in enumerate(synsets) if synset in lineage]

    excluded: list[set[int]] = [set() for _ in synsets]
    for a, b in pairs:
        excluded[a].add(b)
        excluded[b].add(a)
    return [sorted(others - {row}) for row, others in enumerate(excluded)]
