// A message's action rows. Controls are patched in place, so an edit keeps focus and hover.

import { el, fill, patchedList, setAttribute, webUrl, whenChanged } from "./dom.js";
import { createSelect } from "./select.js";

const BUTTON = 2;
const STYLES = { 1: "primary", 2: "secondary", 3: "success", 4: "danger" };

/**
 * @typedef {import("./protocol.js").Button} Button
 * @typedef {(customId: string, values?: string[]) => Promise<unknown>} Press
 */

/**
 * @param {Press} press
 * @returns {{node: HTMLElement, update: (rows: object[]) => void}}
 */
export function createComponents(press) {
  const node = el("div.components");
  return { node, update: patchedList(node, () => createRow(press)) };
}

function createRow(press) {
  const node = el("div.row");
  const factoryOf = ({ type, url }) => {
    if (type !== BUTTON) return createSelect;
    return url ? createLinkButton : createButton;
  };
  const showControls = patchedList(node, (control) => factoryOf(control)(press), factoryOf);
  return { node, update: (row) => showControls(row.components ?? []) };
}

function createButton(press) {
  let customId;
  let inFlight = 0;
  const node = el("button.button", { onclick });

  async function onclick() {
    node.classList.toggle("busy", ++inFlight > 0);
    await press(customId);
    node.classList.toggle("busy", --inFlight > 0);
  }

  const update = whenChanged((/** @type {Button} */ button) => {
    customId = button.custom_id;
    node.disabled = Boolean(button.disabled);
    node.dataset.style = STYLES[button.style] ?? "secondary";
    showFace(node, button);
  });

  return { node, update };
}

function createLinkButton() {
  const node = el("a.button", { target: "_blank", rel: "noopener noreferrer" });
  const update = whenChanged((/** @type {Button} */ button) => {
    setAttribute(node, "href", !button.disabled && webUrl(button.url));
    showFace(node, button);
  });
  return { node, update };
}

/**
 * The label alone names a button; an emoji beside it is read out as its description.
 * @param {HTMLElement} node
 * @param {Button} button
 */
function showFace(node, { label, emoji }) {
  const icon = emoji?.name;
  setAttribute(node, "aria-description", label && icon ? icon : null);
  fill(
    node,
    icon && el("span.emoji", { "aria-hidden": label ? "true" : null }, icon),
    label && el("span.label", {}, label),
  );
}
