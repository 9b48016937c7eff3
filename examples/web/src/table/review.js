// A finished game beside the expert's play: first the moves that mattered, and then each in turn.

/** @import { Advice, Event as GameEvent, Game, Move, Odds, SeatHandle } from "../meyer-sdk.js" */
/** @import { View } from "../ui/dom.js" */
/** @import { OwnMove } from "./own-moves.js" */
/** @import { Table } from "./table.js" */
/** @import { Judged } from "./verdicts.js" */
import { isSameMove, percent } from "../boards/moves.js";
import { shortCardName } from "../pieces/cards.js";
import { soMany } from "../pieces/dice.js";
import { button, iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Lookup } from "../ui/lookup.js";
import { openSheet } from "../ui/sheet.js";
import { words } from "../words/language.js";
import { adviceList } from "./advice.js";
import { ownMoves } from "./own-moves.js";
import { pastTable } from "./past-table.js";
import { line } from "./story.js";
import { isDifference, judge, thoseThatMattered } from "./verdicts.js";

/** How many moves the expert is asked about at a time. */
const AT_ONCE = 6;
/** The events that tell how a round or a pile ended. */
const ENDINGS = [
  "cup_lifted",
  "cups_lifted",
  "life_lost",
  "dice_put_away",
  "toast_raised",
  "pile_discarded",
  "pile_picked_up",
  "player_left",
  "players_out",
  "game_finished",
];

/**
 * Everything is fetched by being drawn, so closing the sheet ends the requests.
 * @param {Table} table
 * @param {SeatHandle} seat
 */
export function openReview(table, seat) {
  const { version: last, settings } = table.game;
  /** @type {Lookup<{ events: GameEvent[], moves: OwnMove[] }>} */
  const record = new Lookup();
  /** @type {Lookup<Advice>} */
  const advice = new Lookup();
  /** @type {Lookup<Odds>} */
  const odds = new Lookup();
  /** @type {Lookup<Game>} */
  const versions = new Lookup();
  const drawPast = pastTable(table);
  /** The number of the move that is shown, or 0 for those that mattered. */
  let shown = 0;

  const readRecord = () =>
    record.get([table.erasures], async () => {
      const events = await table.events(0, last, { reveal: settings.reveal });
      return { events, moves: ownMoves(events, seat.seat) };
    });

  /** @param {OwnMove} own */
  const gameAt = ({ from }) => versions.get([from, table.erasures], () => seat.getVersion(from));

  /** Each move with its verdict, or null while the expert has yet to answer. */
  function judgedMoves() {
    let awaited = 0;
    return readRecord()?.moves.map((own, _, moves) => {
      if (awaited === AT_ONCE) return null;
      const answer = advice.get([own.from], () => seat.advice({ version: own.from }));
      if (!answer) awaited++;
      return answer && judge(own, moves, answer);
    });
  }

  /** The move, what the expert would have played, and how the round ended. @param {Judged} judged */
  function comparison({ from, move, text, verdict, advice, round }) {
    const chances = odds.get([from], () => seat.odds({ version: from }))?.odds ?? [];
    /** @param {Move} other */
    const advised = (other) => [label(table, other), chanceOf(other, chances)];
    const ending = round.filter(({ type, version }) => version > from && ENDINGS.includes(type));
    return [
      h(
        "p.played",
        { "data-verdict": verdict },
        h("b", {}, text),
        chanceOf(move, chances),
        words.verdicts[verdict],
      ),
      verdict !== "offTurn" && adviceList(advice, advised, move),
      h("h4", {}, words.howItEnded),
      h("ol.ending", { "aria-label": words.howItEnded }, ending.map(line)),
    ];
  }

  /** @param {Judged[]} moves */
  function overview(moves) {
    const mattered = thoseThatMattered(moves, seat.seat).map((judged) =>
      h(
        "li",
        { key: judged.number },
        heading(words.moveNumber(judged.number), words.seeTheTable, judged.number),
        comparison(judged),
      ),
    );
    return [
      h("p", {}, words.differences(moves.filter(isDifference).length, moves.length)),
      h("h3", {}, mattered.length > 0 ? words.mattered : words.noneMattered),
      h("ol.mattered", { "aria-label": words.mattered }, mattered),
    ];
  }

  /** @type {(title: string, link: string, to: number) => View} */
  const heading = (title, link, to) =>
    h(
      "header",
      {},
      h("h3", {}, title),
      button("", link, () => (shown = to)),
    );

  function page() {
    const [record, moves] = [readRecord(), judgedMoves()];
    if (!record || !moves) return h("p.aside", {}, words.oneMoment);
    if (moves.length === 0) return h("p.aside", {}, words.noOwnMoves);
    // The neighbours are fetched too, so that a step is drawn at once.
    record.moves.slice(Math.max(0, shown - 2), shown + 1).forEach(gameAt);
    if (shown === 0) {
      const ready = moves.filter((judged) => judged !== null);
      if (ready.length === moves.length) return overview(ready);
      const progress = { max: moves.length, value: ready.length, "aria-label": words.judging };
      return [h("p.aside", {}, words.judging), h("progress", progress)];
    }
    const judged = moves[shown - 1];
    const then = judged && gameAt(judged);
    const title = heading(words.moveOf(shown, moves.length), words.overview, 0);
    if (!then) return [title, h("p.aside", {}, words.oneMoment)];
    const [played, advised, ...ending] = comparison(judged);
    const past = drawPast(then, record.events);
    // A small phone shows only the first, and after a difference that is the expert's move.
    const both = isDifference(judged) ? [advised, past] : [past, advised];
    return [title, played, ...both, ...ending];
  }

  function actions() {
    const moves = judgedMoves() ?? [];
    const difference = moves.slice(shown).find((judged) => !judged || isDifference(judged));
    /** @type {(to: number | undefined) => [() => unknown, { "aria-disabled": boolean }]} */
    const goTo = (to) => [() => (shown = to ?? shown), { "aria-disabled": to === undefined }];
    return [
      iconButton("‹", words.previousMove, ...goTo(shown > 0 ? shown - 1 : undefined)),
      button(".primary", words.nextDifference, ...goTo(difference?.number)),
      iconButton("›", words.nextMove, ...goTo(shown < moves.length ? shown + 1 : undefined)),
    ];
  }

  /** @param {HTMLElement} element */
  const toTop = (element) => element.closest(".contents")?.scrollTo(0, 0);
  const contents = () =>
    h("div", { "aria-live": "polite" }, h("div.review", { key: shown, created: toTop }, page()));
  openSheet(words.review, contents, actions);
}

/**
 * @param {Move} move
 * @param {Odds["odds"]} chances
 */
function chanceOf(move, chances) {
  /** @type {Partial<Record<string, string>>} */
  const outcomes = words.chanceThat;
  const entry = chances.find((other) => isSameMove(other.move, move));
  return entry && h("small", {}, `${percent(entry.chance)} ${outcomes[move.type] ?? ""}`);
}

/**
 * The referee words only the present version's moves, so an old one is its name and its parts.
 * @param {Table} table
 * @param {Move} move
 */
function label(table, move) {
  const name = table.guide?.moves.find(({ type }) => type === move.type)?.label ?? "";
  if ("value" in move) return `${name} ${move.value}`;
  if ("count" in move) return h("span", {}, `${name} `, soMany(move));
  if ("cards" in move) return [name, ...move.cards.map(shortCardName)].join(" ");
  if (!("card" in move)) return name;
  return `${name}: ${shortCardName(move.card)} ${words.onto} ${shortCardName(move.target)}`;
}
