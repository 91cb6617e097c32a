// The cards: a tap turns one over or opens it, and holding it gives its meaning.

/** @import { Action, Card, Line, Screen } from "./protocol.js" */
import { openDialog } from "./actions.js";
import { isUnanswered, send } from "./connection.js";
import { find, isOutdated, make } from "./dom.js";
import { say } from "./texts.js";

const HOLD_TIME = 450;
const board = find("cards", HTMLElement);
/** @type {Card[]} */
let cards = [];
let isFlipping = false;

/** @param {Screen} screen */
export function showCards(screen) {
  ({ cards, is_flipping: isFlipping } = screen);
  board.hidden = cards.length === 0;
  board.lang = screen.game_language;
  board.dataset.count = String(cards.length);
  const faces = cards.map(({ name, picture, owner }) => [name, picture, owner]);
  const isNew = isOutdated(board, faces);
  if (isNew) board.replaceChildren(...cards.map(face));
  // A card turns over at once, and the answer to an earlier tap must not turn it back.
  if (!isNew && isUnanswered("flip")) return;
  for (const [place, card] of cards.entries()) board.children[place].ariaPressed = String(card.is_covered);
}

/**
 * All meanings at once, for those who cannot hold a card.
 * @returns {Action}
 */
export function meanings() {
  /** @type {Line[]} */
  const text = cards.map(({ name, meaning }) => ({ kind: "plain", parts: ["", name, ` ${meaning}`] }));
  return { label: say("button-meanings"), is_primary: false, move: null, dialog: { text, picture: null, actions: [] } };
}

/**
 * @param {Card} card
 * @param {number} place
 */
function face({ name, picture, owner }, place) {
  const label = make("span", { dir: "auto" }, name);
  label.style.setProperty("--letters", String(Math.max(...name.split(/[ -]/).map((word) => word.length))));
  const button = make("button", { type: "button" }, make("img", { src: picture, alt: "", draggable: false }), label);
  if (owner) button.append(make("small", {}, owner));
  let [timer, isHeld] = [0, false];
  const hold = () => {
    clearTimeout(timer);
    if (!isHeld) open(cards[place]);
    isHeld = true;
  };
  button.onpointerdown = () => {
    [timer, isHeld] = [setTimeout(hold, HOLD_TIME), false];
  };
  button.onpointerup = button.onpointerleave = button.onpointercancel = () => clearTimeout(timer);
  // Lifting the finger must not press what the dialog has put under it.
  button.addEventListener("touchend", (event) => isHeld && event.preventDefault());
  button.oncontextmenu = (event) => {
    event.preventDefault();
    hold();
  };
  button.onkeydown = () => {
    isHeld = false;
  };
  button.onclick = ({ detail }) => {
    if (isHeld && detail > 0) return;
    if (isFlipping) flip(button, place + 1);
    else open(cards[place]);
  };
  return button;
}

/**
 * @param {HTMLElement} button
 * @param {number} number
 */
function flip(button, number) {
  const covers = button.ariaPressed !== "true";
  button.ariaPressed = String(covers);
  send({ verb: "flip", cover: covers ? [number] : [], uncover: covers ? [] : [number] });
}

/** @param {Card} card */
function open({ name, meaning, credit, picture, guess }) {
  /** @type {Line[]} */
  const about = [
    { kind: "heading", parts: [name] },
    { kind: "plain", parts: [meaning] },
    { kind: "small", parts: [credit] },
  ];
  openDialog({ text: [...about, ...(guess?.text ?? [])], picture, actions: guess?.actions ?? [] });
}
