// Which pane a narrow screen shows. A wide one always shows the first, and the tabs choose its neighbour.

import { el, fill, markNews } from "./dom.js";
import { avatar, standing } from "./pane.js";

/** @typedef {import("./pane.js").Pane} Pane */

// As in page.css.
const narrow = matchMedia("(width < 860px)");

/**
 * @param {HTMLElement} bar
 * @param {Pane[]} panes
 * @returns {{visible: () => Pane, select: (pane: Pane) => void, flagNews: (pane: Pane) => void}}
 */
export function createTabs(bar, panes) {
  let current;
  const tabs = new Map(panes.map((pane) => [pane, createTab(pane)]));
  const choices = () => (narrow.matches ? panes : panes.slice(1));

  function createTab(pane) {
    const { user } = pane;
    const attributes = { role: "tab", "aria-controls": pane.node.id, onclick: () => select(pane), onkeydown };
    const name = el("span", {}, user.name, " ", standing(user));
    return el("button", { ...attributes, "data-player": user.name }, avatar(user), name, el("span.dot"));
  }

  function select(chosen) {
    current = [chosen, current, ...choices()].find((pane) => choices().includes(pane));
    for (const [pane, tab] of tabs) {
      pane.node.classList.toggle("current", pane === current);
      tab.setAttribute("aria-selected", String(pane === current));
      tab.tabIndex = pane === current ? 0 : -1;
      if (isShown(pane)) markNews(tab, false);
    }
  }

  function isShown(pane) {
    return pane === current || !choices().includes(pane);
  }

  function onkeydown({ key }) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!step) return;
    select(choices().at((choices().indexOf(current) + step) % choices().length));
    tabs.get(current).focus();
  }

  fill(bar, [...tabs.values()]);
  select(panes[0]);
  narrow.onchange = () => select(panes.find((pane) => pane.node.contains(document.activeElement)) ?? current);
  return {
    select,
    visible: () => (narrow.matches ? current : panes[0]),
    flagNews: (pane) => markNews(tabs.get(pane), !isShown(pane)),
  };
}
