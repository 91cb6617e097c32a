"""A phone with the touch page open. With SCREENSHOTS set to a folder, each screen is saved there."""

import os
import random
from pathlib import Path

from playwright.sync_api import expect

AXE = (Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js").read_text()
FINDINGS = """async () => (await axe.run()).violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`)"""
OUT_OF_VIEW = """() =>
    [...document.querySelectorAll("#tiles button, #cards button, #actions button, #target")]
    .filter((part) => {
        const { top, right, bottom, left } = part.getBoundingClientRect();
        return top < 0 || left < 0 || bottom > innerHeight || right > innerWidth;
    })
    .map((part) => part.outerHTML)"""


def touching(a, b):
    return abs(a % 4 - b % 4) < 2 and abs(a // 4 - b // 4) < 2


def paths(word, tiles, path=()):
    if not word:
        yield path
    for cell, tile in enumerate(tiles):
        if word.startswith(tile) and cell not in path and (not path or touching(cell, path[-1])):
            yield from paths(word.removeprefix(tile), tiles, (*path, cell))


class Phone:
    def __init__(self, page, playground):
        self.page, self.playground = page, playground
        self.screen = page.context.new_cdp_session(page)
        self.tiles, self.cards = page.locator("#tiles button"), page.locator("#cards button")
        self.wobble = random.Random(1)

    def press(self, label):
        self.page.get_by_role("button", name=label, exact=True).last.tap()

    def sees(self, text, shot=None):
        """With a name for the picture, it also checks that the screen fits and passes axe-core."""
        expect(self.page.locator("body")).to_contain_text(text, use_inner_text=True)
        if not shot:
            return
        self.page.wait_for_timeout(400)
        if folder := os.environ.get("SCREENSHOTS"):
            self.page.screenshot(path=Path(folder) / f"touch-{shot}.png")
        assert self.page.evaluate(OUT_OF_VIEW) == []
        assert self.page.locator("#panel").evaluate("it => it.clientHeight >= Math.min(it.scrollHeight, 120)")
        self.page.evaluate(AXE)
        assert self.page.evaluate(FINDINGS) == []

    def touch(self, kind, *points):
        event = {"type": kind, "touchPoints": [{"x": x, "y": y} for x, y in points]}
        self.screen.send("Input.dispatchTouchEvent", event)

    def drag(self, cells):
        """Leaves the finger down. It misses each centre, and so each corner, by up to a fifth of a tile."""
        for step, box in enumerate([self.tiles.nth(cell).bounding_box() for cell in cells]):
            x, y = (0.5 + self.wobble.uniform(-0.2, 0.2) for _ in range(2))
            point = (box["x"] + x * box["width"], box["y"] + y * box["height"])
            self.touch("touchMove" if step else "touchStart", point)

    def lift(self):
        self.touch("touchEnd")

    def hold(self, card):
        box = card.bounding_box()
        self.touch("touchStart", (box["x"] + 10, box["y"] + 10))
        expect(self.page.get_by_role("dialog")).to_be_visible()
        self.lift()

    def labels(self):
        expect(self.tiles.first).to_be_enabled()
        return [label.lower() for label in self.tiles.locator("span").all_inner_texts()]

    def path(self, word):
        return next(paths(word, self.labels()))

    def swipe(self, word):
        self.drag(self.path(word))
        self.lift()

    def words(self, lexicon="en"):
        """The grid's words, the longest first."""
        tiles = [tile if len(tile) == 1 else f"[{tile}]" for tile in self.labels()]
        grid = "/".join("".join(tiles[row : row + 4]) for row in range(0, 16, 4))
        solved = self.playground.output("grid", "solve", "--lexicon", lexicon, grid)
        return sorted((line.split("\t")[0] for line in solved.splitlines()), key=len, reverse=True)

    def finish(self):
        self.press("Finish")
        self.page.get_by_role("dialog").get_by_role("button", name="Finish").tap()

    def card(self, name):
        return self.cards.filter(has=self.page.get_by_text(name, exact=True))

    def secret(self):
        return self.page.locator("#cards button:has(small) span").inner_text()

    def ask(self, kind, target):
        self.page.get_by_role("radio", name=kind, exact=True).tap()
        self.page.locator("#target").fill(target)
        self.press("Ask")

    def guess(self, name):
        self.card(name).tap()
        self.press("Guess")
