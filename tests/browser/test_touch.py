"""Both games on the touch page, by real touch events, beside players in chat."""

import re
import unicodedata

import pytest
from phone import Phone
from player import Player
from playwright.sync_api import expect

# A phone 390 px wide, less its browser's bars.
PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
pytestmark = pytest.mark.parametrize("page", ["desktop"], indirect=True)


@pytest.fixture
def follow(browser, playground):
    """Opens the newest link in a player's chat on a phone of its own."""
    pages, strays = [], []

    def follow(player, label="Touch", **options):
        link = player.look().get_by_role("link", name=label).last.get_attribute("href")
        page = browser.new_page(**{**PHONE, "device_scale_factor": 2, **options})
        pages.append(page)
        page.on("request", lambda sent: sent.url.startswith(playground.url) or strays.append(sent.url))
        page.on("pageerror", lambda error: strays.append(str(error)))
        page.on("console", lambda said: "Security Policy" in said.text and strays.append(said.text))
        page.goto(link)
        page.wait_for_selector("body[data-state=ready]")
        phone = Phone(page, playground)
        phone.strays = strays
        return phone

    yield follow
    for page in pages:
        page.close()
    assert strays == []


def rush(page, follow, **options):
    player = Player(page, "Amber")
    player.type("/magicword rush")
    player.can_act_on("120 seconds", "80-link")
    return player, follow(player, **options)


def test_swiping(page, follow):
    player, phone = rush(page, follow)
    phone.sees("120 seconds", "01-ready")
    phone.press("Play")
    first, second, third, fourth, *_ = phone.words()
    word, lit = phone.page.locator("#word"), phone.page.locator("#tiles [aria-pressed=true]")

    phone.drag([0, 5, 10, 7, 10])
    expect(lit).to_have_count(3)
    phone.touch("touchCancel")
    expect(lit).to_have_count(0)
    phone.drag(phone.path(first))
    expect(word).to_have_value(first.upper())
    phone.lift()
    expect(phone.page.locator("#verdict.right")).to_contain_text("+")
    phone.drag(phone.path(second))
    phone.sees("1 word", "02-swiping")
    phone.lift()
    player.sees(second)

    phone.page.keyboard.type(third)
    expect(lit).to_have_count(len(phone.path(third)))
    phone.page.keyboard.press("Enter")
    phone.sees("3 words", "03-verdict")
    for cell in phone.path(fourth):
        phone.tiles.nth(cell).tap()
    phone.press("Send")
    phone.sees("4 words")
    phone.page.reload()
    phone.sees("4 words")

    phone.finish()
    phone.sees("Round over", "04-over")
    missed = phone.page.locator("#missed li").nth(1)
    missed.get_by_role("button").first.tap()
    form = missed.locator("b").first.inner_text()
    expect(phone.page.locator("#verdict")).to_have_text(form)
    letters = re.findall("[A-Z]", unicodedata.normalize("NFD", form.upper()))
    assert sorted("".join(lit.locator("span").all_inner_texts())) == sorted(letters)
    missed.get_by_role("button", name="Save", exact=True).tap()
    phone.sees("Saved", "05-saved")
    player.type("/wordbox list")
    assert form in player.sees("Your wordbox").inner_text()
    phone.press("Play again")
    phone.page.wait_for_selector("#missed:empty", state="attached")
    phone.page.reload()
    expect(phone.page.locator("#prompt")).not_to_contain_text("Round over")

    size = phone.page.evaluate("""() => performance.getEntries()
        .filter(({ name }) => !name.includes("/pictures/"))
        .reduce((sum, { decodedBodySize }) => sum + (decodedBodySize ?? 0), 0)""")
    assert 10_000 < size < 100_000


