// Where a player types commands: whole lines, or a pick from the list and then its fields.

import { parseLine, readOptions, searchCommands, Type } from "./commands.js";
import { el, fill } from "./dom.js";
import { createOptionForm } from "./option-form.js";
import { createSuggestions } from "./suggestions.js";

/**
 * @typedef {object} ComposerHandlers
 * @property {() => import("./commands.js").Command[]} commands
 * @property {(name: string, options: object) => void} run
 * @property {(name: string, options: object, focused: string) => Promise<import("./protocol.js").Choice[]>} suggest
 * @property {(text: string) => void} hint
 */

/**
 * @param {string} userName
 * @param {ComposerHandlers} handlers
 * @returns {{node: HTMLElement, pick: (name: string) => void}}
 */
export function createComposer(userName, { commands, run, suggest, hint }) {
  let lastLine = "";
  const input = el("input", {
    "aria-label": "Command",
    placeholder: `Type / to play as ${userName}`,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "send",
  });
  const picker = createSuggestions(input, describe, choose);
  const usage = el("span.usage", { "aria-hidden": "true" });
  const panel = el("div.panel");
  const line = el(
    "form.line",
    { onsubmit },
    picker.node,
    el("button.slash", { "aria-label": "Browse", title: "Browse commands", onclick: () => setLine("/") }, "/"),
    input,
    usage,
    el("button.send", { type: "submit" }, "Send"),
  );
  input.addEventListener("input", refresh);
  input.addEventListener("keydown", recall);

  function setLine(text) {
    input.value = text;
    input.focus();
    refresh();
  }

  function refresh() {
    const text = input.value.trimStart();
    const command = parseLine(commands(), text)?.command;
    const isPastName = command && text.length > command.name.length + 1;
    fill(panel);
    fill(usage, isPastName && signature(command));
    picker.show(text.startsWith("/") && !isPastName ? searchCommands(commands(), text.slice(1)) : []);
  }

  function recall(event) {
    if (event.key !== "ArrowUp" || input.value || !lastLine) return;
    event.preventDefault();
    setLine(lastLine);
  }

  function choose(command, key) {
    const isTypedOut = parseLine(commands(), input.value)?.command.name === command.name;
    const isComplete = !command.options.some((option) => option.required);
    if (key === "Enter" && isTypedOut && isComplete) send(command, {});
    else if (command.options.length > 0) openForm(command, {});
    else if (key === "Tab") setLine(`/${command.name} `);
    else send(command, {});
  }

  function openForm(command, texts, problem) {
    const form = createOptionForm(command, texts, {
      run: (values) => send(command, values),
      suggest: (values, focused) => suggest(command.name, values, focused),
      cancel: () => setLine(""),
    });
    setLine("");
    fill(panel, form.node);
    form.focus(problem);
  }

  function onsubmit(event) {
    event.preventDefault();
    if (panel.firstChild instanceof HTMLFormElement) return panel.firstChild.requestSubmit();
    const text = input.value.trim();
    if (!text) return;
    if (!text.startsWith("/")) {
      input.select();
      return hint("The bot only hears slash commands. Type / to see them. In a round of MagicWord, /w cat plays a word.");
    }

    const parsed = parseLine(commands(), text);
    if (!parsed) return hint(`There is no command ${text} here. Type / to see those that are.`);
    const { command, texts, leftover } = parsed;
    if (leftover) return hint(`/${command.name} has no option for “${leftover}”.`);

    const { values, problem } = readOptions(command.options, texts);
    const wantsFile = command.options.some(({ type, name }) => type === Type.ATTACHMENT && name in texts);
    if (problem || wantsFile) openForm(command, texts, problem);
    else send(command, values);
  }

  function send(command, values) {
    lastLine = input.value || `/${command.name} `;
    setLine("");
    run(command.name, values);
  }

  function pick(name) {
    const command = commands().find((command) => command.name === name);
    if (command?.options.length > 0) openForm(command, {});
    else setLine(`/${name} `);
  }

  return { node: el("div.composer", {}, panel, line), pick };
}

function signature({ options }) {
  return options.map(({ name, required }) => (required ? name : `[${name}]`)).join(" ");
}

function describe(command) {
  return [el("b", {}, `/${command.name}`), " ", el("span.usage", {}, signature(command)), el("small", {}, command.description)];
}
