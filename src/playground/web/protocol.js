// What the page and its server say to each other. Lists and flags may be absent or null.

/**
 * @typedef {{id: string, name: string}} Named
 * @typedef {Named & {admin: boolean}} User
 *
 * @typedef {object} Snapshot The whole server, sent again on every change.
 * @property {number} now The server's clock, in milliseconds.
 * @property {boolean} ready Whether the bot is connected.
 * @property {Named} bot
 * @property {Named[]} channels
 * @property {User[]} users
 * @property {object[]} [commands] Discord's application commands.
 * @property {Message[]} [messages] Oldest first.
 * @property {Seat[]} [running] What was under way when the playground started.
 *
 * @typedef {{kind: string, user: string, channel: string}} Seat
 *
 * @typedef {object} Message
 * @property {string} id
 * @property {string} channel In a DM, the id of its user.
 * @property {number} at
 * @property {string} [only_for] The one user who sees an ephemeral message.
 * @property {string} [content]
 * @property {Embed[]} [embeds]
 * @property {{components?: Control[]}[]} [components] Discord's action rows.
 * @property {Attachment[]} [attachments]
 * @property {boolean} [loading]
 * @property {boolean} [edited]
 * @property {{user: string, command: string}} [invoked]
 * @property {string[]} [pings]
 *
 * @typedef {object} Embed
 * @property {number} [color]
 * @property {{name: string, url?: string}} [author]
 * @property {string} [title]
 * @property {string} [url]
 * @property {string} [description]
 * @property {{name: string, value: string, inline?: boolean}[]} [fields]
 * @property {{url: string}} [image]
 * @property {{url: string}} [thumbnail]
 * @property {{text: string}} [footer]
 *
 * @typedef {{type: number, custom_id?: string, disabled?: boolean}} Control
 * @typedef {Control & {style: number, label?: string, emoji?: {name?: string}, url?: string}} Button
 * @typedef {{filename: string, url: string, description?: string, size?: number}} Attachment
 * @typedef {{name: string, value: string | number | boolean}} Choice
 * @typedef {{custom_id: string, title: string, components: object[]}} Modal
 * @typedef {{modal?: Modal, choices?: Choice[], message?: string, error?: string}} Answer
 *
 * @typedef {{kind: "command", name: string, options: object, focused?: string}} CommandAction
 * @typedef {{kind: "component", message: string, custom_id: string, values?: string[]}} ComponentAction
 * @typedef {{kind: "modal", message: string | null, custom_id: string, fields: Record<string, string>}} ModalAction
 */

const RETRY_MS = 1000;

/**
 * Follows the server for as long as the page is open.
 * @param {(snapshot: Snapshot) => void} onSnapshot
 * @param {() => void} onLost
 */
export function watch(onSnapshot, onLost) {
  const events = new EventSource("/page/events");
  events.onmessage = (event) => onSnapshot(JSON.parse(event.data));
  events.onerror = () => {
    // EventSource retries some failures and gives up on others, so do all the retrying here.
    events.close();
    onLost();
    setTimeout(() => watch(onSnapshot, onLost), RETRY_MS);
  };
}

/**
 * Runs a command, presses a component or submits a modal. Never rejects.
 * @param {{user: string, channel: string} & (CommandAction | ComponentAction | ModalAction)} action
 * @returns {Promise<Answer>}
 */
export function act(action) {
  return post("/page/act", "application/json", JSON.stringify(action));
}

/**
 * Stores a file for an attachment option. Never rejects.
 * @param {File} file
 * @returns {Promise<{id?: string, error?: string}>}
 */
export function upload(file) {
  return post(`/page/upload?name=${encodeURIComponent(file.name)}`, "application/octet-stream", file);
}

async function post(path, type, body) {
  try {
    const response = await fetch(path, { method: "POST", headers: { "Content-Type": type }, body });
    const answer = await response.json().catch(() => null);
    if (answer && (response.ok || answer.error)) return answer;
    return { error: `The server could not take that (HTTP ${response.status}).` };
  } catch {
    return { error: "The server did not answer. Is the playground still running?" };
  }
}
