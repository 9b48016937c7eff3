// The table as it stood at an earlier version, with what was hidden there.

/** @import { Event as GameEvent, Game } from "../meyer-sdk.js" */
/** @import { Child, View } from "../ui/dom.js" */
import { boardFor } from "../boards/boards.js";
import { card } from "../pieces/cards.js";
import { dice } from "../pieces/dice.js";
import { isStillIn, nameAt } from "../pieces/players.js";
import { h } from "../ui/dom.js";
import { words } from "../words/language.js";
import { seats } from "./seats.js";
import { Table } from "./table.js";

/**
 * Gives a view that draws any version on the game's own board, where nothing can be played.
 * @param {Table} table
 */
export function pastTable(table) {
  const past = new Table(table.client, null, table.game);
  const board = boardFor(past);

  /**
   * @param {Game} then
   * @param {GameEvent[]} events All of the game's. What they reveal is shown.
   */
  return (then, events) => {
    // The dice are laid out below instead of under the cup, and the last lift is not on offer.
    const state = { ...then.state, dice: null, last_lift: null };
    past.game = /** @type {Game} */ ({ ...then, state, legal_moves: [] });
    const scene = board();
    const until = events.filter(({ version }) => version <= then.version);
    return h(
      "section.past",
      { "aria-label": words.tableThen },
      scene && [seats(then, scene.standings), h("div.stage", {}, scene.stage)],
      h("ul.holdings", {}, ownHolding(then), hiddenHoldings(then, until)),
    );
  };
}

/** @type {(caption: string, pieces: Child) => View} */
const holding = (caption, pieces) => h("li", {}, h("span", {}, caption), pieces);

/** @param {Game} game */
function ownHolding({ state }) {
  if (!state) return null;
  const pieces = "hand" in state ? state.hand?.map(card) : state.dice && dice(state.dice);
  return pieces && holding(words.youHad, pieces);
}

/**
 * @param {Game} game
 * @param {GameEvent[]} events Those that led up to it.
 */
function hiddenHoldings(game, events) {
  const { state, settings, you } = game;
  if (!state || !settings.reveal) return [];
  if ("thrown_by" in state) {
    const faces = events.findLast((event) => event.type === "dice_rolled")?.dice;
    const isHidden = state.thrown_by !== null && !state.dice;
    return isHidden && faces ? [holding(words.underTheCup, dice(faces))] : [];
  }
  const others = game.order.filter((seat) => seat !== you && isStillIn(game, seat));
  return others.map((seat) => {
    const own = events.filter((event) => "seat" in event && event.seat === seat);
    const faces = own.findLast((event) => event.type === "hand_rolled")?.dice;
    const pieces = faces ? dice(faces) : own.reduce(handAfter, []).map(card);
    return holding(words.had(nameAt(game, seat)), pieces);
  });
}

/**
 * @param {string[]} hand
 * @param {GameEvent} event One of its owner's.
 */
function handAfter(hand, event) {
  /** @param {string[]} cards */
  const without = (cards) => hand.filter((code) => !cards.includes(code));
  switch (event.type) {
    case "cards_dealt":
    case "cards_drawn":
    case "pile_picked_up":
      return [...hand, ...(event.cards ?? [])];
    case "cards_led":
    case "cards_added":
    case "pile_transferred":
      return without(event.cards);
    case "card_beaten":
      return without([event.card]);
    case "cover_exchanged":
      return [...without([event.card]), event.taken_back];
    default:
      return hand;
  }
}
