// The time that is left.

import { now } from "./connection.js";
import { find } from "./dom.js";

const LAST_SECONDS = 10;
const clock = find("clock", HTMLElement);
let timer = 0;

/** @param {number | null} deadline */
export function showClock(deadline) {
  clearTimeout(timer);
  clock.hidden = deadline === null;
  if (deadline === null) return;
  const left = Math.max(0, deadline - now());
  const seconds = Math.ceil(left / 1000);
  const [first, ...rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map(Math.floor)
    .slice(seconds < 3600 ? 1 : 0);
  clock.textContent = [first, ...rest.map((part) => String(part).padStart(2, "0"))].join(":");
  clock.classList.toggle("urgent", seconds <= LAST_SECONDS);
  if (left > 0) timer = setTimeout(showClock, left % 1000 || 1000, deadline);
}
