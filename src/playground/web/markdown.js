// Discord's markdown, block by block, as DOM nodes.

import { el } from "./dom.js";
import { inline } from "./markdown-inline.js";

// Escapes match too, so that an escaped backtick never opens a fence.
const ESCAPE_OR_FENCE = /\\.|```(?:[\w+-]*\n)?(.+?)\n?```/gs;
const LIST_ITEM = /^ *(?:[-*]|\d+\.) +/gm;

/**
 * Tried in order at the start of a line.
 * @type {[RegExp, (match: string[], scope: import("./markdown-inline.js").Scope) => Node][]}
 */
const BLOCKS = [
  [/^(?: *\n)+/, () => el("div.gap")],
  [/^(#{1,3}) +(.+)\n?/, ([, marks, text], scope) => el(`h${marks.length + 2}`, {}, inline(text, scope))],
  [/^-# +(.+)\n?/, ([, text], scope) => el("p.subtext", {}, inline(text, scope))],
  [/^>>> (.+)/s, ([, text], scope) => el("blockquote", {}, blocks(text, scope))],
  [/^(?:> .*\n?)+/, ([text], scope) => el("blockquote", {}, blocks(text.replace(/^> /gm, ""), scope))],
  [/^(?: *[-*] +.+\n?)+/, ([text], scope) => el("ul", {}, listItems(text, scope))],
  [/^(?: *\d+\. +.+\n?)+/, ([text], scope) => el("ol", { start: parseInt(text, 10) }, listItems(text, scope))],
  [
    // A paragraph runs on until a blank line or another block, since emphasis can span lines.
    /^([^\n]+(?:\n(?! *\n|#{1,3} |-# |> |>>> | *[-*] | *\d+\. )[^\n]+)*)\n?/,
    ([, text], scope) => el("p", {}, inline(text, scope)),
  ],
];

/**
 * @param {string | null | undefined} source
 * @param {import("./markdown-inline.js").Scope} scope
 * @returns {Node[]}
 */
export function markdown(source, scope) {
  const text = (source ?? "").replaceAll("\r\n", "\n").trim();
  const nodes = [];
  let position = 0;
  for (const match of text.matchAll(ESCAPE_OR_FENCE)) {
    const [whole, code] = match;
    if (code === undefined) continue;
    nodes.push(...blocks(text.slice(position, match.index), scope), el("pre", {}, el("code", {}, code)));
    position = match.index + whole.length;
    if (text[position] === "\n") position += 1;
  }
  return [...nodes, ...blocks(text.slice(position), scope)];
}

function blocks(text, scope) {
  const nodes = [];
  let rest = text;
  while (rest) {
    const [pattern, build] = BLOCKS.find(([pattern]) => pattern.test(rest));
    const match = pattern.exec(rest);
    nodes.push(build(match, scope));
    rest = rest.slice(match[0].length);
  }
  return nodes;
}

function listItems(text, scope) {
  const items = text.split(LIST_ITEM).slice(1);
  return items.map((item) => el("li", {}, inline(item.trimEnd(), scope)));
}
