"""Judges the lexicons that Hunspell dictionaries become, by Hunspell itself.

    python tools/check_hunspell.py TILESLEUTH en_US pl_PL ...

It needs Debian's `hunspell` with those dictionaries, and `wordfreq`.
"""

import argparse
import os
import random
import subprocess
import tempfile
import time
import zipfile
from pathlib import Path

import wordfreq

DICTIONARIES = Path("/usr/share/hunspell")
SAMPLE = 20_000
FREQUENT = 10_000
# wordfreq files Croatian under Serbo-Croatian.
WORDFREQ_CODES = {"hr": "sh"}


def accepted(dictionary: str, words: list[str]) -> set[str]:
    """Those of some words that Hunspell takes as they are."""
    command = ["hunspell", "-i", "utf-8", "-d", dictionary, "-G"]
    environment = os.environ | {"LC_ALL": "C.UTF-8"}
    checked = subprocess.run(
        command, input="\n".join(words), text=True, capture_output=True, check=True, env=environment
    )
    return set(checked.stdout.split()) & set(words)


def forms(binary: Path, dictionary: str) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"{dictionary}.zip")
        with zipfile.ZipFile(path, "w") as pair:
            for ending in ("aff", "dic"):
                pair.write(DICTIONARIES / f"{dictionary}.{ending}", f"{dictionary}.{ending}")
        table = subprocess.run(
            [binary, "lexicon", "export", path], text=True, stdout=subprocess.PIPE, check=True
        ).stdout
    return [line.split("\t")[0] for line in table.splitlines()[1:]]


def judge(binary: Path, dictionary: str) -> str:
    start = time.monotonic()
    made = forms(binary, dictionary)
    seconds = time.monotonic() - start
    # Hunspell's command splits text at hyphens and apostrophes, so only words of letters can be put to it.
    words = sorted({form for form in made if form.isalpha()})
    sample = random.Random(1).sample(words, min(SAMPLE, len(words)))
    sound = len(accepted(dictionary, sample)) / len(sample)

    language = dictionary.split("_")[0]
    common = [
        word
        for word in wordfreq.top_n_list(WORDFREQ_CODES.get(language, language), FREQUENT)
        if word.isalpha()
    ]
    # wordfreq has no capitals, which German's nouns need.
    capitalised = [word.capitalize() for word in common] if language == "de" else []
    wanted = {word.casefold() for word in accepted(dictionary, common + capitalised)}
    present = len(wanted & {form.casefold() for form in made}) / len(wanted)
    return f"{dictionary}\t{len(made)}\t{sound:.1%}\t{present:.1%}\t{seconds:.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path)
    parser.add_argument("dictionaries", nargs="+")
    arguments = parser.parse_args()
    print("dictionary\trows\taccepted\tpresent\tseconds")
    for dictionary in arguments.dictionaries:
        print(judge(arguments.binary, dictionary), flush=True)


if __name__ == "__main__":
    main()
