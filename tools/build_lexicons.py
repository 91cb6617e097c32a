"""Build the lexicons in lexicons/ from pinned packages.

    pip install -r tools/lexicons/requirements.txt
    python tools/build_lexicons.py [CODE...]

It needs npm and Debian 12's apt-get; Spanish and Galician also need lt-print (lttoolbox-dev).
"""

import argparse

from lexicons.pipeline import build

from lexicons import english, french, galician, german, italian, russian, spanish

LANGUAGES = {
    "en": english.load,
    "fr": french.load,
    "it": italian.load,
    "es": spanish.load,
    "de": german.load,
    "ru": russian.load,
    "gl": galician.load,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("codes", nargs="*", metavar="CODE", help=f"{', '.join(LANGUAGES)} (default: all)")
    codes = parser.parse_args().codes or list(LANGUAGES)
    if unknown := [code for code in codes if code not in LANGUAGES]:
        parser.error(f"no such lexicon: {', '.join(unknown)}")
    for code in codes:
        build(code, LANGUAGES[code]())


if __name__ == "__main__":
    main()
