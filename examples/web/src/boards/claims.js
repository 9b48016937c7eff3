// What the two dice games share: a claim beside a cup, and the moments that interrupt them.

/** @import { Event as GameEvent, Game } from "../meyer-sdk.js" */
/** @import { Moment } from "../table/moments.js" */
/** @import { Table } from "../table/table.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Scene } from "./boards.js" */
import { nameAt, nameOf, playersIn } from "../pieces/players.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { words } from "../words/language.js";

/**
 * @param {Game} game
 * @param {number} seat
 * @param {string} key A new key makes the bubble pop up again.
 * @param {Child} claim
 */
export function bubble(game, seat, key, claim) {
  const speaker = playersIn(game, [seat]).map((player) => nameOf(game, player));
  return h(
    "p.bubble",
    { key: `${seat} ${key}` },
    h("small", {}, speaker, h("span", {}, words.says)),
    h("b.claim", {}, claim),
  );
}

/**
 * Who made a move, which a bot may have made in their place.
 * @param {Game} game
 * @param {number} seat
 * @param {GameEvent} [move]
 */
export function mover(game, seat, move) {
  const name = nameAt(game, seat);
  return move && "stand_in" in move && move.stand_in ? words.botOf(name) : name;
}

/**
 * @param {string} title
 * @param {...Child} beats
 */
export function reveal(title, ...beats) {
  return h("section.reveal", { "aria-label": title }, h("h2", {}, title), ...beats);
}

/**
 * @param {string} label
 * @param {Child} claim
 */
export function labelled(label, claim) {
  return [h("span", {}, label), h("b.claim", {}, claim)];
}

/**
 * The standing claim beside the cup. The last lift is there for whoever looked away.
 * @param {Table} table
 * @param {Child} claim
 * @param {Child} cup
 */
export function showdown({ moments }, claim, cup) {
  const lift = moments.lastLift;
  const replay = lift && button(".ghost.replay", words.seeLastLift, () => moments.replay(lift));
  return h("div.showdown", {}, (claim || replay) && h("div.talk", {}, claim, replay), cup);
}

/**
 * A moment takes the stage and the controls, so that nobody moves on a table that they cannot see.
 * @param {Table} table
 * @param {(moment: Moment) => Child} draw
 * @param {Pick<Scene, "stage" | "controls">} otherwise
 * @returns {Pick<Scene, "stage" | "controls" | "finale">}
 */
export function withMoments(table, draw, otherwise) {
  const { moments } = table;
  const current = moments.current();
  const shown = current ?? moments.lastLift;
  const key = moments.passed;
  const controls = h(
    "div.moves",
    { key },
    moments.waiting > 0 &&
      button("", words.skipAll(moments.waiting + 1), () => moments.skip(Infinity)),
    button(".primary.skip", words.carryOn, () => moments.skip()),
  );
  const finale = shown && h("div.moment", {}, draw(shown), moments.waiting > 0 && controls);
  if (!current) return { ...otherwise, finale };
  return { stage: h("div.moment", { key }, draw(current)), controls, finale };
}
