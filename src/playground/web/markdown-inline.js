// Discord's markdown within a line: emphasis, code, links, mentions and times.

import { timeElement } from "./clock.js";
import { el, link } from "./dom.js";

/**
 * @typedef {object} Scope What mentions refer to.
 * @property {(id: string) => string | undefined} nameOf The name of a user or channel.
 * @property {(name: string) => void} pickCommand Called when a command mention is pressed.
 */

/** @typedef {[RegExp, (match: string[], scope: Scope) => Node | string]} Rule */

/**
 * Tried in order at each position. Inside a span, `\\.` steps over an escaped delimiter.
 * @type {Rule[]}
 */
const RULES = [
  [/\\([^\p{L}\p{N}\s])/uy, ([, character]) => character],
  [/(``?)(?!`)(.*?[^`])\1(?!`)/sy, ([, , code]) => el("code", {}, code)],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/sy, wrapIn("strong")],
  [/__((?:\\.|[^\\])+?)__(?!_)/sy, wrapIn("u")],
  [/\*(?!\s)((?:\\.|\*\*|[^\\*])+?)(?<!\s)\*(?!\*)/sy, wrapIn("em")],
  [/(?<![\p{L}\p{N}])_((?:\\.|__|[^\\_])+?)_(?![\p{L}\p{N}])/suy, wrapIn("em")],
  [/~~((?:\\.|[^\\])+?)~~/sy, wrapIn("s")],
  [/\|\|((?:\\.|[^\\])+?)\|\|/sy, ([, text], scope) => spoiler(inline(text, scope))],
  [/\[((?:\\.|[^\\[\]])+)\]\(<(https?:\/\/[^\s>]+)>\)/y, maskedLink],
  [/\[((?:\\.|[^\\[\]])+)\]\((https?:\/\/(?:[^\s()]|\([^\s()]*\))+)\)/y, maskedLink],
  [/<(https?:\/\/[^\s>]+)>/y, ([, url]) => link(url, url)],
  [/https?:\/\/[^\s<]*[^\s<.,:;!?"')\]]/y, ([url]) => link(url, url)],
  [/<@!?(\d+)>/y, ([, id], scope) => userMention(scope.nameOf(id))],
  [/<#(\d+)>/y, ([, id], scope) => mention(`#${scope.nameOf(id) ?? "unknown"}`)],
  [/<@&\d+>/y, () => mention("@role")],
  [/<\/([^:<>\n]+):\d+>/y, ([, name], scope) => commandMention(name, scope)],
  [/<t:(-?\d+)(?::([tTdDfFR]))?>/y, ([, seconds, style]) => timeElement(Number(seconds) * 1000, style)],
];

/**
 * @param {string} text
 * @param {Scope} scope
 * @returns {(Node | string)[]}
 */
export function inline(text, scope) {
  const parts = [];
  let position = 0;
  while (position < text.length) {
    const [part, length] = partAt(text, position, scope);
    if (typeof part === "string" && typeof parts.at(-1) === "string") parts[parts.length - 1] += part;
    else parts.push(part);
    position += length;
  }
  return parts;
}

/**
 * @param {string} name A full command name, such as `magicword rush`.
 * @param {Scope} scope
 * @returns {HTMLElement} A button that puts the command in the composer.
 */
export function commandMention(name, scope) {
  return el("button.mention", { onclick: () => scope.pickCommand(name) }, `/${name}`);
}

/**
 * @param {string} text
 * @param {number} position
 * @param {Scope} scope
 * @returns {[part: Node | string, length: number]}
 */
function partAt(text, position, scope) {
  for (const [pattern, build] of RULES) {
    pattern.lastIndex = position;
    const match = pattern.exec(text);
    if (match) return [build(match, scope), match[0].length];
  }
  const character = String.fromCodePoint(text.codePointAt(position));
  return [character, character.length];
}

/**
 * @param {string} tag
 * @returns {Rule[1]}
 */
function wrapIn(tag) {
  return ([, text], scope) => el(tag, {}, inline(text, scope));
}

/** @type {Rule[1]} */
function maskedLink([, text, url], scope) {
  return link(url, inline(text, scope));
}

function mention(text) {
  return el("span.mention", {}, text);
}

function userMention(name) {
  return el("span.mention", { "data-player": name }, `@${name ?? "unknown-user"}`);
}

function spoiler(children) {
  const secret = el("span", {}, children);
  const cover = el("button.spoiler", { "aria-label": "Reveal spoiler", onclick: reveal }, secret);
  function reveal() {
    const revealed = el("span.revealed", { tabindex: -1 }, secret);
    cover.replaceWith(revealed);
    revealed.focus();
  }
  return cover;
}
