// The panel of fields that opens for a command's options.

import { readOptions } from "./commands.js";
import { el, fill } from "./dom.js";
import { createField } from "./option-field.js";
import { upload } from "./protocol.js";

/**
 * @typedef {object} FormHandlers
 * @property {(values: object) => void} run
 * @property {(values: object, focused: string) => Promise<import("./protocol.js").Choice[]>} suggest
 * @property {() => void} cancel
 */

/**
 * @param {import("./commands.js").Command} command
 * @param {Record<string, string>} initial Option texts that were already typed.
 * @param {FormHandlers} handlers
 * @returns {{node: HTMLFormElement, focus: (problem?: {name: string, text: string}) => void}}
 */
export function createOptionForm(command, initial, { run, suggest, cancel }) {
  const fields = new Map(command.options.map((option) => [option.name, fieldFor(option)]));
  const error = el("p.error", { role: "alert" });
  const submit = el("button.button", { type: "submit", "data-style": "primary" }, "Run");
  const node = el(
    "form.option-form",
    { "aria-label": `/${command.name}`, novalidate: true, onsubmit, onkeydown, oninput: () => fill(error) },
    el("header", {}, el("b", {}, `/${command.name}`), el("span", {}, command.description)),
    el("div.fields", {}, [...fields.values()].map((field) => field.node)),
    el("footer", {}, error, el("button.button", { onclick: cancel }, "Cancel"), submit),
  );

  function fieldFor(option) {
    const { name } = option;
    return createField(option, initial[name] ?? "", (typed) => {
      const { values } = read();
      for (const [fileOption] of files()) delete values[fileOption];
      return suggest({ ...values, [name]: typed }, name);
    });
  }

  function read() {
    return readOptions(command.options, Object.fromEntries([...fields].map(([name, field]) => [name, field.text()])));
  }

  function files() {
    /** @type {[string, File | undefined][]} */
    const chosen = [...fields].map(([name, { control }]) => [name, "files" in control ? control.files?.[0] : undefined]);
    return chosen.filter(([, file]) => file);
  }

  function focus(problem) {
    fill(error, problem?.text);
    fields.get(problem?.name ?? command.options[0].name).control.focus();
  }

  async function onsubmit(event) {
    event.preventDefault();
    if (submit.disabled) return;
    const { values, problem } = read();
    if (problem) return focus(problem);
    for (const [name, file] of files()) {
      submit.disabled = true;
      const stored = await upload(file);
      submit.disabled = false;
      if (stored.error) return focus({ name, text: stored.error });
      values[name] = stored.id;
    }
    // The form may have been cancelled during an upload.
    if (node.isConnected) run(values);
  }

  function onkeydown(event) {
    if (event.defaultPrevented || event.isComposing) return;
    if (event.key === "Escape") cancel();
    if (event.key === "Enter" && event.target.matches("select")) {
      event.preventDefault();
      node.requestSubmit();
    }
  }

  return { node, focus };
}
