// Times on the page follow the server's clock, which can jump, and not the browser's.

import { el } from "./dom.js";

const DATE_STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["year", 365 * 86400],
  ["month", 30 * 86400],
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
];

const relativeFormat = new Intl.RelativeTimeFormat("en");
let offset = Date.now() - performance.now();
let timer;

/**
 * Sets the clock and keeps every relative time on the page ticking from it.
 * @param {number} serverNow Milliseconds since the epoch.
 */
export function setClock(serverNow) {
  offset = serverNow - performance.now();
  tick();
}

/**
 * @param {number} ms Milliseconds since the epoch.
 * @param {string} [style] One of Discord's timestamp styles; `R` ticks.
 * @returns {HTMLElement}
 */
export function timeElement(ms, style = "f") {
  const date = new Date(ms);
  if (Number.isNaN(date.getTime())) return el("time");
  const format = (name) => date.toLocaleString(undefined, DATE_STYLES[name]);
  const attributes = { datetime: date.toISOString(), title: format("F") };
  return style === "R" ? el("time.ticking", attributes, relative(ms)) : el("time", attributes, format(style));
}

function now() {
  return performance.now() + offset;
}

function relative(ms) {
  const seconds = Math.ceil((ms - now()) / 1000);
  // Small units last until three of the next, so a two-minute round counts down in seconds.
  const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= 3 * size) ?? ["second", 1];
  return relativeFormat.format(Math.round(seconds / size), unit);
}

function tick() {
  for (const time of document.querySelectorAll("time.ticking")) {
    const text = relative(Date.parse(time.getAttribute("datetime")));
    if (time.textContent !== text) time.textContent = text;
  }
  clearTimeout(timer);
  timer = setTimeout(tick, 1000 - (now() % 1000));
}
