/** @import { BredeMetteGame, BredeMetteMove, BredeMetteState, PileCard } from "../meyer-sdk.js" */
/** @import { Table } from "../table/table.js" */
/** @import { Child, View } from "../ui/dom.js" */
/** @import { Board } from "./boards.js" */
import {
  BREDE_METTE,
  card,
  cardBack,
  cardName,
  shortCardName,
  SUIT_SYMBOLS,
} from "../pieces/cards.js";
import { nameAt } from "../pieces/players.js";
import { secondsToAdd } from "../table/turn.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { words } from "../words/language.js";
import { CardPick, cardsOf } from "./card-pick.js";
import { helpFor, moveButton, nameOfMove } from "./moves.js";

/**
 * Moves that differ only in their cards share a button.
 * @param {BredeMetteMove} move
 */
function slotOf(move) {
  return "target" in move ? `${move.type} ${move.target}` : move.type;
}

/**
 * The card that lies on top where the move goes: the one to beat, or the one to take back.
 * @param {BredeMetteMove} move
 * @param {PileCard[]} pile
 */
function cardOnButton(move, pile) {
  const entry = pile.find(({ card }) => "target" in move && card === move.target);
  return entry?.beaten_by ?? entry?.card;
}

/**
 * @param {Table} table
 * @returns {Board}
 */
export function bredeMetteBoard(table) {
  const game = () => /** @type {BredeMetteGame} */ (table.game);
  const pick = new CardPick(table);

  /** @param {BredeMetteMove} move */
  const mustWait = (move) => move.type !== "add" && secondsToAdd(table) > 0;

  /** @param {string} code */
  function handCard(code) {
    const moves = pick.movesWith([code]);
    const canBeAdded = moves.some(({ type }) => type === "add");
    const props = {
      // A card to add is another control than a card to lead, and a finger may be on its way.
      key: `${code} ${game().turn?.seat === game().you}`,
      type: "button",
      "aria-pressed": pick.cards.includes(code),
      "aria-disabled": moves.length === 0,
      "data-addable": canBeAdded,
      title: canBeAdded && words.canBeAdded,
    };
    return h("button.held", { ...props, onclick: () => pick.tap(code) }, card(code));
  }

  /**
   * Every button that some card could use is there from the start, so picking one moves nothing.
   * @param {BredeMetteMove[]} offers
   */
  function buttons(offers) {
    const slots = new Map(game().legal_moves.map((move) => [slotOf(move), move]));
    // This takes the tap that was meant for Add, where some other move would now lie.
    if (pick.late && slots.size > 0) return button("", words.carryOn, () => (pick.late = null));
    return [...slots].map(([slot, sample]) => {
      const offer = offers.find((move) => slotOf(move) === slot);
      const named = cardOnButton(sample, game().state?.pile ?? []);
      const label = [
        nameOfMove(sample),
        named && " ",
        named && h("span", { role: "img", "aria-label": cardName(named) }, shortCardName(named)),
      ];
      const isReady = Boolean(offer) || (cardsOf(sample).length === 0 && !mustWait(sample));
      // To add means the same, whatever the others have added in the meantime.
      const madeFor = sample.type === "add" ? pick.purpose : undefined;
      return moveButton(table, offer ?? sample, { label, isReady, madeFor });
    });
  }

  /** Why the tapped card was not played, or else what can be done now. */
  function explanation() {
    /** @type {(subject: string, text?: string) => View | null} */
    const line = (subject, text) => (text ? h("p", {}, h("b", {}, `${subject}: `), text) : null);
    const { cards, refused, late } = pick;
    if (late) return h("p.late", {}, words.tooLate(late.cards.map(shortCardName).join(" ")));
    if (refused) {
      const why = table.choices?.blocked.find(({ card }) => card === refused)?.detail;
      return line(shortCardName(refused), why);
    }
    const { legal_moves } = game();
    if (legal_moves.some(mustWait)) return h("p", {}, words.othersMayAdd);
    const moves = cards.length ? pick.offers : legal_moves.filter((move) => !cardsOf(move).length);
    const kinds = new Map(moves.map((move) => [move.type, move]));
    const canOnlyAdd = legal_moves.every(({ type }) => type === "add");
    const prompt = canOnlyAdd ? words.pickToAdd : words.pickCards;
    return [
      !cards.length && legal_moves.length > moves.length && h("p", {}, prompt),
      ...[...kinds.values()].map((move) => line(nameOfMove(move), helpFor(table, move))),
    ];
  }

  /**
   * @param {PileCard} entry
   * @param {BredeMetteMove[]} offers
   */
  function pileCard({ card: code, beaten_by }, offers) {
    const move = offers.find((move) => "target" in move && move.target === code);
    // A short cut for fingers. The same move has a button below.
    const shortCut =
      move &&
      h("button.target", {
        key: table.game.version,
        type: "button",
        tabindex: -1,
        "aria-hidden": true,
        onclick: () => table.play(move),
      });
    return h("li", { key: code }, card(code), beaten_by && card(beaten_by), shortCut);
  }

  /** @param {BredeMetteState} state */
  function finale({ seats }) {
    const [holder, another] = seats.filter(({ card_count }) => card_count > 0);
    if (!holder || another) return null;
    return h(
      "section.reveal",
      {},
      h("h2", {}, words.isBredeMette(nameAt(game(), holder.seat))),
      card(BREDE_METTE),
      h("p.sequel", {}, words.othersAreRid),
    );
  }

  return () => {
    const { state } = game();
    if (!state) return null;
    pick.keepUp();
    const offers = pick.offers.filter((move) => !mustWait(move));
    const pile = state.pile.map((entry) => pileCard(entry, offers));
    return {
      standings: state.seats.map(({ seat, out, card_count }) => ({
        seat,
        out: false,
        holds: "cards",
        count: card_count,
        role: out ? words.finished : roleOf(state, seat),
      })),
      stage: h("div.cloth", {}, supplies(state), h("ul.pile", { "aria-label": words.pile }, pile)),
      controls: Boolean(state.hand?.length || game().legal_moves.length) && [
        h("div.hand", { role: "group", "aria-label": words.yourHand }, state.hand?.map(handCard)),
        h("div.help.steady", { role: "status" }, explanation()),
        h("div.moves.steady", {}, buttons(offers)),
      ],
      finale: finale(state),
    };
  };
}

/**
 * @param {BredeMetteState} state
 * @param {number} seat
 */
function roleOf({ attacker, defender }, seat) {
  if (seat === defender) return words.defends;
  return seat === attacker ? words.attacks : undefined;
}

/** @param {BredeMetteState} state */
function supplies({ trump, upcard, stock_count, discard_count }) {
  const suit = { role: "img", "aria-label": words.suits[trump], "data-suit": trump };
  /** @type {(caption: string, ...pieces: Child[]) => View} */
  const spot = (caption, ...pieces) =>
    h("figure", {}, h("div.spot", {}, ...pieces), h("figcaption", {}, caption));
  return h(
    "div.supplies",
    {},
    spot(`${words.stock} · ${stock_count}`, upcard && card(upcard), stock_count > 1 && cardBack()),
    spot(words.trump, h("span.trump", suit, SUIT_SYMBOLS[trump])),
    spot(`${words.discarded} · ${discard_count}`, discard_count > 0 && cardBack()),
  );
}
