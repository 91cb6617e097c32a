"""Draws contact sheets, for checking each card's name, definition and pictures together."""

import io
import textwrap
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from deck.decisions import Card

COLUMNS = 3
ROWS = 9
THUMBNAIL = 78
CELL_WIDTH = 5 * (THUMBNAIL + 4) + 14
CELL_HEIGHT = THUMBNAIL + 56
LINE_LENGTH = 62


def write_sheets(folder: Path, cards: list[Card], pictures: list[dict[str, bytes]]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    cells = [_cell(card, entries) for card, entries in zip(cards, pictures, strict=True)]
    per_sheet = COLUMNS * ROWS
    for number, start in enumerate(range(0, len(cells), per_sheet), 1):
        sheet = Image.new("RGB", (COLUMNS * CELL_WIDTH, ROWS * CELL_HEIGHT), "white")
        for index, cell in enumerate(cells[start : start + per_sheet]):
            row, column = divmod(index, COLUMNS)
            sheet.paste(cell, (column * CELL_WIDTH, row * CELL_HEIGHT))
        sheet.save(folder / f"sheet-{number:02}.png")


def _cell(card: Card, entries: dict[str, bytes]) -> Image.Image:
    cell = Image.new("RGB", (CELL_WIDTH, CELL_HEIGHT), "white")
    draw = ImageDraw.Draw(cell)
    draw.rectangle((0, 0, CELL_WIDTH, CELL_HEIGHT), outline="grey")
    caption = textwrap.fill(f"{card.name.upper()}: {card.definition}", LINE_LENGTH)
    draw.text((6, 2), caption, "black", ImageFont.load_default(13), spacing=1)
    for index, (entry, data) in enumerate(entries.items()):
        left = 6 + index * (THUMBNAIL + 4)
        picture = Image.open(io.BytesIO(data)).resize((THUMBNAIL, THUMBNAIL), Image.Resampling.LANCZOS)
        cell.paste(picture, (left, 36), picture)
        draw.text((left, 38 + THUMBNAIL), entry.partition("/")[0], "grey", ImageFont.load_default(12))
    return cell
