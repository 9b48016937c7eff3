/** @import { CountedHand, CupsLifted } from "../meyer-sdk.js" */
/** @import { Moment } from "../table/moments.js" */
/** @import { Table } from "../table/table.js" */
import { dice, soMany } from "../pieces/dice.js";
import { nameAt, nameOf, playersIn } from "../pieces/players.js";
import { h } from "../ui/dom.js";
import { words } from "../words/language.js";
import { labelled, mover, reveal } from "./claims.js";

/** Only for marking the dice. The counts are the referee's. */
const JOKER = 1;
/** More names than this would push the dice off a phone. */
const MOST_NAMES = 3;

/**
 * @param {Table} table
 * @param {CupsLifted} event
 * @param {Moment} moment
 */
export function snydLift({ game }, event, { before, after }) {
  const { bid, lifter, hands, face, total, wrong } = event.lift;
  const putAway = after.find((later) => later.type === "dice_put_away")?.seats ?? [];
  const out = after.find((later) => later.type === "players_out");
  const rid = out?.seats ?? [];
  const made = before.findLast(({ type }) => type === "bid_made");
  const bidder = mover(game, bid.seat, made);
  const doubter = mover(game, lifter, event);
  const hasWinner = hands.length < game.order.length;
  const stake = hasWinner ? words.lastWithDiceLoses : words.ridOfDiceWins;

  /** @param {CountedHand} hand */
  const counted = ({ seat, dice: faces, share, stair }) =>
    h(
      "li",
      { "data-wrong": seat === wrong },
      playersIn(game, [seat]).map((player) => nameOf(game, player)),
      dice(faces, (shown) => stair || shown === face || shown === JOKER),
      h("b.share", {}, stair && h("small", {}, words.stair), share),
      h(
        "small.fate",
        {},
        rid.includes(seat) ? words.finished : putAway.includes(seat) && `−${words.dice(1)}`,
      ),
    );

  return reveal(
    words.lifted(doubter),
    h("p.said", {}, labelled(words.said(bidder), soMany(bid))),
    h("ul.hands", {}, hands.map(counted)),
    h(
      "p.found",
      {},
      labelled(words.found, soMany({ count: total, face })),
      hands.some((hand) => hand.dice.includes(JOKER)) && h("small", {}, words.withJokers),
    ),
    h(
      "p.verdict",
      {},
      wrong === lifter ? words.faults.doubtedBid(doubter) : words.faults.lied(bidder),
    ),
    h(
      "p.sequel",
      {},
      words.othersPutAway(nameAt(game, wrong)),
      " ",
      rid.length > MOST_NAMES ? words.areRid(rid.length) : (out?.text ?? stake),
    ),
  );
}
