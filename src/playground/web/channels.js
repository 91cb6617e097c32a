// The buttons that take a pane from one channel to another.

import { el, markNews } from "./dom.js";

/**
 * @typedef {object} Channels
 * @property {HTMLElement} node
 * @property {() => string} current
 * @property {(id: string) => void} select
 * @property {(id: string) => void} flagNews
 */

/**
 * @param {import("./protocol.js").Named[]} channels
 * @param {(id: string) => void} onSelect Also called at once, for the first channel.
 * @returns {Channels}
 */
export function createChannels(channels, onSelect) {
  let current;
  const buttons = new Map(channels.map((channel) => [channel.id, createButton(channel)]));

  function createButton({ id, name }) {
    return el("button", { onclick: () => select(id) }, el("span", {}, `#${name}`, el("span.dot")));
  }

  function select(chosen) {
    current = chosen;
    for (const [id, button] of buttons) button.setAttribute("aria-pressed", id === current);
    markNews(buttons.get(current), false);
    onSelect(current);
  }

  select(channels[0].id);
  return {
    node: el("div.channels", { role: "group", "aria-label": "Channel" }, [...buttons.values()]),
    current: () => current,
    select,
    flagNews: (id) => markNews(buttons.get(id), id !== current),
  };
}