def test_a_duel_against_chat_with_a_restart(page, playground, follow):
    host, guest = Player(page, "Amber"), Player(page, "Teal")
    host.type("/magicword duel")
    guest.press("Accept")
    guest.sees("0 of 3 rounds")
    phone = follow(guest, color_scheme="dark")
    phone.sees("Amber", "10-duel")
    phone.press("Play")
    words = phone.words()
    phone.swipe(words[0])
    phone.sees("1 word", "11-dark")

    playground.stop()
    phone.swipe(words[1])
    phone.sees("No connection", "12-offline")
    playground.start(playground.port)
    phone.sees("2 words")
    for _ in range(2):
        phone.finish()
        phone.press("Next round")
    phone.finish()
    phone.sees("stay hidden", "13-sealed")
    phone.press("Scores")

    page.wait_for_selector("body[data-state=ready]")
    host.type("/magicword duel")
    for played in range(3):
        host.sees("Round over" if played else "0 of 3 rounds")
        host.press("Play")
        host.press("Finish")
        expect(host.pane.get_by_role("button", name="Finish")).to_have_count(0)
    phone.sees("Teal wins", "14-won")


def test_finditout_against_chat_with_a_restart(page, playground, follow):
    first, second = Player(page, "Amber"), Player(page, "Teal")
    first.type("/finditout play")
    second.press("Accept")
    first.sees("Open your board")
    first.press("Board")
    if "Your turn:" not in first.sees("Your card:").inner_text():
        first, second = second, first
    phone, secret = follow(first), second.secret()
    phone.sees("Your turn", "20-ask")
    phone.ask("Has…", "wheeels")
    phone.sees("not in the dictionary", "21-misspelt")
    phone.press("wheels")
    phone.sees("Waiting", "22-waiting")
    second.sees("have wheels?")
    second.press("No")
    phone.sees("Cover the cards")

    names = phone.cards.locator("span").all_inner_texts()
    others = [name for name in names if name not in (secret, phone.secret())]
    phone.hold(phone.card(others[0]))
    phone.sees(others[0], "23-meaning")
    phone.press("Back")
    for name in others[:3]:
        phone.card(name).tap()
    second.sees(f"{first.name} 13")
    playground.stop()
    phone.card(others[3]).tap()
    playground.start(playground.port)
    phone.sees("you 12", "24-flip")
    expect(phone.page.locator("#cards [aria-pressed=true]")).to_have_count(4)
    phone.press("Done")

    page.wait_for_selector("body[data-state=ready]")
    second.type("/finditout ask relation:HasA target:legs")
    phone.sees("have legs?", "25-reply")
    phone.press("Yes")
    second.sees("Cover the cards")
    second.press("Done")
    phone.sees("Your turn")
    phone.press("More")
    phone.sees("have wheels?", "26-menu")
    phone.press("Back")
    phone.card(secret).tap()
    phone.sees("if not you lose", "27-guess")
    phone.press("Guess")
    phone.sees("You win", "28-won")
    second.sees("Bonus guess")


@pytest.mark.parametrize("size", [(320, 568), (390, 664), (740, 340), (1280, 800)])
def test_32_cards_and_a_lesson_fit(page, follow, size):
    player, (width, height) = Player(page, "Amber"), size
    player.type("/settings locks:False")
    player.sees("everything is open")
    player.type("/finditout solo cards:32")
    player.sees("you 32")
    phone = follow(player, viewport={"width": width, "height": height})
    phone.sees("Your turn", f"30-solo-{width}")
    expect(phone.cards).to_have_count(32)
    phone.page.locator("#choices button").first.tap()
    phone.sees("Cover the cards", f"31-solo-{width}")
    phone.press("Invert")
    phone.press("Invert")
    phone.press("Done")
    phone.sees("Answer truthfully")
    phone.press("More")
    phone.press("Resign")
    phone.press("Confirm")
    phone.sees("resigned", f"32-solo-{width}")

    player.type("/learn lexicon:fr")
    player.press("A1: beginner")
    player.sees("Read these new words")
    phone = follow(player, viewport={"width": width, "height": height})
    phone.sees("Read these new words", f"33-lesson-{width}")
    phone.press("Play")
    phone.press("Hint: a letter")
    phone.press("Hint: the path")
    phone.sees("Score: 0", f"34-lesson-{width}")
    hinted = [phone.tiles.nth(cell).get_attribute("data-hint") for cell in range(16)]
    phone.drag(sorted((cell for cell in range(16) if hinted[cell]), key=lambda cell: int(hinted[cell])))
    phone.lift()
    expect(phone.page.locator("#clues .met")).to_have_count(1)
    phone.finish()
    phone.press("Next grid")
    phone.sees("grid 2 of 2")


