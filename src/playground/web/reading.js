// What a message says and offers. Buttons are known by their verbs, which are the same in every language.

/** @typedef {import("./protocol.js").Message} Message */

/**
 * @param {Message} message
 * @param {string[]} verbs As in src/discord/verbs.rs.
 * @returns {object | undefined} The first enabled button that has one of the verbs.
 */
export function findButton({ components }, verbs) {
  const controls = (components ?? []).flatMap((row) => row.components ?? []);
  return controls.find(({ custom_id, disabled }) => !disabled && verbs.includes(custom_id?.split(":")[1]));
}

/**
 * @param {Message} message
 * @param {string} user
 * @returns {boolean} Whether the message is for that user alone, or names them.
 */
export function concerns({ channel, only_for, content, embeds }, user) {
  if (only_for) return only_for === user;
  const texts = [content, ...(embeds ?? []).map((embed) => embed.description)];
  return channel === user || texts.some((text) => text?.includes(`<@${user}>`));
}
