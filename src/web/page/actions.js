// Buttons, and the dialog that some of them open.

/** @import { Action, Dialog } from "./protocol.js" */
import { allAnswered, send } from "./connection.js";
import { find, isOutdated, isShown, make, showText } from "./dom.js";

const dialog = find("dialog", HTMLDialogElement);
const picture = find("dialog-picture", HTMLImageElement);
/** @type {WeakMap<Element, Action>} */
const actionOf = new WeakMap();

/** @param {Action} action */
export function button(action) {
  const element = make("button", { type: "button", className: action.is_primary ? "primary" : "" }, action.label);
  actionOf.set(element, action);
  element.onclick = async () => {
    // An answer may change what the button does, or take it away. So a double tap is one move.
    await allAnswered();
    const { move, dialog } = actionOf.get(element) ?? action;
    if (!isShown(element)) return;
    if (dialog) return openDialog(dialog);
    closeDialog();
    if (move) send(move);
  };
  return element;
}

/**
 * @param {Element} parent
 * @param {Action[]} actions
 */
export function showActions(parent, actions) {
  const labels = actions.map((action) => action.label);
  if (isOutdated(parent, labels)) parent.replaceChildren(...actions.map(button));
  for (const [place, action] of actions.entries()) actionOf.set(parent.children[place], action);
}

/** @param {Dialog} content */
export function openDialog(content) {
  closeDialog();
  picture.hidden = !content.picture;
  if (content.picture) picture.src = content.picture;
  showText(find("dialog-text", HTMLElement), content.text);
  showActions(find("dialog-actions", HTMLElement), content.actions);
  dialog.showModal();
}

export function closeDialog() {
  dialog.close();
}

dialog.addEventListener("click", ({ target }) => target === dialog && closeDialog());
