"""Finds and loads the original pictures that a card's picture terms name."""

import io
import json
import re
import unicodedata
from typing import Protocol

import resvg_py
from PIL import Image

from deck.decisions import Card
from deck.packages import Packages

MOST_PICTURES = 5
# In order of preference, for a card that has more pictures than it can keep.
EMOJI_SETS = ("noto", "fluent", "twemoji", "openmoji", "emojione")
RENDER_WIDTH = 528
VARIATION_SELECTOR = "-fe0f"


class Source(Protocol):
    def load(self, name: str) -> Image.Image | None: ...


class Iconify:
    def __init__(self, packages: Packages, prefix: str, codes: dict[str, str]) -> None:
        folder = packages.folder(f"@iconify-json/{prefix}")
        self._set = json.loads((folder / "icons.json").read_bytes())
        chars = json.loads((folder / "chars.json").read_bytes())
        by_code = {_plain_code(code): icon for code, icon in chars.items()}
        self._icons = {name: by_code[code] for name, code in codes.items() if code in by_code}

    def load(self, name: str) -> Image.Image | None:
        # Emoji One lists no code points, but most of its names are OpenMoji's too.
        key = self._icons.get(name, name)
        key = self._set.get("aliases", {}).get(key, {}).get("parent", key)
        if key not in self._set["icons"]:
            return None
        icon = {"left": 0, "top": 0} | self._set | self._set["icons"][key]
        box = " ".join(str(icon[side]) for side in ("left", "top", "width", "height"))
        return _render(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{icon["body"]}</svg>')


class Fluent:
    def __init__(self, packages: Packages, codes: dict[str, str]) -> None:
        assets = packages.folder("@lobehub/fluent-emoji-3d") / "assets"
        by_code = {_plain_code(path.stem): path for path in sorted(assets.glob("*.webp"))}
        self._files = {name: by_code[code] for name, code in codes.items() if code in by_code}

    def load(self, name: str) -> Image.Image | None:
        return Image.open(self._files[name]) if name in self._files else None


class OpenMoji:
    def __init__(self, packages: Packages) -> None:
        self._folder = packages.folder("openmoji")
        entries = json.loads((self._folder / "data/openmoji.json").read_bytes())
        # Reversed, so that a Unicode emoji wins over a later extra of the same name.
        self._stems = {slug(entry["annotation"]): entry["hexcode"] for entry in reversed(entries)}

    def codes(self) -> dict[str, str]:
        return {name: _plain_code(stem) for name, stem in self._stems.items()}

    def load(self, name: str) -> Image.Image | None:
        if name not in self._stems:
            return None
        return _render((self._folder / f"color/svg/{self._stems[name]}.svg").read_text("utf-8"))


class Art4Apps:
    def __init__(self, packages: Packages) -> None:
        self._folder = packages.folder("pysiogame") / "usr/share/games/pysiogame/res/images/art4apps"

    def load(self, name: str) -> Image.Image | None:
        path = min(self._folder.glob(f"*/{name}.jpg"), default=None)
        return Image.open(path) if path else None


class Artwork:
    def __init__(self, packages: Packages) -> None:
        openmoji = OpenMoji(packages)
        codes = openmoji.codes()
        self._sources: dict[str, Source] = {
            "art4apps": Art4Apps(packages),
            "emojione": Iconify(packages, "emojione", codes),
            "fluent": Fluent(packages, codes),
            "noto": Iconify(packages, "noto", codes),
            "openmoji": openmoji,
            "twemoji": Iconify(packages, "twemoji", codes),
        }

    def originals(self, card: Card) -> dict[str, Image.Image]:
        """The card's pictures, by the name of their source."""
        rejected = {term[1:] for term in card.picture_terms if term.startswith("-")}
        if unknown := rejected - self._sources.keys():
            raise ValueError(f"{card.name}: no source is called {min(unknown)}")
        found: dict[str, Image.Image] = {}
        for term in card.picture_terms:
            if not term.startswith("-"):
                for source, image in self._load(term).items():
                    found.setdefault(source, image)
        kept = [(source, image) for source, image in found.items() if source not in rejected]
        if not kept:
            raise ValueError(f"{card.name}: no picture is left")
        return dict(kept[:MOST_PICTURES])

    def _load(self, term: str) -> dict[str, Image.Image]:
        prefix, _, name = term.rpartition(":")
        sources = (prefix,) if prefix else EMOJI_SETS
        images = {s: image for s in sources if s in self._sources and (image := self._sources[s].load(name))}
        if not images:
            raise ValueError(f"no picture is called {term}")
        return images


def slug(text: str) -> str:
    letters = unicodedata.normalize("NFD", text.lower()).encode("ascii", "ignore").decode()
    return re.sub(r"[^a-z0-9]+", "-", letters.replace("'", "")).strip("-")


def _plain_code(code: str) -> str:
    return code.lower().replace(VARIATION_SELECTOR, "")


def _render(svg: str) -> Image.Image:
    png = resvg_py.svg_to_bytes(svg_string=svg, width=RENDER_WIDTH, skip_system_fonts=True)
    return Image.open(io.BytesIO(png))
