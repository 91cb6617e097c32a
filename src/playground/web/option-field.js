// The form field for one option of a slash command.

import { findChoice, Type } from "./commands.js";
import { el, uniqueId } from "./dom.js";
import { createSuggestions } from "./suggestions.js";

const TYPING_PAUSE_MS = 120;

/**
 * @typedef {object} Field
 * @property {HTMLElement} node
 * @property {HTMLInputElement | HTMLSelectElement} control
 * @property {() => string} text What the field holds; for a file, its name.
 */

/**
 * @param {import("./commands.js").Option} option
 * @param {string} initial
 * @param {(typed: string) => Promise<import("./protocol.js").Choice[]>} suggest
 * @returns {Field}
 */
export function createField(option, initial, suggest) {
  const control = createControl(option, initial);
  const help = el("small", { id: uniqueId() }, option.description);
  Object.assign(control, { id: uniqueId(), name: option.name, required: Boolean(option.required) });
  control.setAttribute("aria-describedby", help.id);

  const completion = option.autocomplete ? autocomplete(control, suggest) : null;
  const label = el("label", { for: control.id }, option.name);
  const node = el("div.field", {}, completion?.node, label, control, help);
  return { node, control, text: completion?.text ?? (() => control.value.trim()) };
}

/**
 * @param {import("./commands.js").Option} option
 * @param {string} initial
 */
function createControl({ type, choices, required, min_value, max_value }, initial) {
  if (type === Type.ATTACHMENT) return el("input", { type: "file" });
  if (choices.length > 0) {
    const chosen = findChoice(choices, initial);
    const item = (choice) => el("option", { value: String(choice.value), selected: choice === chosen }, choice.name);
    return el("select", {}, el("option", { value: "" }, required ? "Choose…" : "Not set"), choices.map(item));
  }
  return el("input", {
    value: initial,
    inputmode: { [Type.INTEGER]: "numeric", [Type.NUMBER]: "decimal" }[type],
    placeholder: min_value != null && max_value != null && `${min_value} to ${max_value}`,
    autocomplete: "off",
    autocapitalize: "off",
  });
}

function autocomplete(input, suggest) {
  let picked = null;
  let timer;
  const list = createSuggestions(
    input,
    ({ name }) => name,
    (choice) => {
      picked = choice;
      input.value = choice.name;
    },
  );

  async function refresh() {
    const typed = input.value;
    const choices = await suggest(typed);
    // Nothing is preselected, so Enter sends free text as it was typed.
    if (input.value === typed && document.activeElement === input) list.show(choices, -1);
  }

  input.addEventListener("focus", refresh);
  input.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(refresh, TYPING_PAUSE_MS);
  });

  // The field shows a suggestion's name, and the bot gets its value.
  return { node: list.node, text: () => (picked?.name === input.value ? String(picked.value) : input.value.trim()) };
}
