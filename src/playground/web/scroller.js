// A scrolling area that stays at its end until the reader scrolls away.

import { el } from "./dom.js";

const NEAR_END_PX = 32;

/**
 * @param {string} label
 * @param {HTMLElement} content
 * @returns {{node: HTMLElement, toEnd: () => void, flagNews: () => void, focus: () => void}}
 */
export function createScroller(label, content) {
  let pinned = true;
  let lastTop = 0;
  // Ticking times would make a live region chatter; the log announces its own news.
  const area = el("div.scroll", { role: "log", "aria-live": "off", "aria-label": label, tabindex: 0, onscroll }, content);
  const jump = el("button.jump", { hidden: true, onclick: toEnd }, "New messages");

  function onscroll() {
    // Growing content also moves the end away, so only scrolling upwards lets go of it.
    if (area.scrollHeight - area.scrollTop - area.clientHeight < NEAR_END_PX) pinned = true;
    else if (area.scrollTop < lastTop) pinned = false;
    lastTop = area.scrollTop;
    if (pinned) jump.hidden = true;
  }

  function toEnd() {
    pinned = true;
    jump.hidden = true;
    area.scrollTop = area.scrollHeight;
    lastTop = area.scrollTop;
  }

  const resizes = new ResizeObserver(() => pinned && toEnd());
  resizes.observe(area);
  resizes.observe(content);

  return {
    node: el("div.log", {}, area, jump),
    toEnd,
    flagNews: () => (jump.hidden = pinned),
    focus: () => area.focus({ preventScroll: true }),
  };
}
