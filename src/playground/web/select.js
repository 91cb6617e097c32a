// A string select. A native one cannot show descriptions, and would send on every arrow key.

import { el, fill, whenChanged } from "./dom.js";

/**
 * @param {import("./components.js").Press} press
 * @returns {{node: HTMLElement, update: (select: object) => void}}
 */
export function createSelect(press) {
  let select = {};
  let chosen = new Set();
  const toggle = el("button.toggle", { "aria-expanded": "false", onclick: () => setOpen(menu.hidden) });
  const list = el("div.options");
  const apply = el("button.button", { "data-style": "primary", onclick: send }, "Apply");
  const menu = el("div.menu", { hidden: true }, list, apply);
  const node = el("div.select", { onkeydown }, toggle, menu);

  const items = () => [...list.querySelectorAll("button")];
  const options = () => select.options ?? [];
  const defaults = () => options().filter((option) => option.default);
  const isMultiple = () => (select.max_values ?? 1) > 1 || select.min_values === 0;

  function setOpen(open) {
    menu.hidden = !open;
    toggle.setAttribute("aria-expanded", String(open));
    if (open) {
      chosen = new Set(defaults().map((option) => option.value));
      showOptions();
      menu.scrollIntoView({ block: "nearest" });
    }
    (open ? items()[0] : toggle)?.focus();
  }

  function showOptions() {
    const item = ({ value, label, description, emoji }) =>
      el(
        "button",
        { "aria-label": label, "aria-description": description, onclick: () => choose(value) },
        el("span", {}, emoji?.name && `${emoji.name} `, label),
        description && el("small", {}, description),
      );
    fill(list, options().map(item));
    markChosen();
  }

  function markChosen() {
    for (const [index, { value }] of options().entries()) {
      list.children[index].setAttribute("aria-pressed", String(chosen.has(value)));
    }
    apply.hidden = !isMultiple();
    apply.disabled = chosen.size < (select.min_values ?? 1) || chosen.size > (select.max_values ?? 1);
  }

  function choose(value) {
    if (isMultiple()) {
      if (!chosen.delete(value)) chosen.add(value);
      markChosen();
    } else {
      chosen = new Set([value]);
      send();
    }
  }

  function send() {
    setOpen(false);
    press(select.custom_id, [...chosen]);
  }

  function onkeydown(event) {
    if (menu.hidden) return;
    if (event.key === "Escape") setOpen(false);
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    items().at((items().indexOf(event.target) + step) % items().length)?.focus();
  }

  const update = whenChanged((next) => {
    select = next;
    const labels = defaults().map((option) => option.label);
    fill(toggle, labels.join(", ") || select.placeholder || "Make a selection");
    toggle.disabled = Boolean(select.disabled);
    if (toggle.disabled && !menu.hidden) setOpen(false);
    chosen = new Set([...chosen].filter((value) => options().some((option) => option.value === value)));
    if (!menu.hidden) showOptions();
  });

  return { node, update };
}
