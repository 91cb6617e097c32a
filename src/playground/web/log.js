// The messages that one player can see in one channel.

import { el, fill } from "./dom.js";
import { createMessage } from "./message.js";
import { createScroller } from "./scroller.js";
import { createWelcome } from "./welcome.js";

const REPLY_WINDOW_MS = 3000;

/**
 * @typedef {object} Log
 * @property {HTMLElement} node
 * @property {(snapshot: import("./protocol.js").Snapshot) => boolean} update True if it brought news.
 * @property {() => void} toEnd
 * @property {(pressed?: string) => void} expectReply Brings into view what comes in the next moments:
 *   a new message, or an edit of the one that was pressed.
 */

/**
 * @param {string} name The reader's name.
 * @param {import("./channels.js").Place} channel
 * @param {import("./message.js").Reader} reader
 * @returns {Log}
 */
export function createLog(name, channel, reader) {
  const shown = new Map();
  const dismissed = new Set();
  const welcome = createWelcome(name, channel.isDm, reader.scope);
  const list = el("div.messages");
  const scroller = createScroller(`What ${name} sees in ${channel.label}`, el("div.sheet", {}, welcome, list));
  /** @type {HTMLElement & {ariaNotify?: (text: string) => void}} */
  const announcer = el("p.unseen", { "aria-live": "polite" });
  scroller.node.append(announcer);
  let replyDeadline = 0;
  let pressed = null;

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
    pressed = null;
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
    const newestWithControls = visible.findLast((message) => message.components?.length > 0);
    let latestChange = null;
    let next = list.firstChild;
    for (const message of visible) {
      const view = shown.get(message.id) ?? add(message.id, next);
      next = view.node.nextSibling;
      const json = JSON.stringify(message);
      if (view.json === json) continue;
      const isAnswer = message.id === pressed && performance.now() < replyDeadline;
      const isWatched = isAnswer || (message === newestWithControls && scroller.isFollowing());
      if (view.json && isWatched) scroller.hold(view.node);
      view.json = json;
      view.update(message, snapshot.bot?.name ?? "Tilesleuth");
      latestChange = view;
    }
    scroller.settle();
    if (latestChange) announce(latestChange.text());
    return latestChange !== null;
  }

  function announce(text) {
    if (announcer.ariaNotify) announcer.ariaNotify(text);
    else fill(announcer, text);
  }

  function expectReply(id) {
    replyDeadline = performance.now() + REPLY_WINDOW_MS;
    pressed = id;
  }

  return { node: scroller.node, update, toEnd: scroller.toEnd, expectReply };
}
