/** @import { Move } from "../meyer-sdk.js" */
/** @import { Table } from "../table/table.js" */
/** @import { Child, View } from "../ui/dom.js" */
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { words } from "../words/language.js";

/** @type {Partial<Record<Move["type"], string>>} */
const LOOKS = { lift: ".danger", pass: "", roll_blind: "", pick_up: "" };

/** @param {Move} move */
export function nameOfMove({ type }) {
  /** @type {Partial<Record<string, string>>} */
  const names = words.moves;
  return names[type] ?? type;
}

/**
 * What a move does and what it risks, in the referee's words.
 * @param {Table} table
 * @param {Move} move
 */
export function helpFor(table, { type }) {
  return table.guide?.moves.find((entry) => entry.type === type)?.help;
}

/**
 * The legal moves that need no choosing, even one newer than this page.
 * @param {Table} table
 */
function plainMoves({ game }) {
  return game.legal_moves.filter((move) => Object.keys(move).length === 1);
}

/**
 * Plays an entry of `legal_moves` as it stands. The same words mean another move once the game
 * has moved on, so each version has buttons of its own, unless one is `madeFor` a longer stretch.
 * @param {Table} table
 * @param {Move} move
 * @param {{ label?: Child, isReady?: boolean, madeFor?: string | number }} [options]
 */
export function moveButton(table, move, options = {}) {
  const { label = nameOfMove(move), isReady = true, madeFor = table.game.version } = options;
  return button(
    LOOKS[move.type] ?? ".primary",
    h("span", {}, label),
    () => isReady && table.play(move),
    {
      key: `${madeFor} ${move.type} ${"target" in move ? move.target : ""}`,
      "aria-disabled": table.errand.busy || !isReady,
    },
  );
}

/**
 * A row for each move of a dice game: its button, what it does, and its chance.
 * @param {Table} table
 * @param {boolean} isCovered Whether the player has dice under the cup, which a chance gives away.
 * @param {object} [extras]
 * @param {{ move: Move, label: Child }} [extras.claim] The call or bid that is picked.
 * @param {{ move: Move, why: string }[]} [extras.barred] Usual moves that cannot be made now.
 */
export function explainedMoves(table, isCovered, { claim, barred = [] } = {}) {
  /** @type {(move: Move, label?: Child) => View} */
  const row = (move, label) =>
    h(
      "li",
      { key: move.type },
      moveButton(table, move, { label }),
      h(
        "p.help",
        {},
        table.wantsOdds && chanceLine(table, move, isCovered),
        h("span", {}, helpFor(table, move)),
      ),
    );
  const rows = plainMoves(table).map((move) => row(move));
  const barredRows = barred.map(({ move, why }) =>
    h("li", { key: move.type }, moveButton(table, move, { isReady: false }), h("p.help", {}, why)),
  );
  return [
    h("ul.moves.explained", {}, barredRows, rows, claim && row(claim.move, claim.label)),
    table.wantsOdds && table.game.legal_moves.length > 0 && h("p.legend", {}, words.oddsHint),
  ];
}

/**
 * @param {Table} table
 * @param {Move} move
 * @param {boolean} isCovered
 */
function chanceLine(table, move, isCovered) {
  /** @type {Partial<Record<string, string>>} */
  const outcomes = words.chanceThat;
  const [chance, outcome] = [table.chanceOf(move), outcomes[move.type]];
  if (!outcome) return null;
  if (isCovered) return h("b.chance", {}, words.holdForChance);
  return h("b.chance", {}, chance !== undefined && `${percent(chance)} ${outcome}`);
}

/**
 * Only what is certain reads 0 or 100.
 * @param {number} chance
 */
export function percent(chance) {
  /** @param {number} value */
  const written = (value) => value.toLocaleString(words.language, { style: "percent" });
  if (0 < chance && chance < 0.01) return `<${written(0.01)}`;
  if (0.99 < chance && chance < 1) return `>${written(0.99)}`;
  return written(chance);
}

/** @type {(one: Move, other: Move) => boolean} */
export const isSameMove = (one, other) => spelled(one) === spelled(other);

/** Neither the order of fields or cards nor a null counts. @param {Move} move */
function spelled(move) {
  const fields = Object.entries(move).filter(([, value]) => value !== null);
  return String(fields.map(([name, value]) => [name, ...[value].flat().sort()]).sort());
}
