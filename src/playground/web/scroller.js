// A scrolling area that stays at its end until the reader scrolls away, and can keep one part in view.

import { el } from "./dom.js";

const NEAR_END_PX = 32;

/**
 * @typedef {object} Scroller
 * @property {HTMLElement} node
 * @property {() => void} toEnd
 * @property {(part: HTMLElement) => void} hold Keeps it in view, until the reader scrolls or news comes.
 * @property {() => void} settle To be called once the content has changed.
 * @property {() => void} flagNews
 * @property {() => void} focus
 * @property {() => boolean} isFollowing False while the reader is scrolled away.
 */

/**
 * @param {string} label
 * @param {HTMLElement} content
 * @returns {Scroller}
 */
export function createScroller(label, content) {
  let pinned = true;
  let held = null;
  let lastTop = 0;
  let lastEnd = 0;
  // Ticking times would make a live region chatter; the log announces its own news.
  const area = el("div.scroll", { role: "log", "aria-live": "off", "aria-label": label, tabindex: 0, onscroll }, content);
  const jump = el("button.jump", { hidden: true, onclick: toEnd }, "New messages");
  const end = () => area.scrollHeight - area.clientHeight;

  function onscroll() {
    // The browser scrolls too, when the content changes size. Only the reader lets go of the end.
    if (area.scrollTop === lastTop || end() !== lastEnd) return;
    held = null;
    pinned = end() - area.scrollTop < NEAR_END_PX;
    lastTop = area.scrollTop;
    if (pinned) jump.hidden = true;
  }

  function settle() {
    if (pinned) area.scrollTop = end();
    if (held?.isConnected) {
      const [part, view] = [held.getBoundingClientRect(), area.getBoundingClientRect()];
      // If not all of it fits, its end does: that is where the buttons are.
      area.scrollTop += Math.max(part.bottom - view.bottom, Math.min(0, part.top - view.top));
    }
    [lastTop, lastEnd] = [area.scrollTop, end()];
  }

  function toEnd() {
    pinned = true;
    held = null;
    jump.hidden = true;
    settle();
  }

  function flagNews() {
    if (pinned) held = null;
    jump.hidden = pinned;
  }

  const resizes = new ResizeObserver(settle);
  resizes.observe(area);
  resizes.observe(content);

  return {
    node: el("div.log", {}, area, jump),
    toEnd,
    hold: (part) => (held = part),
    settle,
    flagNews,
    focus: () => area.focus({ preventScroll: true }),
    isFollowing: () => pinned,
  };
}
