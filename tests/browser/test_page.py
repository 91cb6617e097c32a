"""What the page itself does: its players and places, what it keeps in view, and its notices."""

import re

from player import Player
from playwright.sync_api import expect

COLOURS = {
    "Amber": "rgb(251, 191, 36)",
    "Teal": "rgb(45, 212, 191)",
    "Plum": "rgb(216, 167, 245)",
    "Moss": "rgb(163, 209, 101)",
}


def gather(page, command):
    host, *guests = players = [Player(page, name) for name in COLOURS]
    host.type(command)
    for guest in guests:
        guest.can_act_on("Players (")
        guest.press("Join")
        guest.can_act_on("You are in the party")
    host.can_act_on("Players (4)", "50-lobby")
    host.press("Start")
    return players


def whoever_sees(page, text):
    pane = page.locator(".pane", has=page.locator(".message.private", has_text=text))
    return Player(page, pane.get_attribute("data-player"))


def test_four_play_a_card_party(page):
    players = gather(page, "/finditout party")
    for player in players:
        expect(player.pane.locator(".avatar")).to_have_css("background-color", COLOURS[player.name])
        player.can_act_on("your points", f"51-{player.name}")

    asker, holder = whoever_sees(page, "Your turn:"), whoever_sees(page, "Your card:")
    asker.press("Is a…")
    asker.fill("animal")
    holder.can_act_on("Answer truthfully", "52-reply")
    holder.press("No")
    secret = holder.secret()
    guessers = [player for player in players if player.name != holder.name]
    for player in guessers:
        player.can_act_on("Cover the cards", "53-flip")
        player.press("Done")
    for player in guessers:
        player.press("Guess")
        player.press(secret)
        player.press("Confirm")
    for player in players:
        player.can_act_on("Round 2 ·", "54-next")


def test_four_play_a_word_party(page):
    players = gather(page, "/magicword party")
    for player in players:
        player.can_act_on("Round 1 of 3", f"55-{player.name}")
        player.press("Play")
        player.can_act_on("Score: 0", "56-round")
    for player in players:
        player.press("Finish")
    for player in players:
        player.can_act_on("Round over")
    players[0].sees("Round 2 of 3")
    players[0].press("Play")
    players[0].can_act_on("Type words", "57-next")


def test_dm(page):
    player, other = Player(page, "Amber"), Player(page, "Teal")
    dm = player.look().get_by_role("button", name="DM")
    player.type("/preferences dm_moves:Yes")
    expect(dm).to_have_accessible_description("has news")
    dm.click()
    player.sees("Your reminders will come here", "60-dm")
    expect(dm).to_have_accessible_description("")

    player.press("Browse")
    commands = player.pane.get_by_role("listbox")
    expect(commands.get_by_text("/finditout solo", exact=True)).to_have_count(1)
    expect(commands.get_by_text("/settings", exact=True)).to_have_count(0)
    player.type("/finditout solo")
    player.can_act_on("Pick one from the list", "61-solo")

    other.press("DM")
    expect(other.pane.get_by_text("Only you and the bot are here")).to_be_visible()
    expect(other.pane.locator(".message")).to_have_count(0)


def test_buttons_stay_in_view(page):
    player = Player(page, "Amber")
    player.type("/settings locks:False")
    player.sees("everything is open")
    player.type("/finditout solo cards:32")
    note = player.sees("We keep your games")
    player.can_act_on("Pick one from the list", "70-note")
    expect(note).to_be_in_viewport()

    # The board grows by four rows, with a long message below it.
    player.press("Meanings")
    expect(player.messages).to_have_count(4)
    player.choose("Pick a question")
    player.can_act_on("Cover the cards", "71-taller")
    player.press("Cards 17 to 32")
    player.can_act_on("Cards 1 to 16", "72-page")


def test_the_word_box_shows_the_grid(page):
    player = Player(page, "Amber")
    player.type("/magicword rush")
    player.press("Play")
    player.press("Type words")
    dialog = player.pane.get_by_role("dialog")
    grid = dialog.locator("pre code")
    expect(grid).to_have_css("font-family", re.compile("monospace"))
    expect(grid).to_be_in_viewport(ratio=1)
    assert len(grid.inner_text().splitlines()) >= 4
    expect(dialog.get_by_role("textbox")).to_be_focused()
    with page.expect_request("**/page/act") as sent:
        player.fill("zzz")
    assert sent.value.post_data_json["fields"] == {"text": "zzz"}
    player.sees("zzz: not on the grid")


def test_hints_follow_the_bot(page):
    host, guest = Player(page, "Amber"), Player(page, "Teal")
    starter = page.get_by_role("banner").get_by_role("button", name="Play FindItOut")
    hints = page.locator(".notice.hint")
    starter.click()
    expect(guest.pane.get_by_text("Press Accept")).to_be_visible()
    host.press("Decline")
    expect(hints).to_have_count(0)

    starter.click()
    expect(guest.pane.get_by_text("Press Accept")).to_be_visible()
    guest.press("Accept")
    guest.sees("Your card:")
    starter.click()
    expect(host.messages.filter(has_text="already")).to_be_visible()
    expect(hints).to_have_count(0)


def test_a_restart_says_what_is_running(page, playground):
    amber, moss = Player(page, "Amber"), Player(page, "Moss")
    notice = page.get_by_label("Running games")
    amber.press("#class")
    amber.type("/finditout solo")
    secret = amber.secret()
    amber.press("#games")
    moss.press("DM")
    moss.type("/magicword rush")
    moss.press("Play")
    moss.sees("Score: 0")
    expect(notice).to_be_hidden()

    playground.restart(page)
    games = notice.get_by_role("listitem")
    expect(games).to_have_text(
        ["FindItOut in #class: Amber /finditout board", "MagicWord round in a DM: Moss /magicword grid"]
    )
    moss.shoot("80-restart")
    notice.get_by_role("button", name="Amber").click()
    amber.can_act_on(f"Your card: {secret}", "81-resumed")
    expect(games).to_have_count(1)
    moss.type("/magicword grid")
    moss.can_act_on("Score: 0")
    expect(notice).to_be_hidden()

    page.reload()
    page.wait_for_selector("body[data-state=ready]")
    expect(notice).to_be_hidden()
