// The cards that the player has picked from their hand. A pick ends with what it was made for.

/** @import { BredeMetteGame, BredeMetteMove } from "../meyer-sdk.js" */
/** @import { Table } from "../table/table.js" */

/** Long enough to read that a pick came too late. */
const LATE_MS = 4000;

/**
 * The cards that a move takes from the hand.
 * @param {BredeMetteMove} move
 */
export function cardsOf(move) {
  if ("cards" in move) return move.cards;
  return "card" in move ? [move.card] : [];
}

export class CardPick {
  /** @type {string[]} */
  cards = [];
  /** @type {string | null} A card that was tapped, and cannot be played. */
  refused = null;
  /** @type {{ cards: string[], at: number } | null} Picked to add, until another moved first. */
  late = null;
  /** What the pick is for: the hand, the pile and the player's own turn, but not others' adding. */
  purpose = "";
  #isOutOfTurn = false;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  get #game() {
    return /** @type {BredeMetteGame} */ (this.table.game);
  }

  /** The legal moves that take exactly the picked cards. */
  get offers() {
    const { cards } = this;
    if (cards.length === 0) return [];
    return this.movesWith(cards).filter((move) => cardsOf(move).length === cards.length);
  }

  /** @param {string[]} cards */
  movesWith(cards) {
    return this.#game.legal_moves.filter((move) =>
      cards.every((code) => cardsOf(move).includes(code)),
    );
  }

  /** @param {string} code */
  tap(code) {
    const { cards } = this;
    this.late = null;
    this.refused = this.movesWith([code]).length > 0 ? null : code;
    if (this.refused) this.cards = [];
    else if (cards.includes(code)) this.cards = cards.filter((other) => other !== code);
    else this.cards = this.movesWith([...cards, code]).length > 0 ? [...cards, code] : [code];
  }

  /** Drops whatever the game has moved past. */
  keepUp() {
    const { state, turn, you } = this.#game;
    const ownTurn = turn?.seat === you && turn.since;
    const purpose = `${state?.hand} ${state?.discard_count} ${state?.pile[0]?.card} ${ownTurn}`;
    const isNew = purpose !== this.purpose;
    if (this.cards.length > 0 && (isNew || this.offers.length === 0)) {
      if (this.#isOutOfTurn) this.late = { cards: this.cards, at: Date.now() };
      this.cards = [];
    }
    // Cards that have left the hand were in time after all.
    const isHeld = this.late?.cards.every((code) => state?.hand?.includes(code));
    if (this.late && (!isHeld || Date.now() - this.late.at >= LATE_MS)) this.late = null;
    if (this.refused && (isNew || this.movesWith([this.refused]).length > 0)) this.refused = null;
    this.purpose = purpose;
    this.#isOutOfTurn = !ownTurn;
  }
}
