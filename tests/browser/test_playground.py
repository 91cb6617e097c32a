"""Both games, played in the playground's page by headless Chromium.

TILESLEUTH names the binary. With SCREENSHOTS set to a folder, each screen is saved there.
"""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

SIZES = {"desktop": {"width": 1440, "height": 900}, "phone": {"width": 360, "height": 740}}
expect.set_options(timeout=30_000)


@pytest.fixture
def url(tmp_path):
    binary = Path(os.environ.get("TILESLEUTH", "target/debug/tilesleuth")).resolve()
    command = [binary, "playground", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as playground:
        try:
            yield re.search(r"http://\S+", playground.stdout.readline())[0]
        finally:
            playground.terminate()
    assert playground.returncode == 0
    assert (tmp_path / "tilesleuth-playground.db").exists()
    assert not (tmp_path / "tilesleuth.db").exists()


@pytest.fixture(params=SIZES)
def page(request, url):
    chromium = shutil.which("chromium")
    assert chromium, "chromium is not on PATH"
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page(viewport=SIZES[request.param])
        strays = []
        page.on("request", lambda sent: sent.url.startswith(url) or strays.append(sent.url))
        page.on("pageerror", lambda error: strays.append(str(error)))
        page.goto(url)
        page.wait_for_selector("body[data-state=ready]")
        yield page
        assert strays == []


class Player:
    def __init__(self, page, name):
        self.page, self.name = page, name
        self.pane = page.locator(f'.pane[data-user="{name}"]')

    def look(self):
        tab = self.page.get_by_role("tab", name=self.name)
        if tab.is_visible():
            tab.click()
        return self.pane

    def press(self, label):
        self.look().get_by_role("button", name=label, exact=True).last.click()

    def type(self, line):
        box = self.look().get_by_label("Command", exact=True)
        box.fill(line)
        box.press("Enter")

    def fill(self, text, shot):
        dialog = self.pane.get_by_role("dialog")
        dialog.get_by_role("textbox").first.fill(text)
        self.shoot(shot)
        dialog.get_by_role("button", name="Submit").click()

    def choose(self, prompt, shot):
        self.look().get_by_text(prompt, exact=True).last.click()
        self.shoot(shot)
        self.pane.locator(".options button:visible").first.click()

    def sees(self, text, shot=None):
        message = self.look().locator(".message", has_text=text).last
        expect(message).to_be_visible()
        if shot:
            self.shoot(shot)
        return message

    def secret(self):
        return re.search("Your card: (.+)", self.sees("Your card:").inner_text())[1]

    def number_of(self, card, screen):
        alt = self.sees(screen).get_by_role("img", name="Your board").last.get_attribute("alt")
        return re.search(rf"(\d+) {re.escape(card)}(,|$)", alt)[1]

    def shoot(self, name):
        if folder := os.environ.get("SCREENSHOTS"):
            self.page.wait_for_timeout(600)
            self.page.screenshot(path=Path(folder) / f"{self.page.viewport_size['width']}-{name}.png")


def test_finditout(page):
    first, second = Player(page, "Amber"), Player(page, "Teal")
    first.shoot("00-start")
    page.get_by_role("button", name="Play FindItOut").first.click()
    second.sees("challenges", "01-challenge")
    second.press("Accept")
    first.sees("Open your board", "02-nudge")
    first.press("Board")
    if "Your turn" not in first.sees("Your card:").inner_text():
        first, second = second, first
    picture = first.sees("Your turn", "03-ask").get_by_role("img", name="Your board").last
    expect(picture).to_have_js_property("naturalWidth", 900)

    first.press("Is a…")
    first.fill("animal", "04-question")
    first.sees("sends this question", "04-preview")
    first.press("Confirm")
    second.sees("asks this about your card", "05-reply")
    second.press("No")
    spared = first.number_of(second.secret(), "Cover the cards")  # Covering it would void the turn.
    for card in [card for card in ("2", "7", "8", "13", "16", "3") if card != spared][:5]:
        first.press(card)
    first.sees("you 11", "06-flip")
    second.sees(f"{first.name} 11")
    first.press("Done")

    second.press("Guess")
    second.sees("Which card", "07-guess")
    second.press(second.number_of(first.secret(), "Which card"))
    second.sees("If you are right", "08-confirm")
    second.press("Confirm")
    second.sees("You win!", "09-end")
    first.sees("Bonus guess", "09-bonus")
    first.press("Skip")
    first.sees("Your flips gave", "09-lost")
    second.press("Leaderboard")
    second.sees("Your rank", "09-leaderboard")
    second.type("/profile")
    second.sees("is at level", "09-profile")


def test_magicword(page, tmp_path):
    player = Player(page, "Amber")
    player.type("/help")
    player.sees("Find words on a grid", "10-help")
    page.get_by_role("button", name="Play MagicWord").first.click()
    player.sees("120 seconds", "11-ready")
    player.press("Play")
    clock = player.sees("Score: 0", "12-grid").locator("time").last
    expect(clock).not_to_have_text(clock.inner_text())

    player.type("/w <img/src=x> **bold**")
    expect(player.sees("**bold**: not on the grid")).to_contain_text("<img/src=x>")
    player.press("Type words")
    player.fill("zzz", "13-box")
    player.sees("zzz: not on the grid")
    player.press("Finish")
    missed = player.sees("Worth learning", "14-end").get_by_role("link").first
    expect(missed).to_have_attribute("href", re.compile("^https://en.wiktionary.org/"))

    (tmp_path / "words.csv").write_text(
        "form;root\ntea;tea\nteas;tea\neat;eat\neats;eat\nice cream;ice cream\n"
    )
    player.type("/lexicon upload name:mine")
    player.pane.locator("input[type=file]").first.set_input_files(tmp_path / "words.csv")
    player.pane.get_by_role("button", name="Send").click()
    player.sees("Preview of", "15-preview")
    player.press("Confirm")
    player.press("Try it")
    player.press("Play")
    player.type("/w tea teas eat")
    player.sees("+ 4 combo", "16-words")


def test_learning(page):
    player = Player(page, "Amber")
    player.type("/learn")
    player.sees("Which language", "30-language")
    player.type("/learn lexicon:fr")
    player.sees("Where do you start", "31-level")
    player.press("A1: beginner")
    words = player.sees("Read these new words", "32-new").locator("li strong").all_inner_texts()
    player.press("Play")
    player.sees("Score: 0", "33-clues")
    player.press("Hint: a letter")
    player.press("Hint: the path")
    player.type(f"/w {' '.join(words[1:])}")
    player.sees("✅", "34-found")
    player.type(f"/w {words[0]}")
    player.sees("Halfway", "35-halfway")
    player.press("Next grid")
    player.sees("grid 2 of 2")
    player.press("Play")
    # Until the grid shows, the last Finish is an earlier screen's.
    expect(player.pane.get_by_role("button", name="Play", exact=True)).to_have_count(0)
    player.press("Finish")
    player.sees("Lesson done", "36-done")
    player.type("/define maison")
    player.sees("house", "37-define")
    player.press("Save “maison”")
    player.type("/wordbox list")
    player.sees("Your wordbox", "38-wordbox")


def test_solo_and_panels(page):
    player = Player(page, "Amber")
    player.type("/finditout solo")
    player.sees("Pick one from the list", "20-solo")
    player.press("Hint")
    player.sees("Does this picture fit", "21-hint")
    player.press("It fits")
    player.sees("is now covered")
    player.choose("Pick a question", "22-menu")
    player.sees("Cover the cards")
    player.press("Done")
    player.sees("asks this about your card", "23-asked")
    player.type("/settings locks:False")
    player.sees("everything is open", "24-settings")
    player.choose("Change a setting", "25-choices")
    player.sees("Where games can start", "26-channels")
    player.type("/finditout solo cards:32 difficulty:0.9")
    player.sees("you 32", "27-large")
    player.type("/privacy show")
    player.sees("You do not share", "28-privacy")


def test_member_and_channels(page):
    admin, member = Player(page, "Amber"), Player(page, "Plum")
    member.type("/author publish set:mine")
    member.sees("That takes the Manage Messages permission", "40-refused")
    for player, is_offered in ((admin, True), (member, False)):
        player.press("Browse")
        commands = player.pane.get_by_role("listbox")
        expect(commands.get_by_text("/author publish", exact=True)).to_have_count(1)
        expect(commands.get_by_text("/lexicon upload", exact=True)).to_have_count(int(is_offered))
        page.keyboard.press("Escape")

    admin.press("#class")
    admin.type("/massive start")
    announcement = admin.sees("MagicWord for everyone", "41-class")
    admin.press("#games")
    expect(announcement).to_be_hidden()

    channel = member.look().get_by_role("button", name="#class")
    expect(channel).to_have_accessible_description("has news")
    expect(member.pane.get_by_role("log")).not_to_contain_text("MagicWord for everyone")
    member.shoot("42-news")
    channel.click()
    member.sees("MagicWord for everyone", "43-joined")
    expect(channel).to_have_accessible_description("")
