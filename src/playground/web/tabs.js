// Which pane a narrow screen shows. On a wide one the style sheet hides the tabs and shows both.

import { el, fill, setAttribute } from "./dom.js";
import { avatar } from "./pane.js";

/** @typedef {import("./pane.js").Pane} Pane */

/**
 * @param {HTMLElement} bar
 * @param {Pane[]} panes
 * @returns {{visible: () => Pane, select: (pane: Pane) => void, flagNews: (pane: Pane) => void}}
 */
export function createTabs(bar, panes) {
  let current;
  const tabs = new Map(panes.map((pane) => [pane, createTab(pane)]));
  const isNarrow = () => bar.offsetParent !== null;

  function createTab(pane) {
    const attributes = { role: "tab", "aria-controls": pane.node.id, onclick: () => select(pane), onkeydown };
    return el("button", attributes, avatar(pane.user), pane.user.name, el("span.dot"));
  }

  function select(chosen) {
    current = chosen;
    for (const [pane, tab] of tabs) {
      pane.node.classList.toggle("current", pane === current);
      tab.setAttribute("aria-selected", pane === current);
      tab.tabIndex = pane === current ? 0 : -1;
    }
    setNews(current, false);
  }

  function setNews(pane, hasNews) {
    tabs.get(pane).classList.toggle("news", hasNews);
    setAttribute(tabs.get(pane), "aria-description", hasNews && "has news");
  }

  function onkeydown({ key }) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!step) return;
    select(panes.at((panes.indexOf(current) + step) % panes.length));
    tabs.get(current).focus();
  }

  fill(bar, [...tabs.values()]);
  select(panes[0]);
  return {
    select,
    visible: () => (isNarrow() ? current : panes[0]),
    flagNews: (pane) => setNews(pane, isNarrow() && pane !== current),
  };
}
