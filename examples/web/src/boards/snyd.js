/** @import { SnydGame, SnydState } from "../meyer-sdk.js" */
/** @import { Table } from "../table/table.js" */
/** @import { Board } from "./boards.js" */
import { PeekCup } from "../pieces/cup.js";
import { die, soMany } from "../pieces/dice.js";
import { input, picker, stepper } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { words } from "../words/language.js";
import { bubble, showdown, withMoments } from "./claims.js";
import { explainedMoves } from "./moves.js";
import { snydLift } from "./snyd-lift.js";

/**
 * @param {Table} table
 * @returns {Board}
 */
export function snydBoard(table) {
  const game = () => /** @type {SnydGame} */ (table.game);
  const cup = new PeekCup();
  /** What the player has picked during the turn that began at `since`. */
  let wish = /** @type {{ count?: number, face?: number | null, since?: string }} */ ({});

  /** @param {SnydState} state */
  function stage({ bid, dice, seats }) {
    const inPlay = seats.reduce((sum, { dice_count }) => sum + dice_count, 0);
    return [
      showdown(
        table,
        bid && bubble(game(), bid.seat, `${bid.count} ${bid.face}`, soMany(bid)),
        cup.draw(dice, table.latest("hand_rolled")?.version),
      ),
      h("p.footnote", {}, words.inPlay(words.dice(inPlay))),
    ];
  }

  /** The picker moves among the legal bids, so it cannot make any other. */
  function controls() {
    const bids = game().legal_moves.filter((move) => move.type === "bid");
    const since = game().turn?.since;
    if (wish.since !== since) wish = { since };

    const faces = [...new Set(bids.map(({ face }) => face))].sort((a, b) => (a ?? 0) - (b ?? 0));
    const face = faces.includes(wish.face) ? wish.face : bids[0]?.face;
    const ofFace = bids.filter((bid) => bid.face === face);
    const bid = ofFace.find(({ count }) => count >= (wish.count ?? 0)) ?? ofFace.at(-1);
    if (!bid) return explainedMoves(table, !cup.isHeld);

    const counts = ofFace.map(({ count }) => count);
    const range = { min: Math.min(...counts), max: Math.max(...counts) };
    const choices = faces.map((value) => ({
      value,
      face: die(value ?? null),
      name: words.faces[value ?? 0],
    }));
    const slider = { type: "range", "aria-label": words.howMany, ...range };
    return [
      h(
        "div.row.count",
        {},
        stepper(words.howMany, bid.count, range, (count) => (wish.count = count)),
        input(String(bid.count), (count) => (wish.count = Number(count)), slider),
      ),
      picker(".faces", words.whichFace, choices, face, (value) => (wish.face = value)),
      faces.some((value) => !value) && h("p.legend", {}, words.anyFace),
      ...explainedMoves(table, !cup.isHeld, {
        claim: { move: bid, label: [words.moves.bid, " ", soMany(bid)] },
      }),
    ];
  }

  return () => {
    const { state } = game();
    if (!state) return null;
    return {
      round: state.round,
      hasOdds: true,
      standings: state.seats.map(({ seat, out, dice_count }) => ({
        seat,
        out: false,
        role: out ? words.finished : undefined,
        holds: "dice",
        count: dice_count,
      })),
      ...withMoments(
        table,
        (moment) => moment.event.type === "cups_lifted" && snydLift(table, moment.event, moment),
        {
          stage: stage(state),
          controls: controls(),
        },
      ),
    };
  };
}
