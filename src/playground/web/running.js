// Games outlast a restart, and messages do not. This lists each game until its player has it back.

import { el, fill, whenChanged } from "./dom.js";
import { concerns, findButton } from "./reading.js";

/** `verbs` are those of the buttons on a game's own screens, and on its ending. */
const KINDS = {
  game: { title: "FindItOut", command: "finditout board", verbs: ["meanings", "skip", "rematch"] },
  cardparty: { title: "FindItOut party", command: "finditout board", verbs: ["party-meanings", "party-new"] },
  attempt: { title: "MagicWord round", command: "magicword grid", verbs: ["words", "again", "rank", "scores"] },
  duel: { title: "MagicWord duel", command: "magicword duel", verbs: ["duel-again"] },
  wordparty: { title: "MagicWord party", command: "magicword party", verbs: ["new-party"] },
};

/**
 * @param {HTMLElement} node
 * @param {(seat: import("./protocol.js").Seat, command: string) => void} resume
 * @returns {{update: (snapshot: import("./protocol.js").Snapshot) => void, reset: () => void}}
 */
export function createRunning(node, resume) {
  // Remembered, since the message that settled a seat can be deleted.
  const settled = new Set();
  const keyOf = ({ kind, user, channel }) => `${kind} ${user} ${channel}`;

  /** @type {(seats: import("./protocol.js").Seat[], snapshot: import("./protocol.js").Snapshot) => void} */
  const show = whenChanged((seats, snapshot) => {
    const games = Map.groupBy(seats, ({ kind, channel }) => `${kind} ${channel}`);
    const close = () => {
      for (const seat of seats) settled.add(keyOf(seat));
      show([], snapshot);
    };
    node.hidden = seats.length === 0;
    fill(
      node,
      el("p", {}, el("b", {}, "Still running at the restart."), " Press a name to get the game back."),
      el("ul", {}, [...games.values()].map((game) => line(game, snapshot))),
      el("button.close", { "aria-label": "Close notice", onclick: close }, "×"),
    );
  });

  function line(seats, { users, channels }) {
    const [{ kind, channel }] = seats;
    const { title, command } = KINDS[kind];
    const shared = channels.find(({ id }) => id === channel);
    const player = (seat) => {
      const { name } = users.find(({ id }) => id === seat.user);
      return el("button.mention", { "data-player": name, onclick: () => resume(seat, command) }, name);
    };
    const place = shared ? `#${shared.name}` : "a DM";
    return el("li", {}, `${title} in ${place}: `, seats.map((seat) => [player(seat), " "]), el("code", {}, `/${command}`));
  }

  function update(snapshot) {
    const seats = (snapshot.running ?? []).filter((seat) => isReachable(seat, snapshot));
    for (const seat of seats) {
      if (snapshot.messages?.some((message) => settles(message, seat))) settled.add(keyOf(seat));
    }
    show(seats.filter((seat) => !settled.has(keyOf(seat))), snapshot);
  }

  return { update, reset: () => settled.clear() };
}

/** The database may also hold games from real servers. */
function isReachable({ kind, user, channel }, { users, channels }) {
  const has = (list, wanted) => list.some(({ id }) => id === wanted);
  return Object.hasOwn(KINDS, kind) && has(users, user) && (channel === user || has(channels, channel));
}

function settles(message, { kind, user, channel }) {
  if (message.channel !== channel) return false;
  const { command, verbs } = KINDS[kind];
  const isAsked = message.invoked?.user === user && message.invoked.command === command;
  return isAsked || (concerns(message, user) && findButton(message, verbs) !== undefined);
}
