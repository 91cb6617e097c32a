"""Fits the weights that turn flips into facts, and cross-validates them between a log's English games.

Usage: fit_weights.py GAMES.jsonl. Needs the `zstd` command.
"""

import argparse
import json
import math
import random
import re
import subprocess
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

LEXICON = Path(__file__).resolve().parent.parent / "lexicons" / "en.tsv.zst"
# Log-odds, as shipped. The prior counts towards No, once for each fact. Weak evidence is set below its fit,
# which sees only questions that were asked twice, and those are the clearer ones. The two sides of a
# dispute cancel, so no fit can weigh them: they serve to measure trust.
WEIGHTS = {"flipped": 2.4, "reply": 2.2, "kept": 2.0, "own card": 1.4, "flipped, invalid": 1.4}
WEIGHTS |= {"kept, one flip": 1.0, "kept, secret": 1.0, "disputed": 1.0, "kept, invalid": 0.6}
WEIGHTS |= {"still covered": 0.5, "prior": 0.2}
CONFIDENT, LIKELY = 0.945, 0.75  # One player alone stays just short of the first.
NEWCOMER, NEWCOMER_VOTES, CHANCE, MOST_TRUST = 0.85, 6, 0.6, 1.1
PLAIN = {"H": 3, "M": 2, "L": 0.5, "I": 1, "": 0}  # The baseline: a vote by Table 2's weights alone.
JUDGES, JUDGE_ERROR, FOLDS = {"flipped", "reply", "kept"}, 0.05, 10

ARTICLES = {"a", "an", "the", "some"}
LEADING = {"AtLocation": {"in", "at", "inside", "within"}, "UsedFor": {"to", "for"}, "CapableOf": {"to"}}
GRAMMAR = "syllables?|vowels?|consonants?|spelled|spelt|spelling|rhymes?|rhyming|alphabet|alphabetical(ly)?"
GRAMMAR += "|plural|singular|noun|verb|adjective|word|initial"
LETTER = "letters?|ltr|characters?|name"
COUNT = r"\d.*|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|first|second|third|fourth"
COUNT += "|fifth|last|double|many|few|more|less|fewer|even|odd|long|short|same|number"
EDGE = "starts?|starting|begins?|beginning|ends?|ending|first|last|contains?|containing|double"
SIDE = "left|right|top|bottom|upper|lower|middle|center|centre|leftmost|rightmost"
LINE = "row|column|card|position"
FILLER = "half|side|corner|board|grid|screen|facing|in|on|at|of|to|the|a|an"

Fact = tuple[str, str, str]  # Relation, merged target, card.
Voter = tuple[str, bool]  # A player, and whether as the replier: one can flip well and lie in replies.
Roots = dict[tuple[str, str], set[str]]


class Vote(NamedTuple):
    game: int
    players: list[str]
    voter: Voter
    kind: str
    sign: int
    label: str  # Table 2's weight; none for a reply.


Votes = dict[Fact, list[Vote]]
Scorer = Callable[[list[Vote]], float]


def read_roots() -> Roots:
    """Roots by part of speech and form. Past forms are left out, since `eaten` is not `eat`."""
    text = subprocess.run(["zstd", "-dc", LEXICON], check=True, capture_output=True).stdout.decode()
    roots: Roots = defaultdict(set)
    for form, root, pos in re.findall(r"^(.+?)\t(.+?)\tpos=(noun|verb)(?!;form=past)", text, re.MULTILINE):
        roots[pos, form].add(root)
    return roots


def is_about_the_board(relation: str, words: list[str]) -> bool:
    """Whether a question is about a card's spelling or position."""

    def count(*patterns: str) -> int:
        return sum(bool(re.fullmatch("|".join(patterns), word)) for word in words)

    lone = [i for i, word in enumerate(words) if len(word) == 1 and word.isalpha()]
    ends_lone = len(words) - 1 in lone
    names_letter = ends_lone or any(not re.fullmatch(FILLER, words[i]) for i in lone)
    a_thing = relation in ("IsA", "HasA") and sum(word not in ARTICLES for word in words) == 1
    placed = count(SIDE) or (count(LINE) and count(COUNT))
    return bool(
        count(GRAMMAR)
        or (count(LETTER) and count(COUNT))
        or (count(LETTER, EDGE) and names_letter)
        or (ends_lone and count(FILLER, r"\D") == len(words))
        or (placed and not a_thing and count(SIDE, LINE, COUNT, FILLER) == len(words))
    )


