// Builds a question in place: its kind, and the words in its gap.

/** @import { QuestionStart } from "./protocol.js" */
import { isUnanswered, send } from "./connection.js";
import { find, isOutdated, make } from "./dom.js";

const form = find("question", HTMLFormElement);
const relations = find("relations", HTMLElement);
const target = find("target", HTMLInputElement);
let relation = "";

/**
 * @param {QuestionStart[]} starts
 * @param {string} language
 */
export function showQuestion(starts, language) {
  if (!isOutdated(form, starts)) return;
  form.hidden = starts.length === 0;
  relations.lang = target.lang = language;
  target.value = "";
  relations.replaceChildren();
  for (const [place, start] of starts.entries()) {
    const radio = make("input", { type: "radio", name: "relation", checked: place === 0 });
    radio.addEventListener("change", () => pick(start));
    relations.append(make("label", {}, radio, start.label));
  }
  if (starts.length > 0) pick(starts[0]);
}

/** @param {QuestionStart} start */
function pick(start) {
  relation = start.relation;
  find("before", HTMLElement).textContent = start.before;
  find("after", HTMLElement).textContent = start.after;
  target.placeholder = start.examples;
  target.maxLength = start.max_chars;
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (!isUnanswered("ask")) send({ verb: "ask", relation, target: target.value, is_checked: false });
});
