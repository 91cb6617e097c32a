// Discord's embeds: a card with a title, text, fields and a picture.

import { createPicture } from "./attachments.js";
import { el, fill, link, patchedList, whenChanged } from "./dom.js";
import { inline } from "./markdown-inline.js";
import { markdown } from "./markdown.js";

/**
 * @typedef {import("./protocol.js").Attachment} Attachment
 * @typedef {import("./protocol.js").Embed} Embed
 */

/**
 * The attachment that an embed shows. Pictures from elsewhere are never fetched.
 * @param {Embed} embed
 * @param {Attachment[]} attachments
 * @returns {Attachment | undefined}
 */
export function pictureOf(embed, attachments) {
  const wanted = (embed.image ?? embed.thumbnail)?.url;
  return attachments.find(({ url, filename }) => wanted === url || wanted === `attachment://${filename}`);
}

/**
 * @param {import("./markdown-inline.js").Scope} scope
 * @returns {{node: HTMLElement, update: (embed: Embed & {picture?: Attachment}) => void}}
 */
export function createEmbed(scope) {
  const text = el("div.prose");
  const pictures = el("div.attachments");
  const footer = el("p.subtext");
  const node = el("div.embed", {}, text, pictures, footer);
  const showPictures = patchedList(pictures, createPicture);

  const field = ({ name, value, inline: beside }) =>
    el(beside ? "div.beside" : "div", {}, el("dt", {}, inline(name, scope)), el("dd", {}, markdown(value, scope)));

  /** @type {(embed: Embed & {picture?: Attachment}) => void} */
  const update = whenChanged((embed) => {
    node.style.borderLeftColor = embed.color ? `#${embed.color.toString(16).padStart(6, "0")}` : "";
    fill(
      text,
      embed.author && el("p.subtext", {}, link(embed.author.url, embed.author.name)),
      embed.title && el("h4", {}, link(embed.url, inline(embed.title, scope))),
      markdown(embed.description, scope),
      embed.fields?.length > 0 && el("dl", {}, embed.fields.map(field)),
    );
    showPictures(embed.picture ? [embed.picture] : []);
    pictures.classList.toggle("thumbnail", !embed.image);
    fill(footer, embed.footer?.text);
  });

  return { node, update };
}
