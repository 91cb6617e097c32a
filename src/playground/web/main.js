// Starts the page: a pane per player, kept in step with the server.

import { setClock } from "./clock.js";
import { fill, whenChanged } from "./dom.js";
import { createPane } from "./pane.js";
import { watch } from "./protocol.js";
import { createTabs } from "./tabs.js";

const PROBLEMS = {
  lost: "Lost the server. Is “tilesleuth playground” still running? Trying again…",
  waiting: "Waiting for the bot to connect…",
};

const STARTERS = {
  magicword: () => tabs.visible().run("magicword rush"),
  help: () => tabs.visible().run("help"),
  async finditout() {
    const [host, guest] = panes;
    tabs.select(host);
    const channel = host.channels.current();
    const { error } = await host.run("finditout play", { opponent: guest.user.id });
    if (error) return;
    // The challenge is the guest's to answer, so their pane comes forward.
    tabs.select(guest);
    guest.channels.select(channel);
    guest.hint(`Here you are ${guest.user.name}. Press Accept to start the game.`);
  },
};

const starterButtons = document.querySelectorAll("[data-starter]");
let panes = [];
let tabs;

const showState = whenChanged((state) => {
  document.body.dataset.state = state;
  fill(document.querySelector(".status"), PROBLEMS[state]);
  for (const button of starterButtons) button.disabled = state !== "ready";
});

const seat = whenChanged((users, snapshot) => {
  panes = users.map((user) => createPane(user, snapshot));
  fill(document.querySelector(".panes"), panes.map((pane) => pane.node));
  tabs = createTabs(document.querySelector(".tabs"), panes);
});

function onSnapshot(snapshot) {
  setClock(snapshot.now);
  seat(snapshot.users, snapshot);
  for (const pane of panes) {
    if (pane.update(snapshot)) tabs.flagNews(pane);
  }
  showState(snapshot.ready ? "ready" : "waiting");
}

for (const button of starterButtons) button.addEventListener("click", STARTERS[button.dataset.starter]);
watch(onSnapshot, () => showState("lost"));
