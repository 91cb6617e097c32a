// A Discord modal. It covers one pane only, so the other player can go on.

import { el, fill, uniqueId } from "./dom.js";
import { markdown } from "./markdown.js";

const PARAGRAPH = 2;
const TEXT_DISPLAY = 10;

/**
 * @param {HTMLElement} host The element to cover; its other children turn inert meanwhile.
 * @param {import("./protocol.js").Modal} modal
 * @param {import("./markdown-inline.js").Scope} scope
 * @param {(fields: Record<string, string>) => Promise<import("./protocol.js").Answer>} send
 */
export function openModal(host, modal, scope, send) {
  // A double click is answered twice; the box that is already being typed in stays.
  if (host.querySelector(".veil")) return;

  const opener = /** @type {HTMLElement} */ (document.activeElement);
  const covered = /** @type {HTMLElement[]} */ ([...host.children]);
  const parts = modal.components.flatMap((part) =>
    part.type === TEXT_DISPLAY ? { node: el("div.prose", {}, markdown(part.content, scope)) } : part.components.map(textField),
  );
  const fields = parts.filter((part) => part.control);
  const title = el("h3", { id: uniqueId() }, modal.title);
  const error = el("p.error", { role: "alert" });
  const submit = el("button.button", { type: "submit", "data-style": "primary" }, "Submit");
  const form = el(
    "form",
    { onsubmit },
    title,
    parts.map((part) => part.node),
    el("footer", {}, error, el("button.button", { onclick: close }, "Cancel"), submit),
  );
  const dialog = el("div.modal", { role: "dialog", "aria-labelledby": title.id }, form);
  const veil = el("div.veil", { tabindex: -1, onkeydown }, dialog);

  async function onsubmit(event) {
    event.preventDefault();
    if (submit.classList.contains("busy")) return;
    submit.classList.add("busy");
    const answer = await send(Object.fromEntries(fields.map(({ control }) => [control.name, control.value])));
    submit.classList.remove("busy");
    if (answer.error) fill(error, answer.error);
    else close();
  }

  function onkeydown(event) {
    if (event.isComposing) return;
    if (event.key === "Escape") close();
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
  }

  function close() {
    if (!veil.isConnected) return;
    const hadFocus = veil.contains(document.activeElement);
    veil.remove();
    for (const node of covered) node.inert = false;
    if (hadFocus) (host.contains(opener) ? opener : host).focus({ preventScroll: true });
  }

  for (const node of covered) node.inert = true;
  host.append(veil);
  fields[0]?.control.focus();
}

function textField(input) {
  const control = el(input.style === PARAGRAPH ? "textarea" : "input", {
    id: uniqueId(),
    name: input.custom_id,
    placeholder: input.placeholder,
    required: input.required ?? true,
    minlength: input.min_length,
    maxlength: input.max_length,
    autocomplete: "off",
    autocapitalize: "off",
  });
  control.value = input.value ?? "";
  return { control, node: el("div.field", {}, el("label", { for: control.id }, input.label), control) };
}
