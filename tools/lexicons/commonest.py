"""Lists a language's commonest words without looking at its lexicon, to test the lexicon with."""

import wordfreq

from . import wordlists

COUNT = 200


def words(code: str, blocked: frozenset[str], count: int = COUNT) -> list[str]:
    left_out = {word.casefold() for word in wordlists.read(code).not_words | blocked}
    ranked = wordfreq.top_n_list(code, 2 * count)
    return [word for word in ranked if len(word) > 1 and word.isalpha() and word not in left_out][:count]
