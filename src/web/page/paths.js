// Which tiles a finger or typed letters pass through. It is only drawn: the bot judges the word.

/** @typedef {{ x: number, y: number }} Point In tiles, from the first tile's outer corner. */

export const SIDE = 4;
/** A tile is entered only this near its centre, so a diagonal may miss the corner by 0.3 of a tile. */
const REACH = 0.4;
const STRIDE = 0.1;

/** @param {number} tile */
export function centre(tile) {
  return { x: (tile % SIDE) + 0.5, y: Math.floor(tile / SIDE) + 0.5 };
}

/** @param {Point} point */
export function tileAt({ x, y }) {
  return x < 0 || y < 0 || x >= SIDE || y >= SIDE ? undefined : Math.floor(y) * SIDE + Math.floor(x);
}

/**
 * @param {number[]} path
 * @param {number} tile
 */
export function canFollow(path, tile) {
  const last = path.at(-1);
  return last === undefined || (!path.includes(tile) && distance(centre(last), centre(tile)) < 2);
}

/**
 * The path after a stretch of a swipe. A fast finger is reported seldom, so the points between count too.
 * @param {number[]} before
 * @param {Point} from
 * @param {Point} to
 */
export function swiped(before, from, to) {
  const path = [...before];
  const steps = Math.ceil(distance(from, to) / STRIDE);
  for (let step = 1; step <= steps; step++) {
    const point = { x: from.x + ((to.x - from.x) * step) / steps, y: from.y + ((to.y - from.y) * step) / steps };
    const tile = tileAt(point);
    if (tile === undefined || distance(point, centre(tile)) > REACH) continue;
    if (tile === path.at(-2)) path.pop();
    else if (canFollow(path, tile)) path.push(tile);
  }
  return path;
}

/**
 * The path that spells most of a text, whatever its case and accents.
 * @param {string} text
 * @param {string[]} labels
 * @param {Intl.Collator} collator
 * @param {number[]} path
 * @returns {{ path: number[], rest: string }}
 */
export function typed(text, labels, collator, path = []) {
  let best = { path, rest: text };
  for (const [tile, label] of labels.entries()) {
    if (!best.rest) break;
    const length = Math.min(label.length, text.length);
    if (!canFollow(path, tile) || collator.compare(text.slice(0, length), label.slice(0, length)) !== 0) continue;
    const found = typed(text.slice(length), labels, collator, [...path, tile]);
    if (found.rest.length < best.rest.length) best = found;
  }
  return best;
}

/**
 * @param {Point} a
 * @param {Point} b
 */
function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
