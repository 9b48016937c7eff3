/** @import { Event as GameEvent, Game, Move, MoveOdds, MoveRequest, Update } from "openapi" */
/** @import { Client } from "../api/client.js" */
import { Feed } from "../api/feed.js";
import { Refusal } from "../api/http.js";
import { Outbox } from "../api/outbox.js";
import { Errand } from "../ui/errand.js";
import { narrate, report } from "../ui/notices.js";
import { redraw } from "../ui/page.js";

const LOG_LENGTH = 200;
const REVEAL_MS = 6000;

/** What the page knows of one game, and how it acts there. */
export class Table {
  /** @type {GameEvent[]} */
  log = [];
  errand = new Errand();
  wantsOdds = false;
  /** @type {MoveOdds[]} */
  #odds = [];
  #revealUntil = 0;
  /** @type {Outbox<MoveRequest>} */
  #moves;

  /**
   * @param {Client} client
   * @param {Game} game
   */
  constructor(client, game) {
    this.client = client;
    this.game = game;
    this.feed = new Feed(client, game.id, (update) => this.#absorb(update));
    this.#moves = new Outbox(`move ${game.id}`, (request) => this.#post(request));
  }

  /** Sends again a move that a reload cut off. */
  resume() {
    if (this.client.token) this.errand.run(() => this.#moves.resume());
  }

  /** @param {Move} move An entry of `legal_moves`. */
  play(move) {
    this.endReveal();
    this.errand.run(() => this.#moves.send({ move, expected_version: this.game.version }));
  }

  /** @param {(client: Client, id: string) => Promise<Update | void>} request */
  ask(request) {
    this.errand.run(async () => {
      const update = await request(this.client, this.game.id);
      if (update) await this.feed.take(update.game, update.events);
    });
  }

  /**
   * @param {number} seat
   * @param {boolean} away
   */
  setAway(seat, away) {
    this.ask((client, id) => client.setAway(id, seat, { away }));
  }

  /** @param {GameEvent["type"]} type */
  latest(type) {
    return this.log.findLast((event) => event.type === type);
  }

  /** A lift stays in sight for a while, however fast the others play on. */
  get isRevealing() {
    return Date.now() < this.#revealUntil;
  }

  endReveal() {
    this.#revealUntil = 0;
  }

  toggleOdds() {
    this.wantsOdds = !this.wantsOdds;
    this.#fetchOdds().catch(report);
  }

  /** @param {Move} move */
  chanceOf(move) {
    const wanted = JSON.stringify(move);
    return this.#odds.find((odds) => JSON.stringify(odds.move) === wanted)?.chance;
  }

  async #fetchOdds() {
    const { id, legal_moves } = this.game;
    this.#odds = [];
    if (!this.wantsOdds || legal_moves.length === 0) return;
    const { odds, version } = await this.client.odds(id);
    if (this.wantsOdds && this.game.version === version) this.#odds = odds;
    redraw();
  }

  /** @param {MoveRequest} request */
  async #post(request) {
    try {
      const { game, events } = await this.client.play(this.game.id, request);
      await this.feed.take(game, events);
    } catch (error) {
      // Someone else moved first, and the refusal says how the game stands now.
      if (error instanceof Refusal && error.game) await this.feed.take(error.game);
      throw error;
    }
  }

  /** @param {Update} update */
  #absorb({ game, events }) {
    const news = events.filter((event) => event.version > this.game.version);
    for (const event of news) narrate(event.text);
    if (news.some((event) => "lift" in event)) this.#revealUntil = Date.now() + REVEAL_MS;
    this.game = game;
    this.log = [...this.log, ...events].slice(-LOG_LENGTH);
    this.#fetchOdds().catch(report);
    redraw();
  }
}
