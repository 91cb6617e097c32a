// One message from the bot, updated in place part by part.

import { createAttachments } from "./attachments.js";
import { timeElement } from "./clock.js";
import { createComponents } from "./components.js";
import { el, fill, patchedList, whenChanged } from "./dom.js";
import { createEmbed, pictureOf } from "./embed.js";
import { markdown } from "./markdown.js";

/**
 * @typedef {object} Reader Whose eyes see the message, and what their clicks do.
 * @property {string} id
 * @property {import("./markdown-inline.js").Scope} scope
 * @property {(messageId: string, customId: string, values?: string[]) => Promise<unknown>} press
 */

/**
 * @typedef {object} MessageView
 * @property {HTMLElement} node
 * @property {(message: import("./protocol.js").Message, author: string) => void} update
 * @property {() => string} text
 */

/**
 * @param {string} id
 * @param {Reader} reader
 * @param {() => void} dismiss
 * @returns {MessageView}
 */
export function createMessage(id, reader, dismiss) {
  const { scope } = reader;
  const header = el("header");
  const content = el("div.content.prose");
  const attachments = createAttachments();
  const embeds = el("div.embeds");
  const components = createComponents((customId, values) => reader.press(id, customId, values));
  const footer = el("footer");
  const node = el(
    "article.message",
    { "data-id": id, tabindex: -1 },
    el("img.portrait", { src: "/favicon.svg", alt: "" }),
    [header, content, attachments.node, embeds, components.node, footer],
  );

  const showHeader = whenChanged(({ author, at, edited, invoked }) =>
    fill(
      header,
      el("b", {}, author),
      invoked && el("span", {}, `${scope.nameOf(invoked.user) ?? "Someone"} used `, commandName(invoked.command)),
      at != null && timeElement(at, "t"),
      edited === true && el("span", {}, "(edited)"),
    ),
  );
  const showContent = whenChanged(({ text, loading }, author) =>
    fill(content, loading ? el("p.thinking", {}, `${author} is thinking…`) : markdown(text, scope)),
  );
  const showEmbeds = patchedList(embeds, () => createEmbed(scope));
  const showFooter = whenChanged((isPrivate) =>
    fill(footer, isPrivate && ["Only you can see this · ", el("button", { onclick: dismiss }, "Dismiss")]),
  );

  function update(message, author) {
    const { at, edited, invoked, loading } = message;
    const files = message.attachments ?? [];
    const cards = (message.embeds ?? []).map((embed) => ({ ...embed, picture: pictureOf(embed, files) }));
    const hadFocus = node.contains(document.activeElement);

    node.classList.toggle("private", Boolean(message.only_for));
    node.classList.toggle("pinged", message.pings?.includes(reader.id) ?? false);
    showHeader({ author, at, edited, invoked });
    showContent({ text: message.content, loading }, author);
    attachments.update(files.filter((file) => !cards.some((card) => card.picture === file)));
    showEmbeds(cards);
    components.update(message.components ?? []);
    showFooter(Boolean(message.only_for));

    // If the edit removed or disabled the focused control, Tab should go on from this message.
    const focused = document.activeElement;
    if (hadFocus && (!node.contains(focused) || focused.matches(":disabled"))) node.focus({ preventScroll: true });
  }

  // biome-ignore lint/performance/useDomNodeTextContent: it is read aloud, and textContent runs lines together.
  const text = () => `${content.innerText}\n${embeds.innerText}`.trim();
  return { node, update, text };
}

function commandName(name) {
  return el("span.command", {}, name.replace(/^\/?/, "/"));
}
