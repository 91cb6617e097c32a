// A message's files: pictures that enlarge, and download links for the rest.

import { el, fill, patchedList } from "./dom.js";

/** @typedef {import("./protocol.js").Attachment} Attachment */

/** @returns {{node: HTMLElement, update: (attachments: Attachment[]) => void}} */
export function createAttachments() {
  const node = el("div.attachments");
  const create = (attachment) => (isPicture(attachment) ? createPicture() : createDownload());
  return { node, update: patchedList(node, create, isPicture) };
}

/** @returns {{node: HTMLElement, update: (attachment: Attachment) => void}} */
export function createPicture() {
  let shown = null;
  let wanted = null;
  const zoom = el("button", { "aria-label": "Enlarge picture", onclick: () => enlarge(shown) });
  const node = el("figure.picture", {}, zoom);

  async function update({ url, description, filename }) {
    const alt = description || filename;
    if (wanted?.getAttribute("src") === url) {
      wanted.alt = alt;
      return;
    }
    const image = el("img", { src: url, alt });
    wanted = image;
    // The old picture stays until the new one can be painted; a broken one shows its alt text.
    if (shown) await image.decode().catch(() => {});
    if (image !== wanted) return;
    shown?.remove();
    node.prepend(image);
    shown = image;
  }

  return { node, update };
}

function isPicture({ filename }) {
  return /\.(png|jpe?g|gif|webp)$/i.test(filename);
}

function enlarge(image) {
  const dialog = el(
    "dialog.lightbox",
    { "aria-label": "Enlarged picture", onclick: () => dialog.close(), onclose: () => dialog.remove() },
    image.cloneNode(),
    el("button.button", {}, "Close"),
  );
  document.body.append(dialog);
  dialog.showModal();
}

function createDownload() {
  const node = el("a.download");
  function update({ url, filename, size }) {
    Object.assign(node, { href: url, download: filename });
    fill(node, el("span", {}, filename), size != null && el("small", {}, readableSize(size)));
  }
  return { node, update };
}

function readableSize(bytes) {
  if (bytes < 1e3) return `${bytes} bytes`;
  return bytes < 1e6 ? `${(bytes / 1e3).toFixed(1)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}
