// The socket. It comes back by itself, and sends each move until the bot has answered it.

/** @import { Move, Update } from "./protocol.js" */
/** @typedef {{ verb: string, message: string, resolve: (update: Update) => void, answer: Promise<Update> }} Unanswered */

/** The bot says something every 20 s, so a socket that is silent for longer is dead. */
const LONGEST_SILENCE = 45_000;
const LONGEST_ANSWER = 6000;
const FIRST_PAUSE = 250;
const LONGEST_PAUSE = 5000;

/** @type {Map<number, Unanswered>} */
const unanswered = new Map();
/** @type {WebSocket | undefined} */
let socket;
/** @type {(update: Update) => void} */
let show;
let timer = 0;
let pause = FIRST_PAUSE;
let isReady = false;
let hasEnded = false;
let clockOffset = 0;
/** It starts anywhere, so that two pages of one player number their moves apart. */
let lastNumber = Math.floor(Math.random() * 2 ** 31);
let shown = { subject: "", step: 0 };

/** @param {(update: Update) => void} onUpdate */
export function start(onUpdate) {
  show = onUpdate;
  connect();
  // A phone that was locked may hold a socket that only looks open.
  document.addEventListener("visibilitychange", () => document.hidden || connect());
  addEventListener("online", connect);
  addEventListener("hashchange", () => location.reload());
}

/** The time by the bot's clock, since a phone's may be wrong. */
export function now() {
  return Date.now() + clockOffset;
}

/**
 * Resolves once its answer is shown.
 * @param {Move} move
 */
export function send(move) {
  const number = ++lastNumber;
  const message = JSON.stringify({ number, made: now(), ...shown, move });
  /** @type {Unanswered["resolve"]} */
  let resolve = () => {};
  /** @type {Promise<Update>} */
  const answer = new Promise((given) => {
    resolve = given;
  });
  unanswered.set(number, { verb: move.verb, message, resolve, answer });
  if (isReady) {
    socket?.send(message);
    if (unanswered.size === 1) awaitNews();
  }
  return answer;
}

/** @param {string} verb */
export function isUnanswered(verb) {
  return [...unanswered.values()].some((move) => move.verb === verb);
}

export async function allAnswered() {
  for (const { answer } of unanswered.values()) await answer;
}

function connect() {
  if (hasEnded) return;
  hangUp();
  const opened = new WebSocket(new URL("socket", location.href.replace(/^http/, "ws")));
  opened.onopen = () => opened.send(JSON.stringify({ key: location.hash.slice(1), language: navigator.language }));
  opened.onmessage = ({ data }) => receive(JSON.parse(data));
  opened.onclose = retry;
  socket = opened;
  awaitNews();
}

function hangUp() {
  clearTimeout(timer);
  isReady = false;
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
}

function retry() {
  hangUp();
  document.body.dataset.state = "offline";
  // At random, so that a restarted bot does not get every page back at once.
  timer = setTimeout(connect, pause * (0.5 + Math.random()));
  pause = Math.min(2 * pause, LONGEST_PAUSE);
}

function awaitNews() {
  clearTimeout(timer);
  timer = setTimeout(retry, isReady && unanswered.size === 0 ? LONGEST_SILENCE : LONGEST_ANSWER);
}

/** @param {Update} update */
function receive(update) {
  clockOffset = update.now - Date.now();
  hasEnded = update.end !== null;
  document.body.dataset.state = hasEnded ? "ended" : "ready";
  if (update.key) history.replaceState(null, "", `#${update.key}`);
  if (update.screen) shown = { subject: update.screen.subject, step: update.screen.step };
  if (update.answers !== null) {
    unanswered.get(update.answers)?.resolve(update);
    unanswered.delete(update.answers);
  }
  if (hasEnded) {
    hangUp();
  } else {
    if (!isReady) for (const { message } of unanswered.values()) socket?.send(message);
    [isReady, pause] = [true, FIRST_PAUSE];
    awaitNews();
  }
  show(update);
}
