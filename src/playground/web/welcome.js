// What an empty channel says.

import { el } from "./dom.js";
import { commandMention } from "./markdown-inline.js";

/**
 * @param {string} name The reader's name.
 * @param {boolean} isDm
 * @param {import("./markdown-inline.js").Scope} scope
 * @returns {HTMLElement}
 */
export function createWelcome(name, isDm, scope) {
  const game = (tiles, title, pitch, commands) =>
    el(
      "li",
      {},
      el("div.tiles", { "aria-hidden": "true" }, tiles.map((tile) => el("span", {}, tile))),
      el("div", {}, el("h4", {}, title), el("p", {}, pitch), commands.map((it) => [commandMention(it, scope), " "])),
    );
  const [words, cards] = isDm
    ? [["magicword rush"], ["finditout solo"]]
    : [["magicword rush", "magicword party"], ["finditout play", "finditout party"]];
  const opening = isDm ? "Only you and the bot are here. Type " : "Start a game above, or type ";
  return el(
    "div.welcome",
    {},
    el("h3", {}, `Your move, ${name}`),
    el("p", {}, opening, el("kbd", {}, "/"), " for every command."),
    el(
      "ul",
      {},
      game([..."WODR"], "MagicWord", "Trace words through touching letters, against the clock.", words),
      game(["🦊", "🎸", "🍋", "?"], "FindItOut", "Find the other player’s secret card with yes/no questions.", cards),
    ),
  );
}
