"""Check the tables in lexicons/meanings/ against the built lexicons.

pip install zstandard
python tools/check_meanings.py [CODE...]
"""

import argparse
from collections import Counter

from meanings import checks, ranking, tables


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("codes", nargs="*", metavar="CODE", default=tables.LANGUAGES)
    parser.add_argument("--doubts", action="store_true", help="list translations that do not agree both ways")
    parser.add_argument(
        "--missing", type=int, default=0, metavar="N", help="list the commonest roots not in it"
    )
    arguments = parser.parse_args()
    faults = []
    for code in arguments.codes:
        rows = tables.meanings(code)
        levels = Counter(row["level"] for row in rows)
        print(f"{code}: {len({row['root'] for row in rows}):,} roots; rows by level: {dict(levels)}")
        if arguments.missing:
            known = {(row["root"], row["pos"]) for row in rows}
            missing = [f"{root}/{pos}" for root, pos in ranking.roots(code) if (root, pos) not in known]
            print(*missing[: arguments.missing])
        if arguments.doubts:
            print(*checks.doubts(code), *checks.disagreements(code), sep="\n")
        faults += [f"{code}: {fault}" for fault in checks.faults(code)]
    if faults:
        raise SystemExit("\n".join(faults))


if __name__ == "__main__":
    main()
