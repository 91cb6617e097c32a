// The buttons that take a pane from one channel to another.

import { el, markNews } from "./dom.js";

/**
 * @typedef {{id: string, label: string, isDm: boolean}} Place
 *
 * @typedef {object} Channels
 * @property {HTMLElement} node
 * @property {() => string} current
 * @property {(id: string) => void} select
 * @property {() => void} leaveDm
 * @property {(id: string) => void} flagNews
 */

/**
 * The server's channels, and then the user's DM with the bot, which has the user's own id.
 * @param {import("./protocol.js").Named[]} channels
 * @param {import("./protocol.js").User} user
 * @returns {Place[]}
 */
export function listPlaces(channels, user) {
  const shared = channels.map(({ id, name }) => ({ id, label: `#${name}`, isDm: false }));
  return [...shared, { id: user.id, label: "DM", isDm: true }];
}

/**
 * @param {Place[]} channels
 * @param {(id: string) => void} onSelect Also called at once, for the first channel.
 * @returns {Channels}
 */
export function createChannels(channels, onSelect) {
  let current;
  const buttons = new Map(channels.map((channel) => [channel.id, createButton(channel)]));

  function createButton({ id, label }) {
    return el("button", { onclick: () => select(id) }, el("span", {}, label, el("span.dot")));
  }

  function select(chosen) {
    current = chosen;
    for (const [id, button] of buttons) button.setAttribute("aria-pressed", String(id === current));
    markNews(buttons.get(current), false);
    onSelect(current);
  }

  function leaveDm() {
    if (channels.find(({ id }) => id === current).isDm) select(channels[0].id);
  }

  select(channels[0].id);
  return {
    node: el("div.channels", { role: "group", "aria-label": "Channel" }, [...buttons.values()]),
    current: () => current,
    select,
    leaveDm,
    flagNews: (id) => markNews(buttons.get(id), id !== current),
  };
}
