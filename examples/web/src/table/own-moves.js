// The moves that a player made, read back from a game's events.

/** @import { Event as GameEvent, Move } from "../meyer-sdk.js" */
import { standInOf } from "./story.js";

/**
 * @typedef {object} OwnMove
 * @property {number} from The version that it was made from.
 * @property {Move} move
 * @property {string} text
 * @property {GameEvent[]} round All of its round, or of its pile.
 */

/**
 * @param {GameEvent[]} events All of a game's.
 * @param {number} seat
 */
export function ownMoves(events, seat) {
  /** @type {OwnMove[]} */
  const moves = [];
  /** @type {GameEvent[]} */
  let round = [];
  let version = 0;
  for (const event of events) {
    if (event.type === "round_started" || event.type === "cards_led") round = [];
    round.push(event);
    // A person's move opens its version. What follows there is its outcome, or a bot's.
    const isOwn = event.version > version && moverOf(event) === seat && !standInOf(event);
    const move = isOwn && moveBehind(event);
    if (move) moves.push({ from: event.version - 1, move, text: event.text, round });
    if (event.type !== "away_changed") version = event.version;
  }
  return moves;
}

/** @param {GameEvent} event */
function moverOf(event) {
  if ("lift" in event) return event.lift.lifter;
  return "seat" in event ? event.seat : null;
}

/**
 * @param {GameEvent} event
 * @returns {Move | null}
 */
function moveBehind(event) {
  switch (event.type) {
    case "dice_rolled":
      return { type: event.blind ? "roll_blind" : "roll" };
    case "call_made":
      return { type: "call", value: event.value };
    case "cup_passed":
      return { type: "pass" };
    case "cup_lifted":
    case "cups_lifted":
      return { type: "lift" };
    case "bid_made":
      return { type: "bid", count: event.count, face: event.face };
    case "cards_led":
      return { type: "lead", cards: event.cards };
    case "cards_added":
      return { type: "add", cards: event.cards };
    case "pile_transferred":
      return { type: "transfer", cards: event.cards };
    case "card_beaten":
      return { type: "beat", card: event.card, target: event.target };
    case "cover_exchanged":
      return { type: "exchange", card: event.card, target: event.target };
    case "pile_discarded":
      return { type: "done" };
    case "pile_picked_up":
      return { type: "pick_up" };
    default:
      return null;
  }
}
