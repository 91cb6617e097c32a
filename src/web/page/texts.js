// What the page says by itself, in the player's language.

/** @type {Record<string, string>} */
let texts = {};
let wanted = "";

/** @param {string} id */
export function say(id) {
  return texts[id] ?? "";
}

/** @param {string} language */
export async function speak(language) {
  if (wanted === language) return;
  wanted = language;
  try {
    const fetched = await (await fetch(`texts/${language}`)).json();
    if (wanted !== language) return;
    texts = fetched;
  } catch {
    wanted = ""; // The next screen tries again.
  }
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = say(element.getAttribute("data-text") ?? "");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.ariaLabel = say(element.getAttribute("data-label") ?? "");
    if (element instanceof HTMLInputElement) element.placeholder = element.ariaLabel;
  }
}
