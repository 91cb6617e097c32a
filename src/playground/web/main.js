// Starts the page: a pane per player, kept in step with the server.

import { createChallenge } from "./challenge.js";
import { setClock } from "./clock.js";
import { fill, markNews, whenChanged } from "./dom.js";
import { createPane } from "./pane.js";
import { watch } from "./protocol.js";
import { createRunning } from "./running.js";
import { createTabs } from "./tabs.js";

const PROBLEMS = {
  lost: "Lost the server. Is “tilesleuth playground” still running? Trying again…",
  waiting: "Waiting for the bot to connect…",
};

const STARTERS = {
  magicword: () => tabs.visible().run("magicword rush"),
  help: () => tabs.visible().run("help"),
  finditout: () => challenge.send(),
};

/** @type {NodeListOf<HTMLButtonElement>} */
const starterButtons = document.querySelectorAll("[data-starter]");
const running = createRunning(document.querySelector(".running"), resume);
let panes = [];
let tabs;
let challenge;

/** @type {(state: "ready" | keyof typeof PROBLEMS) => void} */
const showState = whenChanged((state) => {
  document.body.dataset.state = state;
  fill(document.querySelector(".status"), PROBLEMS[state]);
  for (const button of starterButtons) button.disabled = state !== "ready";
});

/** @type {(users: import("./protocol.js").User[], snapshot: import("./protocol.js").Snapshot) => void} */
const seat = whenChanged((users, snapshot) => {
  panes = users.map((user) => createPane(user, snapshot));
  fill(document.querySelector(".panes"), panes.map((pane) => pane.node));
  tabs = createTabs(document.querySelector(".tabs"), panes);
  challenge = createChallenge(panes, tabs);
});

function resume({ user, channel }, command) {
  const pane = panes.find((pane) => pane.user.id === user);
  tabs.select(pane);
  pane.channels.select(channel);
  pane.run(command);
}

function onSnapshot(snapshot) {
  setClock(snapshot.now);
  seat(snapshot.users, snapshot);
  for (const pane of panes) {
    if (pane.update(snapshot)) tabs.flagNews(pane);
  }
  // A restart takes the messages, and so their unread marks.
  if (!snapshot.messages?.length) for (const button of document.querySelectorAll(".news")) markNews(button, false);
  challenge.update(snapshot);
  running.update(snapshot);
  showState(snapshot.ready ? "ready" : "waiting");
}

function onLost() {
  running.reset();
  showState("lost");
}

for (const button of starterButtons) button.addEventListener("click", STARTERS[button.dataset.starter]);
watch(onSnapshot, onLost);
