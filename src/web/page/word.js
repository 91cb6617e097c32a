// Makes a word by swiping, tapping or typing, sends it, and shows how it fared.

/** @import { Grid, LastWord } from "./protocol.js" */
/** @import { Point } from "./paths.js" */
import { send } from "./connection.js";
import { find, make } from "./dom.js";
import { showPath, showTiles, tiles } from "./grid.js";
import { canFollow, SIDE, swiped, tileAt, typed } from "./paths.js";

const VERDICT_TIME = 900;
const round = find("round", HTMLElement);
const form = find("word-form", HTMLFormElement);
const input = find("word", HTMLInputElement);
const verdict = find("verdict", HTMLElement);

/** @type {string[]} */
let labels = [];
let collator = new Intl.Collator();
/** @type {number[]} */
let path = [];
/** @type {{ pointer: number, at: Point, path: number[] } | undefined} */
let swipe;
/** A press that never left its tile is a tap. */
let hasSwiped = false;
let timer = 0;

/**
 * @param {Grid | null} grid
 * @param {string} language
 */
export function showRound(grid, language) {
  round.hidden = !grid;
  form.inert = !grid?.is_open;
  if (!grid || !showTiles(grid)) return;
  labels = grid.tiles.map((tile) => tile.label);
  round.lang = language;
  collator = new Intl.Collator(language || undefined, { sensitivity: "base" });
  swipe = undefined;
  spell([]);
}

/**
 * @param {number[]} tiles
 * @param {string} word
 */
export function replay(tiles, word) {
  showPath(tiles, "replay");
  verdict.className = "replay";
  verdict.replaceChildren(make("bdi", {}, word));
}

/**
 * @param {number[]} next
 * @param {Point[]} finger
 */
function spell(next, finger = [], text = next.map((tile) => labels[tile]).join("")) {
  clearTimeout(timer);
  path = next;
  // Setting it again would move the caret.
  if (input.value !== text) input.value = text;
  verdict.replaceChildren();
  showPath(path, "open", finger);
}

async function submit() {
  const [text, sent] = [input.value.trim(), path];
  spell([]);
  if (!text) return;
  showPath(sent, "sent");
  const { screen, refusal } = await send({ verb: "word", text });
  // The next word may have been begun meanwhile.
  if (!screen?.grid?.is_open || input.value) return;
  if (refusal || !screen.grid.last) return spell([]);
  showVerdict(sent, screen.grid.last);
}

/**
 * @param {number[]} sent
 * @param {LastWord} last
 */
function showVerdict(sent, last) {
  showPath(sent, last.verdict);
  verdict.className = last.verdict;
  verdict.replaceChildren(make("bdi", {}, last.word), last.points ? ` +${last.points}` : "");
  clearTimeout(timer);
  timer = setTimeout(spell, VERDICT_TIME, []);
}

/** @param {PointerEvent} event */
function pointOf({ clientX, clientY }) {
  const { left, right, top, width, height } = tiles.getBoundingClientRect();
  const along = getComputedStyle(tiles).direction === "rtl" ? right - clientX : clientX - left;
  return { x: (SIDE * along) / width, y: (SIDE * (clientY - top)) / height };
}

tiles.addEventListener("pointerdown", (event) => {
  const at = pointOf(event);
  const tile = tileAt(at);
  if (form.inert || !event.isPrimary || event.button !== 0 || tile === undefined) return;
  [swipe, hasSwiped] = [{ pointer: event.pointerId, at, path: [tile] }, false];
  if (path.length === 0) showPath(swipe.path);
});

addEventListener("pointermove", (event) => {
  if (swipe?.pointer !== event.pointerId) return;
  const at = pointOf(event);
  swipe = { ...swipe, at, path: swiped(swipe.path, swipe.at, at) };
  hasSwiped ||= swipe.path.length > 1;
  if (hasSwiped) spell(swipe.path, [at]);
});

for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
  addEventListener(type, (event) => {
    if (swipe?.pointer !== event.pointerId) return;
    swipe = undefined;
    if (!hasSwiped) showPath(path);
    else if (type === "pointerup" && path.length > 1) submit();
    else spell([]);
  });
}

// Or the browser would take a fast swipe for a fling, and spend the next tap on stopping it.
tiles.addEventListener("touchmove", (event) => form.inert || event.preventDefault(), { passive: false });

// Tile by tile, for a screen reader or a hand that cannot drag.
tiles.addEventListener("click", ({ target, detail }) => {
  const tile = [...tiles.children].findIndex((button) => target instanceof Node && button.contains(target));
  if (tile < 0 || form.inert || (hasSwiped && detail > 0)) return;
  if (path.includes(tile)) spell(path.slice(0, path.indexOf(tile)));
  else spell(canFollow(path, tile) ? [...path, tile] : [tile]);
});

input.addEventListener("input", () =>
  spell(typed(input.value.trim().normalize(), labels, collator).path, [], input.value),
);

form.addEventListener("submit", (event) => {
  event.preventDefault();
  submit();
});

// Typing works at once, without a field that would bring up a phone's keyboard.
addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
  if (/^(\p{L}|Dead)$/u.test(key) && !ctrlKey && !metaKey) input.focus();
  else if (key === "Escape" && !form.inert) spell([]);
});
