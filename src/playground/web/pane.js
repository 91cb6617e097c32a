// The channel through one player's eyes. Everything that this player does goes through here.

import { listCommands } from "./commands.js";
import { createComposer } from "./composer.js";
import { el, fill, uniqueId } from "./dom.js";
import { createLog } from "./log.js";
import { openModal } from "./modal.js";
import { act } from "./protocol.js";

/**
 * @typedef {import("./protocol.js").Snapshot} Snapshot
 *
 * @typedef {object} Pane
 * @property {HTMLElement} node
 * @property {import("./protocol.js").Named} user
 * @property {(snapshot: Snapshot) => boolean} update True if this player has something new to see.
 * @property {(name: string, options?: object) => Promise<import("./protocol.js").Answer>} run
 * @property {(text: string) => void} hint Shown above the composer until the player acts.
 */

/**
 * @param {import("./protocol.js").Named} user
 * @param {Snapshot} snapshot
 * @returns {Pane}
 */
export function createPane(user, snapshot) {
  const scope = {
    nameOf: (id) => [...snapshot.users, snapshot.bot, snapshot.channel].find((named) => named?.id === id)?.name,
    pickCommand: (name) => composer.pick(name),
  };
  const log = createLog(user.name, { id: user.id, scope, press });
  const composer = createComposer(user.name, { commands: () => listCommands(snapshot), run, suggest, hint });
  const notices = el("div.notices", { role: "status" });
  const title = el("h2", { id: uniqueId() }, user.name, el("span", {}, "’s view"));
  const node = el(
    "section.pane",
    { id: uniqueId(), "data-user": user.name, "aria-labelledby": title.id, tabindex: -1 },
    el("header", {}, avatar(user), title, el("span.channel", {}, `# ${snapshot.channel.name}`)),
    [log.node, notices, composer.node],
  );

  function notify(kind, text) {
    const close = el("button", { "aria-label": "Close notice", onclick: () => fill(notices) }, "×");
    fill(notices, el(`div.notice.${kind}`, {}, el("p", {}, text), close));
  }

  function hint(text) {
    notify("hint", text);
  }

  function send(action) {
    fill(notices);
    log.expectReply();
    return act({ user: user.id, ...action });
  }

  async function perform(action) {
    const answer = await send(action);
    const { error, modal } = answer;
    if (error) notify("failure", error);
    if (modal) {
      const submission = { kind: "modal", message: action.message ?? null, custom_id: modal.custom_id };
      openModal(node, modal, (fields) => send({ ...submission, fields }));
    }
    return answer;
  }

  function run(name, options = {}) {
    log.toEnd();
    return perform({ kind: "command", name, options });
  }

  function press(message, customId, values) {
    return perform({ kind: "component", message, custom_id: customId, values });
  }

  async function suggest(name, options, focused) {
    const { choices } = await act({ user: user.id, kind: "command", name, options, focused });
    return choices ?? [];
  }

  function update(next) {
    snapshot = next;
    return log.update(snapshot);
  }

  return { node, user, update, run, hint };
}

/**
 * @param {import("./protocol.js").Named} user
 * @returns {HTMLElement}
 */
export function avatar({ name }) {
  return el("span.avatar", { "aria-hidden": "true" }, [...name][0]);
}
