"""Both games, played in the playground's page."""

import re

from player import Player
from playwright.sync_api import expect


def test_finditout(page):
    first, second = Player(page, "Amber"), Player(page, "Teal")
    first.shoot("00-start")
    page.get_by_role("button", name="Play FindItOut").first.click()
    second.sees("challenges", "01-challenge")
    second.press("Accept")
    first.sees("Open your board", "02-nudge")
    first.press("Board")
    if "Your turn:" not in first.sees("Your card:").inner_text():
        first, second = second, first
    picture = first.can_act_on("Your turn:", "03-ask").get_by_role("img", name="Your board").last
    expect(picture).to_have_js_property("naturalWidth", 900)

    first.press("Is a…")
    first.fill("animal", "04-question")
    first.can_act_on("sends this question", "04-preview")
    first.press("Confirm")
    second.can_act_on("asks this about your card", "05-reply")
    second.press("No")
    spared = second.secret()  # Covering it would void the turn.
    first.can_act_on("Cover the cards")
    for card in [card for card in first.cards("Cover the cards") if card != spared][:5]:
        first.press(card)
    first.can_act_on("you 11", "06-flip")
    expect(first.pane.get_by_role("img", name="Your board").last).to_have_attribute(
        "alt", re.compile(r"(.*\(covered\)){5}")
    )
    second.sees(f"{first.name} 11")
    first.press("Done")

    second.press("Guess")
    second.can_act_on("Which card", "07-guess")
    second.press(first.secret())
    second.sees("If you are right", "08-confirm")
    second.press("Confirm")
    second.can_act_on("You win!", "09-end")
    first.can_act_on("Bonus guess", "09-bonus")
    first.press("Skip")
    first.sees("Your flips gave", "09-lost")
    second.press("Leaderboard")
    second.sees("Your rank", "09-leaderboard")
    second.type("/profile")
    second.sees("is at level", "09-profile")


def test_magicword(page, tmp_path):
    player = Player(page, "Amber")
    player.type("/help")
    player.sees("find words through touching tiles", "10-help")
    page.get_by_role("button", name="Play MagicWord").first.click()
    player.sees("120 seconds", "11-ready")
    player.press("Play")
    clock = player.can_act_on("Score: 0", "12-grid").locator("time").last
    expect(clock).not_to_have_text(clock.inner_text())

    player.type("/w <img/src=x> **bold**")
    expect(player.sees("**bold**: not on the grid")).to_contain_text("<img/src=x>")
    player.press("Type words")
    player.fill("zzz", "13-box")
    player.can_act_on("zzz: not on the grid", "13-typed")
    expect(player.messages.filter(has_text="Score:")).to_have_count(1)
    player.press("Finish")
    missed = player.sees("Worth learning", "14-end").get_by_role("link").first
    expect(missed).to_have_attribute("href", re.compile("^https://en.wiktionary.org/"))

    (tmp_path / "words.csv").write_text(
        "form;root\ntea;tea\nteas;tea\neat;eat\neats;eat\nice cream;ice cream\n"
    )
    player.type("/lexicon upload name:mine")
    player.upload(tmp_path / "words.csv")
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
    player.can_act_on("Score: 0", "33-clues")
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
    player.type("/finditout resign")
    player.sees("Play again")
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
