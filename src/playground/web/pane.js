// The server through one player's eyes. Everything that this player does goes through here.

import { createChannels, listPlaces } from "./channels.js";
import { listCommands } from "./commands.js";
import { createComposer } from "./composer.js";
import { el, fill, uniqueId } from "./dom.js";
import { createLog } from "./log.js";
import { openModal } from "./modal.js";
import { act } from "./protocol.js";

/**
 * @typedef {import("./protocol.js").Snapshot} Snapshot
 * @typedef {import("./protocol.js").User} User
 *
 * @typedef {object} Pane
 * @property {HTMLElement} node
 * @property {User} user
 * @property {import("./channels.js").Channels} channels
 * @property {(snapshot: Snapshot) => boolean} update True if this player has something new to see.
 * @property {(name: string, options?: object) => Promise<import("./protocol.js").Answer>} run
 * @property {(text: string) => () => void} hint Shown until the player acts, or the result is called.
 */

/**
 * @param {User} user
 * @param {Snapshot} snapshot
 * @returns {Pane}
 */
export function createPane(user, snapshot) {
  const scope = {
    nameOf: (id) => [...snapshot.users, snapshot.bot, ...snapshot.channels].find((named) => named?.id === id)?.name,
    pickCommand: (name) => composer.pick(name),
  };
  const reader = { id: user.id, scope, press };
  const places = listPlaces(snapshot.channels, user);
  const logs = new Map(places.map((place) => [place.id, createLog(user.name, place, reader)]));
  const commands = () => listCommands(snapshot, user, channels.current() === user.id);
  const composer = createComposer(user.name, { commands, run, suggest, hint });
  const notices = el("div.notices", { role: "status" });
  const channels = createChannels(places, showLog);
  const title = el("h2", { id: uniqueId() }, user.name, el("span", {}, "’s view"));
  const node = el(
    "section.pane",
    { id: uniqueId(), "data-player": user.name, "aria-labelledby": title.id, tabindex: -1 },
    el("header", {}, el("div.who", {}, avatar(user), title, standing(user)), channels.node),
    el("div.logs", {}, [...logs.values()].map((log) => log.node)),
    [notices, composer.node],
  );

  function showLog(channel) {
    fill(notices);
    for (const [id, log] of logs) log.node.classList.toggle("current", id === channel);
  }

  function notify(kind, text) {
    const close = el("button.close", { "aria-label": "Close notice", onclick: () => fill(notices) }, "×");
    const notice = el(`div.notice.${kind}`, {}, el("p", {}, text), close);
    fill(notices, notice);
    return () => notice.remove();
  }

  function hint(text) {
    return notify("hint", text);
  }

  function send(channel, action) {
    fill(notices);
    logs.get(channel).expectReply(action.message);
    return act({ user: user.id, channel, ...action });
  }

  async function perform(action) {
    const channel = channels.current();
    const answer = await send(channel, action);
    const { error, modal } = answer;
    if (error) notify("failure", error);
    if (modal) {
      const submission = { kind: "modal", message: action.message ?? null, custom_id: modal.custom_id };
      openModal(node, modal, scope, (fields) => send(channel, { ...submission, fields }));
    }
    return answer;
  }

  function run(name, options = {}) {
    logs.get(channels.current()).toEnd();
    return perform({ kind: "command", name, options });
  }

  function press(message, customId, values) {
    return perform({ kind: "component", message, custom_id: customId, values });
  }

  async function suggest(name, options, focused) {
    const channel = channels.current();
    const { choices } = await act({ user: user.id, channel, kind: "command", name, options, focused });
    return choices ?? [];
  }

  function update(next) {
    snapshot = next;
    const changed = [...logs.keys()].filter((id) => logs.get(id).update(snapshot));
    for (const id of changed) channels.flagNews(id);
    return changed.length > 0;
  }

  return { node, user, channels, update, run, hint };
}

/**
 * @param {User} user
 * @returns {HTMLElement}
 */
export function avatar({ name }) {
  return el("span.avatar", { "aria-hidden": "true" }, [...name][0]);
}

/**
 * @param {User} user
 * @returns {HTMLElement}
 */
export function standing({ admin }) {
  return el("small", {}, admin ? "admin" : "member");
}
