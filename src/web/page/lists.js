// A round's objectives, the words that were missed, and the ranks.

/** @import { Clue, MissedWord, Rank } from "./protocol.js" */
import { button } from "./actions.js";
import { send } from "./connection.js";
import { find, isOutdated, lines, make } from "./dom.js";
import { say } from "./texts.js";
import { replay } from "./word.js";

const REPLAY_TIME = 2500;
const clues = find("clues", HTMLElement);
const missed = find("missed", HTMLElement);
export const ranks = find("ranks", HTMLElement);
let timer = 0;

/** @param {Clue[]} all */
export function showClues(all) {
  if (!isOutdated(clues, all)) return;
  const items = all.map(({ text, is_met, picture, hint }) => {
    const mark = make("span", { role: "img", ariaLabel: say(is_met ? "touch-met" : "touch-unmet") }, is_met ? "✓" : "");
    const item = make("li", { className: is_met ? "met" : "" }, mark);
    if (picture) item.append(make("img", { src: picture, alt: "" }));
    item.append(make("div", {}, ...lines(text)), ...(hint ? [button(hint)] : []));
    return item;
  });
  clues.replaceChildren(...items);
}

/** @param {MissedWord[]} words */
export function showMissed(words) {
  if (!isOutdated(missed, words)) return;
  clearTimeout(timer);
  const shows = words.map(({ text }, place) => {
    return make("button", { type: "button", className: "word", onclick: () => show(place, false) }, ...lines(text));
  });
  /**
   * @param {number} place
   * @param {boolean} goesOn
   */
  function show(place, goesOn) {
    clearTimeout(timer);
    for (const [other, button] of shows.entries()) button.ariaPressed = String(other === place);
    replay(words[place].path, shows[place].querySelector("b")?.textContent ?? "");
    if (goesOn && place + 1 < words.length) timer = setTimeout(show, REPLAY_TIME, place + 1, true);
  }
  missed.replaceChildren(...words.map((word, place) => make("li", {}, shows[place], saveButton(word))));
  if (words.length > 0) show(0, !matchMedia("(prefers-reduced-motion)").matches);
}

/** @param {MissedWord} word */
function saveButton({ save }) {
  const element = make("button", { type: "button" }, save.label);
  element.onclick = async () => {
    if (!save.move || element.ariaDisabled || (await send(save.move)).refusal) return;
    element.textContent = `✓ ${say("touch-saved")}`;
    element.ariaDisabled = "true";
  };
  return element;
}

/** @param {Rank[]} all */
export function showRanks(all) {
  const items = all.map(({ place, name, score, is_own }) => {
    const parts = [make("span", {}, `${place}.`), make("bdi", {}, name), make("b", {}, String(score))];
    return make("li", { ariaCurrent: String(is_own) }, ...parts);
  });
  ranks.replaceChildren(...items);
}
