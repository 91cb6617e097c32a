// Hands each part of an update to the module that draws it.

/** @import { Screen, Text, Update } from "./protocol.js" */
import { closeDialog, openDialog, showActions } from "./actions.js";
import { meanings, showCards } from "./cards.js";
import { showClock } from "./clock.js";
import { start } from "./connection.js";
import { find, isOutdated, isShown, showText } from "./dom.js";
import { ranks, showClues, showMissed, showRanks } from "./lists.js";
import { showQuestion } from "./question.js";
import { speak } from "./texts.js";
import { showRound } from "./word.js";

const REFUSAL_TIME = 5000;
const panel = find("panel", HTMLElement);
const prompt = find("prompt", HTMLElement);
const menu = find("menu", HTMLElement);
let refusalTimer = 0;

/** @param {Update} update */
function show(update) {
  if (update.screen) showScreen(update.screen);
  if (update.ranks) showRanks(update.ranks);
  if (update.dialog) openDialog(update.dialog);
  if (update.answers !== null) showRefusal(update.refusal ?? []);
  if (update.end) {
    closeDialog();
    showText(prompt, update.end);
  }
}

/** @param {Screen} screen */
function showScreen(screen) {
  const { grid, cards, game_language: language } = screen;
  const focused = document.activeElement;
  document.documentElement.lang = screen.language;
  speak(screen.language);
  const board = grid ? (grid.is_open ? "grid" : "closed-grid") : cards.length > 0 ? "cards" : "none";
  document.body.dataset.board = board;
  document.body.classList.toggle("projected", screen.is_projected);
  if (isOutdated(document.body, [screen.subject, screen.step, board])) {
    closeDialog();
    panel.scrollTop = 0;
  }
  showText(find("status", HTMLElement), screen.status);
  showText(prompt, screen.prompt);
  showText(find("details", HTMLElement), screen.details);
  showClock(screen.deadline);
  showRound(grid, language);
  showClues(screen.clues);
  showMissed(screen.missed);
  showCards(screen);
  showQuestion(screen.question_starts, language);
  showActions(find("choices", HTMLElement), screen.choices);
  showActions(find("actions", HTMLElement), screen.actions);
  ranks.hidden = !screen.has_ranks;
  const more = screen.menu;
  menu.hidden = !more;
  menu.onclick = more && (() => openDialog({ ...more, actions: [meanings(), ...more.actions] }));
  // A keyboard goes on from the news when its button has gone.
  if (focused && !isShown(focused)) panel.focus({ preventScroll: true });
}

/** @param {Text} text */
function showRefusal(text) {
  clearTimeout(refusalTimer);
  showText(find("refusal", HTMLElement), text);
  if (text.length > 0) refusalTimer = setTimeout(showRefusal, REFUSAL_TIME, []);
}

await speak(navigator.language);
start(show);
