// Small helpers for building the page. Strings only ever become text nodes.

/**
 * @template {string} Spec
 * @typedef {Spec extends `${infer Tag}.${string}` ? ElementOf<Tag>
 *   : Spec extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[Spec] : HTMLElement} ElementOf
 */

let lastId = 0;

/**
 * Makes an element. Attributes and children that are null, undefined or false are left out.
 * @template {string} Spec
 * @param {Spec} spec A tag and its classes, as in `button.primary`.
 * @param {Record<string, unknown>} [attributes] Functions, as in `onclick`, become listeners.
 * @param {...unknown} children Nodes, strings, or arrays of them.
 * @returns {ElementOf<Spec>}
 */
export function el(spec, attributes = {}, ...children) {
  const [tag, ...classes] = spec.split(".");
  const node = document.createElement(tag);
  if (classes.length > 0) node.classList.add(...classes);
  if (node instanceof HTMLButtonElement) node.type = "button";
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice("on".length), /** @type {EventListener} */ (value));
    else setAttribute(node, name, value);
  }
  fill(node, ...children);
  return /** @type {ElementOf<Spec>} */ (node);
}

/**
 * Replaces a node's children, which are given as for `el`.
 * @param {Element} node
 * @param {...unknown} children
 */
export function fill(node, ...children) {
  const present = /** @type {(Node | string)[]} */ (children.flat(Infinity).filter(isPresent));
  node.replaceChildren(...present);
}

/**
 * Sets an attribute, or removes it for null, undefined or false.
 * @param {Element} node
 * @param {string} name
 * @param {unknown} value
 */
export function setAttribute(node, name, value) {
  if (isPresent(value)) node.setAttribute(name, value === true ? "" : String(value));
  else node.removeAttribute(name);
}

/**
 * Lights or clears the `.dot` in a button.
 * @param {Element} button
 * @param {boolean} hasNews
 */
export function markNews(button, hasNews) {
  button.classList.toggle("news", hasNews);
  setAttribute(button, "aria-description", hasNews && "has news");
}

/**
 * Wraps `render` so that it runs only when its first argument differs from last time.
 * @template {unknown[]} Args
 * @param {(...args: Args) => void} render
 * @returns {(...args: Args) => void}
 */
export function whenChanged(render) {
  let last = null;
  return (...args) => {
    const json = JSON.stringify(args[0]);
    if (json === last) return;
    last = json;
    render(...args);
  };
}

/**
 * Keeps one child of `parent` per item. Children are reused by position, so focus survives.
 * @template T
 * @param {Element} parent
 * @param {(item: T) => {node: Element, update: (item: T) => void}} create
 * @param {(item: T) => unknown} [kindOf] A child is reused only for an item of the same kind.
 * @returns {(items: T[]) => void}
 */
export function patchedList(parent, create, kindOf = () => null) {
  const views = [];
  return (items) => {
    for (const surplus of views.splice(items.length)) surplus.node.remove();
    items.forEach((item, index) => {
      const old = views[index];
      if (!old || old.kind !== kindOf(item)) {
        views[index] = { ...create(item), kind: kindOf(item) };
        if (old) old.node.replaceWith(views[index].node);
        else parent.append(views[index].node);
      }
      views[index].update(item);
    });
  };
}

/** @returns {string} An element id that nothing else has. */
export function uniqueId() {
  return `id-${++lastId}`;
}

/**
 * @param {string | null | undefined} url
 * @returns {string | null} The address if it is http(s), so that no link can run a script.
 */
export function webUrl(url) {
  return /^https?:\/\/\S+$/i.test(url ?? "") ? url : null;
}

/**
 * A link that opens in a new tab, or plain text if the address is not http(s).
 * @param {string | null | undefined} url
 * @param {...unknown} children
 * @returns {HTMLElement}
 */
export function link(url, ...children) {
  if (!webUrl(url)) return el("span", {}, children);
  return el("a", { href: url, target: "_blank", rel: "noopener noreferrer" }, children);
}

function isPresent(value) {
  return value !== null && value !== undefined && value !== false;
}
