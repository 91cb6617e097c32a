// A list of suggestions for a text input, driven by arrows, Enter, Tab and clicks.

import { el, fill, setAttribute, uniqueId } from "./dom.js";

/**
 * Makes `input` a combobox. Keys that the list uses arrive at later listeners as `defaultPrevented`.
 * @template T
 * @param {HTMLInputElement} input
 * @param {(item: T) => unknown} render
 * @param {(item: T, key?: string) => void} onPick
 * @returns {{node: HTMLElement, show: (items: T[], active?: number) => void}} An `active` of -1 is none.
 */
export function createSuggestions(input, render, onPick) {
  let items = [];
  let active = -1;
  const node = el("ul.suggestions", {
    id: uniqueId(),
    role: "listbox",
    "aria-label": "Suggestions",
    tabindex: -1,
    // A click must not take focus from the input, or the list would close under it.
    onmousedown: (event) => event.preventDefault(),
  });

  function show(next, index = 0) {
    items = next;
    const row = (item) => el("li", { id: uniqueId(), role: "option", onclick: () => pick(item) }, render(item));
    fill(node, items.map(row));
    node.hidden = items.length === 0;
    input.setAttribute("aria-expanded", String(!node.hidden));
    activate(index);
  }

  function activate(index) {
    active = index;
    for (const [i, row] of [...node.children].entries()) row.setAttribute("aria-selected", String(i === active));
    setAttribute(input, "aria-activedescendant", node.children[active]?.id);
    node.children[active]?.scrollIntoView({ block: "nearest" });
  }

  function pick(item, key) {
    show([]);
    onPick(item, key);
  }

  function onkeydown(event) {
    const { key } = event;
    if (node.hidden || event.isComposing) return;
    if (key === "ArrowDown") activate((active + 1) % items.length);
    else if (key === "ArrowUp") activate((active > 0 ? active : items.length) - 1);
    else if (key === "Escape") show([]);
    else if ((key === "Enter" || key === "Tab") && !event.shiftKey && active >= 0) pick(items[active], key);
    else return;
    event.preventDefault();
  }

  input.setAttribute("role", "combobox");
  input.setAttribute("aria-autocomplete", "list");
  input.setAttribute("aria-controls", node.id);
  input.addEventListener("keydown", onkeydown);
  input.addEventListener("blur", () => show([]));
  show([]);
  return { node, show };
}
