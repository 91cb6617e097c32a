// Draws the tiles, and a path through them.

/** @import { Grid } from "./protocol.js" */
/** @import { Point } from "./paths.js" */
import { find, isOutdated, make } from "./dom.js";
import { centre } from "./paths.js";

export const tiles = find("tiles", HTMLElement);
const line = find("line", SVGPolylineElement);

/**
 * Tells whether the grid is another one, or has opened or closed.
 * @param {Grid} grid
 */
export function showTiles(grid) {
  const isNew = isOutdated(tiles, [grid.tiles, grid.is_open]);
  if (isNew) {
    const hasValues = grid.tiles.some(({ label, value }) => value !== [...label].length);
    const buttons = grid.tiles.map(({ label, value }) => {
      const worth = hasValues ? [make("small", { ariaHidden: "true" }, String(value))] : [];
      const tile = make("button", { type: "button", disabled: !grid.is_open }, make("span", {}, label), ...worth);
      tile.style.setProperty("--letters", String([...label].length));
      return tile;
    });
    tiles.replaceChildren(...buttons);
  }
  for (const [place, tile] of [...tiles.children].entries()) {
    const step = grid.hint.indexOf(place) + 1;
    if (step) tile.setAttribute("data-hint", String(step));
    else tile.removeAttribute("data-hint");
  }
  return isNew;
}

/**
 * @param {number[]} path
 * @param {"open" | "sent" | "right" | "again" | "wrong" | "replay"} look
 * @param {Point[]} finger
 */
export function showPath(path, look = "open", finger = []) {
  tiles.dataset.look = look;
  for (const [place, tile] of [...tiles.children].entries()) {
    tile.ariaPressed = String(path.includes(place));
    tile.classList.toggle("first", place === path[0]);
  }
  line.setAttribute("points", [...path.map(centre), ...finger].map(({ x, y }) => `${x},${y}`).join(" "));
  for (const animation of line.getAnimations()) animation.currentTime = 0;
}
