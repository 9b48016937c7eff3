/** @import { Game, Player } from "../meyer-sdk.js" */
import { h } from "../ui/dom.js";
import { words } from "../words/language.js";

/** Steps round the colour wheel so that neighbours never look alike. */
const GOLDEN_ANGLE = 137.5;
/** There is room for this many letters of a name anywhere. */
const ALWAYS_SHOWN = 4;

/**
 * @param {Game} game
 * @param {number[]} seats
 */
export function playersIn(game, seats) {
  return seats.flatMap((seat) => game.players.filter((player) => player.seat === seat));
}

/**
 * @param {Game} game
 * @param {number | null} seat
 */
export function playerAt(game, seat) {
  return game.players.find((player) => player.seat === seat);
}

/**
 * The name, isolated so that right-to-left writing cannot turn the words round it.
 * @param {Game} game
 * @param {number} seat
 */
export function nameAt(game, seat) {
  return `\u2068${playerAt(game, seat)?.display_name}\u2069`;
}

/**
 * The name in two parts, so that a cut spares the part that tells it from a name like it.
 * @param {Game} game
 * @param {Player} player
 */
export function nameOf(game, player) {
  const letters = [...player.display_name];
  const others = game.players.filter(({ seat }) => seat !== player.seat);
  const shared = others.map((other) => sharedLength(letters, [...other.display_name]));
  const alike = Math.max(0, ...shared);
  const word = letters.slice(0, alike + 1).findLastIndex((letter) => " -".includes(letter)) + 1;
  // "…10" parts from "…1" at its last letter, but needs both to be told from "…0".
  const forks = [alike, ...shared].filter((length) => alike - length < ALWAYS_SHOWN);
  const split = alike - word < ALWAYS_SHOWN ? word : Math.min(...forks);
  if (split < ALWAYS_SHOWN) return h("bdi.name", {}, player.display_name);
  const parts = [letters.slice(0, split), letters.slice(split)];
  return h(
    "bdi.name.alike",
    {},
    parts.map((part) => h("span", {}, part.join(""))),
  );
}

/** @type {(one: string[], other: string[]) => number} */
function sharedLength(one, other) {
  const differsAt = one.findIndex((letter, index) => letter !== other[index]);
  return differsAt < 0 ? one.length : differsAt;
}

/**
 * @param {Game} game
 * @param {number | null} seat
 */
export function isStillIn({ state }, seat) {
  return Boolean(state?.seats.some((standing) => standing.seat === seat && !standing.out));
}

/** @param {Player} player */
export function avatar({ seat, name, bot }) {
  const [initial = ""] = name;
  const props = { "aria-hidden": true, vars: { hue: 20 + seat * GOLDEN_ANGLE } };
  return h("span.avatar", props, bot ? "🤖" : initial.toUpperCase());
}

/**
 * Why someone is no longer at the table. A reason that is newer than this page counts as leaving.
 * @param {Player | undefined} player
 */
export function whyGone(player) {
  const reason = player?.left_because;
  return reason === "timeouts" || reason === "removed" ? reason : "left";
}

/**
 * An avatar, a name, and what there is to know about its owner.
 * @param {Game} game
 * @param {Player} player
 */
export function nameplate(game, player) {
  const notes = [
    player.seat === game.you && words.you,
    player.host && game.status === "lobby" && words.host,
    player.bot && (words.bots[player.bot] ?? words.bots.normal),
    player.left && words.left[whyGone(player)],
  ];
  return h(
    "span.nameplate",
    {},
    avatar(player),
    nameOf(game, player),
    h("small", {}, notes.filter(Boolean).join(" · ")),
  );
}