def merged(relation: str, words: list[str], roots: Roots) -> str:
    words = [word for word in words if word not in ARTICLES]
    if len(words) > 1 and words[0] in LEADING.get(relation, ()):
        words = words[1:]
    for i, word in enumerate(words):
        verbs = roots.get(("verb", word)) if i == 0 and relation in ("CapableOf", "UsedFor") else None
        found = verbs or roots.get(("noun", word))
        if found and word not in found and relation != "HasProperty":
            words[i] = min(found)
    return " ".join(words)


def flips(
    game: dict[str, Any], turn: dict[str, Any], before: set[str]
) -> Iterator[tuple[str, str, int, str]]:
    """The asker's evidence: card, kind (empty when it tells nothing), sign and Table 2's weight."""
    after, answer = set(turn["covered"]), 1 if turn["reply"] == "yes" else -1
    own, secret = game["secrets"][turn["asker"]], game["secrets"][1 - turn["asker"]]
    invalid, turned = secret in after, before ^ after
    for card in game["cards"]:
        sign, label = -answer if card in after else answer, "H" if card in before else "M"
        if card in before and card in after:
            kind, sign, label = "still covered", -1, "L"
        elif not turned:
            kind = ""
        elif card in turned:
            kind = "flipped" if not invalid else "disputed" if card == secret else "flipped, invalid"
        elif invalid or card == secret:
            kind = "kept, invalid" if invalid else "kept, secret"
        else:
            kind = "kept" if len(turned) > 1 else "kept, one flip"
        if card == own and kind in ("flipped", "kept"):  # It cannot be the secret, so it gets less care.
            kind = "own card"
        yield card, kind if len(after) < len(game["cards"]) else "", sign, "I" if invalid else label


def read_votes(games: list[dict[str, Any]], roots: Roots) -> Votes:
    votes: Votes = defaultdict(list)
    for number, game in enumerate(games):
        players, covered = game["players"], [set[str](), set[str]()]
        for turn in game["turns"]:
            asker, hinted = turn["asker"], set(turn.get("hinted", ()))
            before = covered[asker] | hinted
            after = covered[asker] = set(turn.get("covered", before))
            words = re.findall(r"[^\W_]+", turn.get("target", "").lower())
            if turn.get("reply") not in ("yes", "no") or turn.get("reported") or turn.get("timed_out"):
                continue
            if "covered" not in turn or not words or is_about_the_board(turn["relation"], words):
                continue
            topic = turn["relation"], merged(turn["relation"], words, roots)
            secret = game["secrets"][1 - asker]
            found = [(asker, *flip) for flip in flips(game, turn, before) if flip[0] not in hinted]
            disputed = secret in after - before and len(after) < len(game["cards"])
            answer = 1 if turn["reply"] == "yes" else -1
            found.append((1 - asker, secret, "disputed" if disputed else "reply", answer, ""))
            for seat, card, kind, sign, label in found:
                if seat != game.get("bot"):
                    vote = Vote(number, players, (players[seat], seat != asker), kind, sign, label)
                    votes[*topic, card].append(vote)
    return votes


def strongest(votes: Iterable[Vote]) -> list[Vote]:
    """Each player's one vote: the strongest, a reply before a flip, a No before a Yes."""
    ranked = sorted((v for v in votes if v.kind), key=lambda v: (WEIGHTS[v.kind], v.voter[1], -v.sign))
    return list({vote.voter[0]: vote for vote in ranked}.values())


def trusts(votes: Votes) -> dict[Voter, float]:
    """From 0 for a voter who agrees with the rest by chance, through 1 for a newcomer."""
    agreed, checked = Counter[Voter](), Counter[Voter]()
    for fact in votes.values():
        chosen = strongest(vote for vote in fact if vote.kind != "still covered")
        for vote in chosen:
            if others := sum(round(10 * WEIGHTS[v.kind]) * v.sign for v in chosen if v is not vote):
                checked[vote.voter] += 1
                agreed[vote.voter] += others * vote.sign > 0
    rates = {v: (agreed[v] + NEWCOMER * NEWCOMER_VOTES) / (n + NEWCOMER_VOTES) for v, n in checked.items()}
    return {v: min(max((rate - CHANCE) / (NEWCOMER - CHANCE), 0), MOST_TRUST) for v, rate in rates.items()}


def score(votes: list[Vote], weights: dict[str, float], trust: dict[Voter, float]) -> float:
    return sum(weights[v.kind] * v.sign * trust.get(v.voter, 1) for v in strongest(votes)) - weights["prior"]


