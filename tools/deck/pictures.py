"""Turns originals into the deck's square WebP pictures, and packs them."""

import io
import zipfile
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageOps

SIDE = 176
MARGIN = 2
QUALITY = 82
ALPHA_QUALITY = 40
FAINTEST_ALPHA = 12
DARKEST_PAPER = 232


def encode(original: Image.Image) -> bytes:
    image = original.convert("RGBA") if original.has_transparency_data else _cut_out(original)
    visible = image.getchannel("A").point(lambda alpha: alpha if alpha >= FAINTEST_ALPHA else 0)
    inner = SIDE - 2 * MARGIN
    image = ImageOps.contain(image.crop(visible.getbbox()), (inner, inner), Image.Resampling.LANCZOS)
    square = Image.new("RGBA", (SIDE, SIDE))
    square.paste(image, ((SIDE - image.width) // 2, (SIDE - image.height) // 2))
    buffer = io.BytesIO()
    square.save(buffer, "WEBP", quality=QUALITY, alpha_quality=ALPHA_QUALITY, method=5)
    return buffer.getvalue()


def _cut_out(original: Image.Image) -> Image.Image:
    """Makes the white paper around a drawing transparent, and keeps the white inside it."""
    image = original.convert("RGB")
    paper = Image.fromarray(np.asarray(image).min(axis=2) >= DARKEST_PAPER).convert("L")
    # A border joins the patches of paper that the drawing divides.
    paper = ImageOps.expand(paper, 1, 255)
    outside = 128
    ImageDraw.floodfill(paper, (0, 0), outside)
    image.putalpha(ImageOps.crop(paper, 1).point(lambda value: 0 if value == outside else 255))
    return image


def write_zip(path: Path, entries: dict[str, bytes]) -> None:
    with zipfile.ZipFile(path, "w", zipfile.ZIP_STORED) as archive:
        for name in sorted(entries):
            # A bare ZipInfo is dated 1980, so the same pictures give the same file.
            archive.writestr(zipfile.ZipInfo(name), entries[name])
