/** @import { MeyerGame, Throw } from "../meyer-sdk.js" */
/** @import { Table } from "../table/table.js" */
import { h } from "../ui/dom.js";
import { Lookup } from "../ui/lookup.js";
import { words } from "../words/language.js";

/** @param {number} value */
export const isPair = (value) => value % 11 === 0;

/** Meyer's throws, as the referee ranks and names them under this table's house rules. */
export class Ranking {
  /** @type {Lookup<Throw[]>} */
  #lookup = new Lookup();

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  /** Lowest first, like the calls in `legal_moves`. */
  get #throws() {
    const { options } = /** @type {MeyerGame} */ (this.table.game);
    const fetch = () => this.table.client.meyerRanking(options);
    return this.#lookup.get([JSON.stringify(options)], fetch)?.toReversed() ?? [];
  }

  /** The throws with a name of their own. A pair explains itself, and "Meyer" does not. */
  get legend() {
    return this.#throws
      .filter(({ value, name }) => name !== String(value) && !isPair(value))
      .map(({ value, name }) => `${value}\u00a0=\u00a0${name}`);
  }

  /** @param {number} value */
  nameOf(value) {
    return this.#throws.find((entry) => entry.value === value)?.name ?? String(value);
  }

  /**
   * @param {number} [call] Those below it are dimmed.
   * @param {number} [found] What a lift showed.
   */
  draw(call, found) {
    const called = this.#throws.findIndex(({ value }) => value === call);
    const steps = this.#throws.map(({ value, name }, index) =>
      h(
        "li",
        {
          "aria-label": name,
          "aria-current": index === called,
          "data-lower": index < called,
          "data-found": value === found,
        },
        value,
      ),
    );
    return h(
      "figure.ranking",
      {},
      h("ol", { "aria-label": words.ranking }, steps),
      h("figcaption", {}, [words.ranking, ...this.legend].join(" · ")),
    );
  }
}
