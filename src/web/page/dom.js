// Makes and fills elements. Whatever comes from the bot is set as text.

/** @import { Text } from "./protocol.js" */

const TAGS = /** @type {const} */ ({ heading: "h2", small: "p", item: "p", plain: "p" });
/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 */
export function find(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`#${id} is no ${type.name}`);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {NoInfer<Partial<HTMLElementTagNameMap[Tag]>>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * Whether an element was last drawn from other data. One that is left alone keeps its focus, and is not read out again.
 * @param {Element} element
 * @param {unknown} data
 */
export function isOutdated(element, data) {
  const [before, now] = [drawn.get(element), JSON.stringify(data)];
  drawn.set(element, now);
  return before !== now;
}

/** @param {Text} text */
export function lines(text) {
  return text.map(({ kind, parts }) => {
    const nodes = parts.map((part, place) => (place % 2 ? make("b", { dir: "auto" }, part) : part));
    return make(TAGS[kind], { className: kind }, ...nodes);
  });
}

/**
 * @param {Element} element
 * @param {Text} text
 */
export function showText(element, text) {
  if (isOutdated(element, text)) element.replaceChildren(...lines(text));
}

/** @param {Element} element */
export function isShown(element) {
  return element.getClientRects().length > 0;
}
