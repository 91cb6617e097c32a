// The messages that one player can see in one channel.

import { el, fill } from "./dom.js";
import { commandMention } from "./markdown-inline.js";
import { createMessage } from "./message.js";
import { createScroller } from "./scroller.js";

const REPLY_WINDOW_MS = 3000;

/**
 * @typedef {object} Log
 * @property {HTMLElement} node
 * @property {(snapshot: import("./protocol.js").Snapshot) => boolean} update True if it brought news.
 * @property {() => void} toEnd
 * @property {() => void} expectReply Scrolls to the end if a message comes in the next moments.
 */

/**
 * @param {string} name The reader's name.
 * @param {import("./protocol.js").Named} channel
 * @param {import("./message.js").Reader} reader
 * @returns {Log}
 */
export function createLog(name, channel, reader) {
  const shown = new Map();
  const dismissed = new Set();
  const welcome = createWelcome(name, reader.scope);
  const list = el("div.messages");
  const scroller = createScroller(`What ${name} sees in #${channel.name}`, el("div.sheet", {}, welcome, list));
  const announcer = el("p.unseen", { "aria-live": "polite" });
  scroller.node.append(announcer);
  let replyDeadline = 0;

  function remove(id) {
    const { node } = shown.get(id);
    if (node.contains(document.activeElement)) scroller.focus();
    node.remove();
    shown.delete(id);
    welcome.hidden = shown.size > 0;
  }

  function add(id, before) {
    const view = createMessage(id, reader, () => {
      dismissed.add(id);
      remove(id);
    });
    list.insertBefore(view.node, before);
    shown.set(id, view);
    welcome.hidden = true;
    if (performance.now() < replyDeadline) scroller.toEnd();
    else scroller.flagNews();
    return view;
  }

  function update(snapshot) {
    const all = (snapshot.messages ?? []).filter((message) => message.channel === channel.id);
    const existing = new Set(all.map(({ id }) => id));
    for (const id of shown.keys()) if (!existing.has(id)) remove(id);
    for (const id of dismissed) if (!existing.has(id)) dismissed.delete(id);

    const visible = all.filter(({ id, only_for }) => (only_for ?? reader.id) === reader.id && !dismissed.has(id));
    let latestChange = null;
    let next = list.firstChild;
    for (const message of visible) {
      const view = shown.get(message.id) ?? add(message.id, next);
      next = view.node.nextSibling;
      const json = JSON.stringify(message);
      if (view.json === json) continue;
      view.json = json;
      view.update(message, snapshot.bot?.name ?? "Tilesleuth");
      latestChange = view.node;
    }
    if (latestChange) announce(latestChange.querySelector(".content").innerText);
    return latestChange !== null;
  }

  function announce(text) {
    if (announcer.ariaNotify) announcer.ariaNotify(text);
    else fill(announcer, text);
  }

  return {
    node: scroller.node,
    update,
    toEnd: scroller.toEnd,
    expectReply: () => (replyDeadline = performance.now() + REPLY_WINDOW_MS),
  };
}

function createWelcome(name, scope) {
  const game = (tiles, title, pitch, command) =>
    el(
      "li",
      {},
      el("div.tiles", { "aria-hidden": "true" }, tiles.map((tile) => el("span", {}, tile))),
      el("div", {}, el("h4", {}, title), el("p", {}, pitch), commandMention(command, scope)),
    );
  return el(
    "div.welcome",
    {},
    el("h3", {}, `Your move, ${name}`),
    el("p", {}, "Start a game above, or type ", el("kbd", {}, "/"), " for every command."),
    el(
      "ul",
      {},
      game([..."WODR"], "MagicWord", "Trace words through touching letters. You have two minutes.", "magicword rush"),
      game(["🦊", "🎸", "🍋", "?"], "FindItOut", "Find the other player’s secret card with yes/no questions.", "finditout play"),
    ),
  );
}
