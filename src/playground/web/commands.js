// Slash commands as data: listing them, searching them, and reading a typed line.

/**
 * @typedef {import("./protocol.js").Choice} Choice
 *
 * @typedef {object} Option Discord's option. Booleans, users and channels get `choices` too.
 * @property {string} name
 * @property {number} type
 * @property {string} [description]
 * @property {boolean} [required]
 * @property {boolean} [autocomplete]
 * @property {Choice[]} choices
 * @property {number} [min_value]
 * @property {number} [max_value]
 * @property {number} [min_length]
 * @property {number} [max_length]
 *
 * @typedef {{name: string, description: string, options: Option[]}} Command
 */

export const Type = Object.freeze({
  SUBCOMMAND: 1,
  GROUP: 2,
  STRING: 3,
  INTEGER: 4,
  BOOLEAN: 5,
  USER: 6,
  CHANNEL: 7,
  NUMBER: 10,
  ATTACHMENT: 11,
});

const BOT_DM_CONTEXT = 1;

const BOOLEANS = [
  { name: "Yes", value: true },
  { name: "No", value: false },
];

/**
 * Every command that `user` is offered, under its full name, with required options first.
 * @param {import("./protocol.js").Snapshot} snapshot
 * @param {import("./protocol.js").User} user
 * @param {boolean} isDm
 * @returns {Command[]}
 */
export function listCommands({ commands, users, channels }, user, isDm) {
  const asChoice = ({ id, name }) => ({ name, value: id });
  const implied = {
    [Type.BOOLEAN]: BOOLEANS,
    [Type.USER]: users.map(asChoice),
    [Type.CHANNEL]: channels.map(asChoice),
  };

  function leaves(command, prefix) {
    const name = prefix + command.name;
    const children = command.options ?? [];
    if (children.some(({ type }) => type === Type.SUBCOMMAND || type === Type.GROUP)) {
      return children.flatMap((child) => leaves(child, `${name} `));
    }
    const options = children
      .map((option) => ({ ...option, choices: implied[option.type] ?? option.choices ?? [] }))
      .sort((a, b) => (b.required ? 1 : 0) - (a.required ? 1 : 0));
    return [{ name, description: command.description ?? "", options }];
  }

  // An ordinary member has none of the permissions that commands ask for.
  const isAllowed = (command) => user.admin || command.default_member_permissions == null;
  const isOffered = (command) => (isDm ? (command.contexts?.includes(BOT_DM_CONTEXT) ?? true) : isAllowed(command));
  return (commands ?? []).filter(isOffered).flatMap((command) => leaves(command, ""));
}

/**
 * The commands whose name holds every word of `query`, best first.
 * @param {Command[]} commands
 * @param {string} query
 * @returns {Command[]}
 */
export function searchCommands(commands, query) {
  const words = query.toLowerCase().trim().split(/\s+/);
  const phrase = words.join(" ");
  const rank = ({ name }) => (name === phrase) + name.startsWith(phrase) + ` ${name}`.includes(` ${phrase}`);
  return commands.filter(({ name }) => words.every((word) => name.includes(word))).sort((a, b) => rank(b) - rank(a));
}

/**
 * Splits a line such as `/finditout ask HasA target:a tail` into its command and option texts.
 * @param {Command[]} commands
 * @param {string} line
 * @returns {{command: Command, texts: Record<string, string>, leftover: string} | null}
 */
export function parseLine(commands, line) {
  const text = line.trim().replace(/\s+/g, " ");
  const command = commands.find(({ name }) => `${text.toLowerCase()} `.startsWith(`/${name} `));
  if (!command) return null;

  const names = command.options.map(({ name }) => name);
  const rest = text.slice(command.name.length + 1);
  const [unnamed, ...pairs] = names.length > 0 ? rest.split(new RegExp(` (${names.join("|")}):`)) : [rest];
  /** @type {Record<string, string>} */
  const texts = {};
  for (let i = 0; i < pairs.length; i += 2) texts[pairs[i]] = pairs[i + 1].trim();

  let leftover = unnamed.trim();
  for (const option of command.options.filter(({ name }) => !Object.hasOwn(texts, name))) {
    if (!leftover) break;
    // Free text takes all that is left; a choice or a number takes a word and passes the rest on.
    const isFreeText = option.type === Type.STRING && option.choices.length === 0;
    texts[option.name] = isFreeText || findChoice(option.choices, leftover) ? leftover : leftover.split(" ")[0];
    leftover = leftover.slice(texts[option.name].length).trim();
  }
  return { command, texts, leftover };
}

/**
 * The choice that `text` stands for, by value or by name.
 * @param {Choice[]} choices
 * @param {string} text
 * @returns {Choice | undefined}
 */
export function findChoice(choices, text) {
  const fold = (value) => String(value).toLowerCase().replace(/^[@#]/, "");
  const wanted = fold(text);
  return choices.find(({ value }) => fold(value) === wanted) ?? choices.find(({ name }) => fold(name) === wanted);
}

/**
 * Turns option texts into typed values, with the checks that Discord's client makes.
 * @param {Option[]} options
 * @param {Record<string, string>} texts
 * @returns {{values: Record<string, unknown>, problem?: {name: string, text: string}}} The first problem.
 */
export function readOptions(options, texts) {
  /** @type {Record<string, unknown>} */
  const values = {};
  let problem;
  for (const option of options) {
    const { value, error } = readOption(option, texts[option.name] ?? "");
    if (error) problem ??= { name: option.name, text: `“${option.name}” ${error}.` };
    else if (value !== undefined) values[option.name] = value;
  }
  return { values, problem };
}

/**
 * @param {Option} option
 * @param {string} text
 * @returns {{value?: Choice["value"], error?: string}}
 */
function readOption(option, text) {
  if (!text) return option.required ? { error: "is required" } : {};
  if (option.choices.length > 0) {
    const names = option.choices.map(({ name }) => name);
    return findChoice(option.choices, text) ?? { error: `must be one of: ${names.join(", ")}` };
  }
  if (option.type === Type.INTEGER || option.type === Type.NUMBER) return readNumber(option, Number(text));
  const { length } = [...text];
  if (length < (option.min_length ?? 0)) return { error: `needs at least ${option.min_length} characters` };
  if (length > (option.max_length ?? Infinity)) return { error: `takes at most ${option.max_length} characters` };
  return { value: text };
}

/**
 * @param {Option} option
 * @param {number} value
 */
function readNumber({ type, min_value, max_value }, value) {
  if (!Number.isFinite(value)) return { error: "must be a number" };
  if (type === Type.INTEGER && !Number.isSafeInteger(value)) return { error: "must be a whole number" };
  if (value < (min_value ?? -Infinity)) return { error: `must be at least ${min_value}` };
  if (value > (max_value ?? Infinity)) return { error: `must be at most ${max_value}` };
  return { value };
}
