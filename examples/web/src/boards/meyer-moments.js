// Meyer's lift, toast and rethrow.

/** @import { CupLifted, DiceRolled } from "../meyer-sdk.js" */
/** @import { Moment } from "../table/moments.js" */
/** @import { Table } from "../table/table.js" */
/** @import { Ranking } from "./ranking.js" */
import { liftedCup } from "../pieces/cup.js";
import { nameAt } from "../pieces/players.js";
import { h } from "../ui/dom.js";
import { words } from "../words/language.js";
import { labelled, mover, reveal } from "./claims.js";

/**
 * @param {Table} table
 * @param {Ranking} ranking
 * @param {Moment} moment
 */
export function meyerMoment(table, ranking, moment) {
  const { event } = moment;
  if (event.type === "dice_rolled") return shownThrow(table, event, moment);
  return event.type === "cup_lifted" && lifted(table, ranking, event, moment);
}

/**
 * @param {Table} table
 * @param {DiceRolled} roll
 * @param {Moment} moment
 */
function shownThrow(table, roll, { after }) {
  const thrower = nameAt(table.game, roll.seat);
  const toast = after.some(({ type }) => type === "toast_raised");
  return reveal(
    words.rolled(mover(table.game, roll.seat, roll), String(roll.value)),
    liftedCup(roll.dice ?? []),
    h("p.cheers", {}, toast ? `🍻 ${words.cheers}` : words.rethrow),
    h("p.sequel", {}, toast ? words.afterToast(thrower) : words.afterRethrow(thrower)),
  );
}

/**
 * @param {Table} table
 * @param {Ranking} ranking
 * @param {CupLifted} event
 * @param {Moment} moment
 */
function lifted(table, ranking, event, { before, after }) {
  const { game } = table;
  const { call, lifter, dice, value, wrong, lives_lost, blind } = event.lift;
  const made = before.findLast((earlier) => earlier.type === "call_made");
  const handover = before.findLast(({ type }) => type === "call_made" || type === "cup_passed");
  const thrower = event.lift.thrown_by ?? made?.seat ?? call.seat;
  const wasPassed = thrower !== call.seat;
  const held = wrong === lifter;
  const [ifOwn, ifPassed] = blind
    ? [words.faults.blind, words.faults.passedBlind]
    : [words.faults.lied, words.faults.passed];
  const fault = held ? words.faults.doubted : wasPassed ? ifPassed : ifOwn;
  const out = after.find(({ type }) => type === "players_out")?.text;
  const called = ranking.nameOf(call.value);
  return reveal(
    words.lifted(mover(game, lifter, event)),
    h("p.said", {}, labelled(words.said(mover(game, thrower, made)), called)),
    wasPassed && h("p.sequel", {}, words.passedOn(mover(game, call.seat, handover))),
    h(
      "div.finding",
      {},
      liftedCup(dice),
      h("p.found", {}, labelled(words.found, ranking.nameOf(value))),
    ),
    ranking.draw(call.value, value),
    h(
      "p.verdict",
      {},
      fault(mover(game, wrong, held ? event : handover)),
      h("b", {}, `−${words.lives(lives_lost)}`),
    ),
    h(
      "p.sequel",
      {},
      held ? words.highEnough : words.tooLow,
      lives_lost > 1 && ` ${words.costs(called, words.lives(lives_lost))}`,
    ),
    out && h("p.fallen", {}, out),
  );
}