def plain(votes: list[Vote]) -> float:
    return sum(PLAIN[vote.label] * vote.sign for vote in votes)


def trials(votes: Votes) -> Iterator[tuple[Vote, list[Vote], float]]:
    """A judging vote, the evidence of people outside its game, and its share of one fact."""
    for fact in votes.values():
        pairs = [(j, [v for v in fact if v.voter[0] not in j.players]) for j in fact if j.kind in JUDGES]
        pairs = [(judge, rest) for judge, rest in pairs if strongest(rest)]
        yield from ((judge, rest, 1 / len(pairs)) for judge, rest in pairs)


def fit(votes: Votes) -> dict[str, float]:
    """Ridge logistic regression on the votes of judges who are themselves sometimes wrong."""
    rows: dict[tuple[tuple[tuple[str, int], ...], bool], float] = defaultdict(float)
    for judge, rest, share in trials(votes):
        rows[(("prior", -1), *sorted((v.kind, v.sign) for v in strongest(rest))), judge.sign > 0] += share
    weights = dict.fromkeys(WEIGHTS, 0.0)
    for _ in range(100):
        slope, curve = {kind: -w / 2 for kind, w in weights.items()}, dict.fromkeys(WEIGHTS, 0.5)
        for (terms, yes), share in rows.items():
            true = (1 + math.tanh(sum(weights[kind] * sign for kind, sign in terms) / 2)) / 2
            said = JUDGE_ERROR + (1 - 2 * JUDGE_ERROR) * true
            change = (1 - 2 * JUDGE_ERROR) * true * (1 - true)
            for kind, sign in terms:
                slope[kind] += share * sign * (yes - said) * change / (said * (1 - said))
                curve[kind] += share * len(terms) * true * (1 - true)
        weights = {kind: w + slope[kind] / curve[kind] for kind, w in weights.items()}
    return weights


def cross_validate(votes: Votes, name: str, counts: list[int], method: Callable[[Votes], Scorer]) -> None:
    """Prints agreement with held-out games, at the thresholds that give `counts` facts on the whole log."""
    noise, agreed, judged = random.Random(0), [0.0] * len(counts), [0.0] * len(counts)
    for fold in range(FOLDS):
        scorer = method({key: [v for v in fact if v.game % FOLDS != fold] for key, fact in votes.items()})
        sizes = sorted((abs(scorer(fact)) + noise.random() / 1e6 for fact in votes.values()), reverse=True)
        for judge, rest, share in trials(votes):
            rest = [vote for vote in rest if vote.game % FOLDS != fold]
            if judge.game % FOLDS == fold and rest:
                total = scorer(rest)
                for i, count in enumerate(counts):
                    if count and abs(total) + noise.random() / 1e6 >= sizes[count - 1]:
                        judged[i] += share
                        agreed[i] += share * (total * judge.sign > 0)
    print(f"{name:24}", *(f"{a / (n or 1):.1%} of {n:4.0f}" for a, n in zip(agreed, judged, strict=True)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path)
    games = [json.loads(line) for line in parser.parse_args().games.read_bytes().splitlines() if line.strip()]
    votes = read_votes([game for game in games if game["language"] == "en"], read_roots())
    print(f"{'evidence':18} fitted shipped")
    for kind, weight in fit(votes).items():
        print(f"{kind:18} {weight:6.2f} {WEIGHTS[kind]:7.1f}")

    trust = trusts(votes)
    sizes = [abs(score(fact, WEIGHTS, trust)) for fact in votes.values() if strongest(fact)]
    counts = [sum(1 / (1 + math.exp(-size)) >= least for size in sizes) for least in (CONFIDENT, LIKELY)]
    print(f"\n{counts[0]} confident, {counts[1] - counts[0]} likely, {len(sizes) - counts[1]} weak")

    def scorer(weights: dict[str, float], trust: dict[Voter, float]) -> Scorer:
        return lambda fact: score(fact, weights, trust)

    print("\nAgreement with other players in held-out games: confident, then confident and likely")
    cross_validate(votes, "shipped", counts, lambda seen: scorer(WEIGHTS, trusts(seen)))
    cross_validate(votes, "refitted in each fold", counts, lambda seen: scorer(fit(seen), trusts(seen)))
    cross_validate(votes, "shipped, without trust", counts, lambda _: scorer(WEIGHTS, {}))
    cross_validate(votes, "plain weighted vote", counts, lambda _: plain)


if __name__ == "__main__":
    main()
