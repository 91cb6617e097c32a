"""One player's pane. With SCREENSHOTS set to a folder, each screen is saved there."""

import os
import re
from pathlib import Path

from playwright.sync_api import expect

# Whether a message's picture has loaded, and its buttons and the text above them lie within the log's box.
IS_IN_VIEW = """message => {
    const log = message.closest("[role=log]").getBoundingClientRect();
    const isInside = ({ top, right, bottom, left }) =>
        top >= log.top - 1 && bottom <= Math.min(log.bottom, innerHeight) + 1 &&
        left >= log.left && right <= Math.min(log.right, innerWidth);
    const parts = [...message.querySelectorAll(".embed, .button, .select")].filter(part => part.offsetParent);
    return parts.length > 0 && parts.every(part => isInside(part.getBoundingClientRect())) &&
        [...message.querySelectorAll("img")].every(image => image.complete);
}"""


class Player:
    def __init__(self, page, name):
        self.page, self.name = page, name
        self.pane = page.locator(f'.pane[data-player="{name}"]')
        self.messages = self.pane.locator(".log.current .message")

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

    def fill(self, text, shot=None):
        dialog = self.pane.get_by_role("dialog")
        dialog.get_by_role("textbox").first.fill(text)
        self.shoot(shot)
        dialog.get_by_role("button", name="Submit").click()

    def upload(self, path):
        self.pane.locator("input[type=file]").first.set_input_files(path)
        self.pane.get_by_role("button", name="Send").click()

    def choose(self, prompt, shot=None):
        self.look().get_by_text(prompt, exact=True).last.click()
        self.shoot(shot)
        self.pane.locator(".options button:visible").first.click()

    def sees(self, text, shot=None):
        self.look()
        message = self.messages.filter(has_text=text).last
        expect(message).to_be_visible()
        self.shoot(shot)
        return message

    def can_act_on(self, text, shot=None):
        """Like `sees`, and nothing has to be scrolled to read the message and press its buttons."""
        message = self.sees(text, shot)
        self.page.wait_for_function(IS_IN_VIEW, arg=message.element_handle(), timeout=10_000)
        return message

    def secret(self):
        return re.search("Your card: (.+)", self.sees("Your card:").inner_text())[1]

    def cards(self, screen):
        """The names on the card buttons, which fill all rows but the last."""
        return self.sees(screen).locator(".row:not(:last-child) .label").all_inner_texts()

    def shoot(self, name):
        if name and (folder := os.environ.get("SCREENSHOTS")):
            self.page.wait_for_timeout(600)
            self.page.screenshot(path=Path(folder) / f"{self.page.viewport_size['width']}-{name}.png")