def test_a_massive_round_and_its_projector(page, follow):
    teacher, other = Player(page, "Amber"), Player(page, "Teal")
    teacher.type("/massive start")
    teacher.sees("MagicWord for everyone")
    teacher.type("/massive projector")
    teacher.sees("live ranks")
    projector = follow(teacher, "Open the ranks", viewport={"width": 1280, "height": 720}, is_mobile=False)
    other.press("Play by touch")
    other.can_act_on("Keep the link to yourself", "81-offer")
    phone = follow(other)
    phone.sees("one attempt", "40-lobby")
    phone.press("Play")
    words = phone.words()
    phone.swipe(words[-1])
    teacher.press("Play")
    teacher.sees("Score: 0")
    teacher.type(f"/w {words[0]}")
    for device, shot in ((phone, "41-ranks"), (projector, "42-projector")):
        expect(device.page.locator("#ranks bdi")).to_have_text(["Amber", "Teal"])
        device.sees("Amber", shot)
    expect(projector.tiles).to_have_count(0)


def test_a_card_party_by_keyboard(page, follow):
    host, *guests = players = [Player(page, name) for name in ("Amber", "Teal", "Plum")]
    host.type("/finditout party")
    for guest in guests:
        guest.press("Join")
        guest.sees("You are in the party")
    host.press("Start")
    for player in players:
        player.sees("your points")
    holder, asker, other = (follow(player, reduced_motion="reduce") for player in players)
    keys = asker.page.keyboard
    asker.sees("Your turn", "50-party")
    while not asker.page.locator("#target:focus").count():
        keys.press("Tab")
    keys.type("animal\n")
    holder.sees("Answer truthfully", "51-party")
    holder.press("No")
    asker.sees("Cover the cards")
    keys.press("Tab")
    keys.press("Tab")
    keys.press("Space")
    expect(asker.cards.first).to_have_attribute("aria-pressed", "true")
    assert asker.page.evaluate("document.getAnimations().length") == 0
    keys.press("Space")
    for guesser in (asker, other):
        guesser.press("Done")
    secret = holder.secret()
    for guesser in (asker, other):
        guesser.sees("Tap a card to guess")
        guesser.guess(secret)
    holder.sees("Round 2", "52-party")


def test_right_to_left_tiles_and_text_that_looks_like_markup(page, follow, tmp_path):
    words = ["שלום", "שלם", "משל", "מול", "לשם", "שום", "מלש", "ולש"]
    meaning = "<img src=x onerror=alert(1)>"
    lexicon = tmp_path / "words.tsv"
    lexicon.write_text("form\troot\tdefinition\n" + "".join(f"{word}\t{word}\t{meaning}\n" for word in words))
    player = Player(page, "Amber")
    player.type("/lexicon upload name:mine")
    player.upload(lexicon)
    player.press("Confirm")
    player.press("Try it")
    player.sees("120 seconds")
    phone = follow(player)
    phone.press("Play")
    word = phone.words(lexicon)[0]
    assert phone.tiles.nth(0).bounding_box()["x"] > phone.tiles.nth(1).bounding_box()["x"]
    phone.swipe(word)
    phone.sees(meaning, "60-right-to-left")
    expect(phone.page.locator("main img")).to_have_count(0)

    for attack in ("document.body.innerHTML = '<b>x</b>'", "fetch('data:,x')"):
        with pytest.raises(Exception, match="TrustedHTML|Failed to fetch"):
            phone.page.evaluate(attack)
    assert any("connect-src" in said for said in phone.strays)
    phone.strays.clear()


def test_a_bad_link_says_so_in_the_browser_s_language(page, follow):
    _, phone = rush(page, follow, locale="fr-FR")
    phone.page.goto(re.sub("#.", "#", phone.page.url))
    phone.sees("Ce lien", "70-bad-key")
