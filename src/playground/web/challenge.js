// The challenge that "Play FindItOut" sends. Its hint comes from the bot's message, and lasts as long as it is true.

import { concerns, findButton } from "./reading.js";

// A slow answer is deferred, and the challenge then comes as a message of its own.
const PATIENCE_MS = 15_000;

/**
 * @param {import("./pane.js").Pane[]} panes
 * @param {{select: (pane: import("./pane.js").Pane) => void}} tabs
 * @returns {{send: () => void, update: (snapshot: import("./protocol.js").Snapshot) => void}}
 */
export function createChallenge([host, guest], tabs) {
  let open = [];
  let awaited = null;
  let hinted = null;

  function send() {
    tabs.select(host);
    host.channels.leaveDm();
    awaited = { older: open.map(({ id }) => id), until: performance.now() + PATIENCE_MS };
    host.run("finditout play", { opponent: guest.user.id });
  }

  /** @param {import("./protocol.js").Snapshot} snapshot */
  function update({ messages }) {
    open = (messages ?? []).filter((message) => acceptButton(message) && concerns(message, guest.user.id));
    if (hinted && !open.some(({ id }) => id === hinted.id)) {
      hinted.withdraw();
      hinted = null;
    }
    if (!awaited || performance.now() > awaited.until) return;
    const challenge = open.find(({ id }) => !awaited.older.includes(id));
    if (challenge) handOver(challenge);
  }

  function handOver(challenge) {
    awaited = null;
    tabs.select(guest);
    guest.channels.select(challenge.channel);
    const text = `Here you are ${guest.user.name}. Press ${acceptButton(challenge).label} to start the game.`;
    hinted = { id: challenge.id, withdraw: guest.hint(text) };
  }

  return { send, update };
}

function acceptButton(message) {
  return findButton(message, ["accept"]);
}
