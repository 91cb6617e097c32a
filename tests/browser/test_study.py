"""A study, from its file to its report, as its admin and a participant see it."""

from pathlib import Path

from player import Player
from playwright.sync_api import expect

EXAMPLE = Path(__file__).parents[2] / "studies/magicword.toml"


def test_a_study(page, playground, tmp_path):
    admin, pupil = Player(page, "Amber"), Player(page, "Plum")
    design = EXAMPLE.read_text().replace("after_games = 6", "after_games = 1")
    (tmp_path / "study.toml").write_text(design.replace("duel = true", "duel = false"))
    admin.type("/studies open")
    admin.upload(tmp_path / "study.toml")
    admin.sees("It is open", "90-open")

    pupil.type("/study join")
    pupil.can_act_on("You are free to say no", "91-consent")
    pupil.press("I agree")
    pupil.can_act_on("under the code", "92-member")
    pupil.press("Play")
    pupil.sees("120 seconds")
    pupil.press("Play")
    pupil.press("Finish")
    pupil.can_act_on("Round over", "93-over")
    pupil.press("Questionnaire")
    for number in range(1, 13):
        pupil.can_act_on(f"{number} of 12", "94-item" if number == 2 else None)
        pupil.press("5 · Strongly agree")
    pupil.can_act_on("Your answers are saved", "95-saved")
    pupil.press("Add a comment")
    pupil.fill("More French, please.", "96-comment")
    pupil.can_act_on("You have answered", "97-answered")

    admin.type("/studies export")
    admin.sees("Participants: 1", "98-export")
    playground.output("study", "report", "magicword", "--to", "report.html")
    with page.context.browser.new_page(viewport=page.viewport_size) as report:
        report.goto((tmp_path / "report.html").as_uri())
        expect(report.get_by_role("row", name="PU 1 1.00 20.0%")).to_be_visible()
        assert report.evaluate("document.documentElement.scrollWidth <= innerWidth")
    pupil.type("/study leave")
    pupil.can_act_on("Leave the study", "99-leave")
