/** @import { MeyerGame, MeyerState } from "../meyer-sdk.js" */
/** @import { Table } from "../table/table.js" */
/** @import { Board } from "./boards.js" */
import { PeekCup } from "../pieces/cup.js";
import { picker } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { words } from "../words/language.js";
import { bubble, showdown, withMoments } from "./claims.js";
import { meyerMoment } from "./meyer-moments.js";
import { explainedMoves, percent } from "./moves.js";
import { isPair, Ranking } from "./ranking.js";

/**
 * @param {Table} table
 * @returns {Board}
 */
export function meyerBoard(table) {
  const game = () => /** @type {MeyerGame} */ (table.game);
  const legalCalls = () => game().legal_moves.filter((move) => move.type === "call");
  const ranking = new Ranking(table);
  const cup = new PeekCup();
  /** What the player has picked during the turn that began at `since`. */
  let wish = /** @type {{ value?: number, since?: string }} */ ({});

  /** @param {MeyerState} state */
  function stage({ call, thrown_by, blind, dice, value }) {
    const shake = table.latest("dice_rolled")?.version;
    return [
      showdown(
        table,
        call && bubble(game(), call.seat, `${call.value}`, ranking.nameOf(call.value)),
        cup.draw(dice, shake, value ? ranking.nameOf(value) : undefined),
      ),
      blind && h("p.footnote", {}, words.unseen),
      thrown_by === null &&
        game().options.until === "first_is_out" &&
        h("p.footnote", {}, words.firstOutBuys),
      // The grid of calls is a ranking already.
      legalCalls().length === 0 && ranking.draw(call?.value),
    ];
  }

  /** Whoever may lift expects to be offered the other two answers to a call as well. */
  function barred() {
    /** @param {string} type */
    const isLegal = (type) => game().legal_moves.some((move) => move.type === type);
    return /** @type {const} */ (["roll", "pass"])
      .filter((type) => isLegal("lift") && !isLegal(type))
      .map((type) => ({ move: { type }, why: words.barred[type] }));
  }

  /** @param {MeyerState} state */
  function controls({ dice }) {
    const since = game().turn?.since;
    if (wish.since !== since) wish = { since };

    const isCovered = dice !== null && !cup.isHeld;
    const calls = legalCalls();
    const call = calls.find(({ value }) => value === wish.value) ?? calls[0];
    if (!call) return explainedMoves(table, isCovered, { barred: barred() });

    const choices = calls.map((move) => {
      const name = ranking.nameOf(move.value);
      const chance = isCovered ? undefined : table.chanceOf(move);
      const face = [
        h("b", { "data-pair": isPair(move.value) }, move.value),
        chance !== undefined && h("small.chance", {}, percent(chance)),
      ];
      return { value: move.value, name, face };
    });
    const label = `${words.moves.call} ${ranking.nameOf(call.value)}`;
    return [
      picker(".calls", words.yourCall, choices, call.value, (value) => (wish.value = value)),
      h("p.legend", {}, [words.underlined, ...ranking.legend].join(" · ")),
      ...explainedMoves(table, isCovered, { claim: { move: call, label } }),
    ];
  }

  return () => {
    const { state } = game();
    if (!state) return null;
    return {
      round: state.round,
      hasOdds: true,
      standings: state.seats.map(({ seat, out, lives }) => ({
        seat,
        out,
        holds: "lives",
        count: lives,
      })),
      ...withMoments(table, (moment) => meyerMoment(table, ranking, moment), {
        stage: stage(state),
        controls: controls(state),
      }),
    };
  };
}
