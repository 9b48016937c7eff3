// How a player's moves compare with the expert's, and which of them mattered.

/** @import { Advice, Event as GameEvent } from "../meyer-sdk.js" */
/** @import { OwnMove } from "./own-moves.js" */
import { isSameMove } from "../boards/moves.js";

/**
 * @typedef {"agrees" | "sometimes" | "otherOrder" | "close" | "differs" | "offTurn"} Verdict
 * @typedef {OwnMove & { number: number, advice: Advice, verdict: Verdict }} Judged
 */

const MOST_THAT_MATTER = 3;

/**
 * @param {OwnMove} own
 * @param {OwnMove[]} moves All of the player's.
 * @param {Advice} advice
 * @returns {Judged}
 */
export function judge(own, moves, advice) {
  const index = moves.indexOf(own);
  return { ...own, number: index + 1, advice, verdict: verdictOn(own, moves.slice(index), advice) };
}

/**
 * @param {OwnMove} own
 * @param {OwnMove[]} onward That move, and those after it.
 * @param {Advice} advice
 * @returns {Verdict}
 */
function verdictOn({ move, round }, onward, { advice }) {
  const advised = advice.map((entry) => entry.move);
  if (advised.length === 0) return "offTurn";
  const rank = advised.findIndex((other) => isSameMove(other, move));
  if (rank >= 0) return rank === 0 ? "agrees" : "sometimes";
  const alike = advised.filter(({ type }) => type === move.type);
  if (alike.length === 0) return "differs";
  const beatenWith = onward.flatMap((later) =>
    later.round === round && later.move.type === "beat" ? later.move.card : [],
  );
  const isOnlyOrder = alike.some(
    (other) => other.type === "beat" && beatenWith.length > 1 && beatenWith.includes(other.card),
  );
  return isOnlyOrder ? "otherOrder" : "close";
}

/** @param {Judged} judged */
export const isDifference = ({ verdict }) => verdict === "differs" || verdict === "close";

/**
 * The weightiest difference of each round, for the few rounds where it weighs most.
 * @param {Judged[]} moves
 * @param {number} seat
 */
export function thoseThatMattered(moves, seat) {
  /** A lost round counts most, and then a move of a kind that the expert would not make at all. */
  const weight = (/** @type {Judged} */ { round, verdict }) =>
    (round.some((event) => loserBy(event) === seat) ? 2 : 0) + (verdict === "differs" ? 1 : 0);
  return moves
    .filter((move) => isDifference(move) && weight(move) > 0)
    .sort((a, b) => weight(b) - weight(a) || b.number - a.number)
    .filter((move, index, all) => all.findIndex(({ round }) => round === move.round) === index)
    .slice(0, MOST_THAT_MATTER);
}

/** @param {GameEvent} event */
function loserBy(event) {
  if ("lift" in event) return event.lift.wrong;
  return event.type === "pile_picked_up" ? event.seat : null;
}
