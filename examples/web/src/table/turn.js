// Whose turn it is, how long they have, and what to do about someone who is not there.

/** @import { Game, Turn } from "../meyer-sdk.js" */
/** @import { Table } from "./table.js" */
import { isStillIn, nameAt, nameOf, playerAt } from "../pieces/players.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { closeSheet } from "../ui/sheet.js";
import { words } from "../words/language.js";
import { adviceButton } from "./advice.js";
import { reactButton } from "./reactions.js";

export const HOUR = 3600;
export const DAY = 24 * HOUR;
const HURRY_SECONDS = 10;
const SLOW_TURN_SECONDS = 60;

/** @param {Table} table */
export function turnStatus(table) {
  const { game } = table;
  const { turn, you } = game;
  if (!turn) return null;
  return [
    h(
      "div.turn",
      {},
      h("span.tool", { key: "start" }, reactButton(table)),
      h("h2", {}, secondsToAdd(table) > 0 ? words.timeToAdd : turnTitle(game)),
      clock(table, turn),
      h("span.tool", { key: "end" }, adviceButton(table)),
    ),
    you === null ? h("p.aside", {}, words.watching) : absence(table, turn, you),
    isOnLastChance(table) && h("p.last-chance", { role: "alert" }, words.lastChance),
  ];
}

/**
 * Calls the player back from a sheet.
 * @param {Table} table
 */
export function turnCall(table) {
  const { turn } = table.game;
  if (!turn || !isYourTurn(table.game)) return null;
  return [
    h("b", {}, words.itIsYourTurn),
    clock(table, turn),
    button("", words.toTheTable, closeSheet),
  ];
}

/** What is left of the pause in which cards may only be added. @param {Table} table */
export function secondsToAdd(table) {
  const end = table.game.turn?.open_from;
  return end ? Math.max(0, secondsUntil(table, end)) : 0;
}

/** Whether one more timeout puts the viewer out of the game. @param {Table} table */
function isOnLastChance(table) {
  const { settings, you } = table.game;
  const limit = settings.forfeit_after;
  return Boolean(limit && isStillIn(table.game, you) && table.timeouts === limit - 1);
}

/** False while a bot plays for the viewer. @param {Game} game */
export function isYourTurn(game) {
  return game.turn?.seat === game.you && !playerAt(game, game.you)?.away;
}

/** @param {Game} game */
function turnTitle(game) {
  const player = playerAt(game, game.turn?.seat ?? null);
  if (!player) return null;
  if (isYourTurn(game)) return words.yourTurn;
  if (player.seat === game.you) return words.yourBotsTurn;
  const lead = player.away || player.left ? words.botsTurn : words.waitingFor;
  return [lead, " ", nameOf(game, player)];
}

/**
 * Counts down the pause for adding, and then the turn.
 * @param {Table} table
 * @param {Turn} turn
 */
function clock(table, turn) {
  const isPause = secondsToAdd(table) > 0;
  const [since, deadline] = isPause
    ? [turn.since, turn.open_from]
    : [turn.open_from ?? turn.since, turn.deadline];
  if (!deadline) return null;
  const whole = (Date.parse(deadline) - Date.parse(since)) / 1000;
  const left = Math.min(whole, Math.max(0, secondsUntil(table, deadline)));
  const props = {
    role: "timer",
    "aria-label": isPause ? words.timeToAdd : words.timeLeft,
    "data-hurry": !isPause && left <= HURRY_SECONDS,
  };
  // Hours are rounded down, so that nobody counts on time that they do not have.
  const shown = left >= 2 * HOUR ? left - (left % HOUR) : Math.ceil(left);
  return h("span.clock", { ...props, vars: { left: left / whole } }, duration(shown));
}

/**
 * Negative once the time has passed.
 * @param {Table} table
 * @param {string} time
 */
function secondsUntil({ client }, time) {
  return (Date.parse(time) - client.now()) / 1000;
}

/** @param {number} seconds */
export function duration(seconds) {
  /** @type {[number, string]} */
  const long = seconds % DAY === 0 ? [DAY, "day"] : [HOUR, "hour"];
  /** @type {[number, string]} */
  const [size, unit] = seconds < 100 ? [1, "second"] : seconds < 2 * HOUR ? [60, "minute"] : long;
  return Math.round(seconds / size).toLocaleString(words.language, { style: "unit", unit });
}

/**
 * @param {Table} table
 * @param {Turn} turn
 * @param {number} you
 */
function absence(table, turn, you) {
  const { game } = table;
  if (playerAt(game, you)?.away) {
    return h(
      "p.aside",
      {},
      words.standIn,
      button("", words.comeBack, () => table.setAway(you, false)),
    );
  }
  if (turn.seat === you || !turn.away_from) return null;
  const name = nameAt(game, turn.seat);
  const wait = secondsUntil(table, turn.away_from);
  if (wait <= 0) return button(".wide", words.replace(name), () => table.setAway(turn.seat, true));
  const isSlow = -secondsUntil(table, turn.since) >= SLOW_TURN_SECONDS;
  return isSlow && h("p.aside", {}, words.replaceIn(name, duration(Math.ceil(wait))));
}
