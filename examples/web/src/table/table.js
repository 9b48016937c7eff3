/** @import { Client, Event as GameEvent, Game, Move, Odds } from "../meyer-sdk.js" */
/** @import { Choices, SeatHandle, Update, WatchOptions } from "../meyer-sdk.js" */
import { clearNotifications } from "../api/device.js";
import { isSameMove } from "../boards/moves.js";
import { Errand } from "../ui/errand.js";
import { guideTo, knows } from "../ui/how-to-play.js";
import { seeThrough } from "../ui/leaving.js";
import { Lookup } from "../ui/lookup.js";
import { clearNarration, narrate, toast } from "../ui/notices.js";
import { redraw } from "../ui/page.js";
import { words } from "../words/language.js";
import { Censor } from "./censor.js";
import { Moments } from "./moments.js";
import { Reactions } from "./reactions.js";

const LOG_LENGTH = 200;
/** How far back the log reaches when the table is opened. */
const RECENT_VERSIONS = 30;

/** What the page knows of one game, and how it acts there. */
export class Table {
  /** How often a name has been erased. Whatever holds names is looked up by this, too. */
  erasures = 0;
  errand = new Errand();
  moments = new Moments();
  reactions = new Reactions();
  wantsOdds = false;
  /** @type {Lookup<Choices>} */
  #choices = new Lookup();
  /** @type {Lookup<Odds>} */
  #odds = new Lookup();
  /** @type {GameEvent[]} */
  #log = [];
  /** @type {Lookup<void>} */
  #rewording = new Lookup();
  /** @type {Lookup<number>} */
  #timeouts = new Lookup();
  #hasStopped = false;
  #onProgress = () => {};
  #censor;

  /**
   * @param {Client} client
   * @param {SeatHandle | null} seat Null for a spectator.
   * @param {Game} game
   */
  constructor(client, seat, game) {
    this.client = client;
    this.seat = seat;
    /** The view whose events have been told. The seat's own can be ahead of it for a moment. */
    this.game = game;
    this.#censor = new Censor(game);
  }

  /** The latest events. After an erasure, reading it fetches their sentences again. */
  get log() {
    if (this.erasures) this.#rewording.get([this.erasures], () => this.#reword());
    return this.#log;
  }

  /** How to play at this table. Reading it fetches it, and it is null until it has come. */
  get guide() {
    return guideTo(this.client, this.game.ruleset, this.game.options);
  }

  /** The present version's moves and blocked cards, in words. Fetched as `guide` is. */
  get choices() {
    const { seat, game } = this;
    const choices = seat && game.turn && this.#choices.get([game.version], () => seat.choices());
    return choices?.version === game.version ? choices : null;
  }

  /** How often the viewer's time has run out, also before the log begins. Fetched as `guide` is. */
  get timeouts() {
    /** @param {GameEvent} event */
    const isOwn = (event) => event.type === "turn_timed_out" && event.seat === this.game.you;
    const count = async () => (await this.events(0, this.game.version)).filter(isOwn).length;
    return this.#timeouts.get([this.log.findLast(isOwn)?.version], count);
  }

  /** Keeps up with the game until the client is closed. */
  async follow() {
    this.ask((seat) => seat.resendMove());
    const { id, version } = this.game;
    /** @type {WatchOptions} */
    const options = {
      after: Math.max(0, version - RECENT_VERSIONS),
      pastEnd: true,
      onReaction: (heard) => this.reactions.hear(this.game, heard),
    };
    const updates = this.seat ? this.seat.watch(options) : this.client.watch(id, options);
    try {
      for await (const update of updates) this.#absorb(update);
    } finally {
      this.#hasStopped = true;
      this.#onProgress();
    }
  }

  /** @param {Move} move An entry of `legal_moves`. */
  play(move) {
    knows(this.game.ruleset).set(true);
    clearNotifications(this.game.id);
    this.ask((seat) => seat.play(move, { expectedVersion: this.game.version }));
  }

  /**
   * Acts from the player's seat, and is busy until the outcome is drawn.
   * @param {(seat: SeatHandle) => Promise<unknown>} request
   */
  ask(request) {
    const { seat } = this;
    if (seat) this.errand.run(() => request(seat).finally(() => this.#reach(seat.game.version)));
  }

  /**
   * As `ask`, but it waits behind a request that is under way, and not even leaving the screen drops it.
   * @param {(seat: SeatHandle) => Promise<unknown>} request
   */
  insist(request) {
    if (this.errand.busy) toast(words.queued);
    const send = async () => {
      while (this.errand.busy) await this.errand.done;
      await new Promise((done) => this.ask((seat) => request(seat).finally(() => done(null))));
    };
    if (this.seat) seeThrough(send());
  }

  /**
   * @param {number} seat
   * @param {boolean} away
   */
  setAway(seat, away) {
    this.insist((mine) => mine.setAway(away, { seat }));
  }

  /**
   * The events of the versions above `after`, up to `last`.
   * @param {number} after
   * @param {number} last
   * @param {{ reveal?: boolean }} [options]
   * @returns {Promise<GameEvent[]>}
   */
  async events(after, last, options) {
    return (await this.#uncensored(after, last, options)).map((event) => this.#censor.event(event));
  }

  /** @param {GameEvent[]} news Of this game, or of another whose names are on the page. */
  heedErasure(news) {
    if (!news.some(({ type }) => type === "player_erased")) return;
    this.erasures++;
    this.reactions.clear();
    clearNarration();
  }

  /** @param {GameEvent["type"]} type */
  latest(type) {
    return this.log.findLast((event) => event.type === type);
  }

  /** @param {Move} move A legal one. Its chance is fetched as `guide` is, if odds are wanted. */
  chanceOf(move) {
    const { seat, game } = this;
    const odds = seat && this.wantsOdds ? this.#odds.get([game.version], () => seat.odds()) : null;
    if (odds?.version !== game.version) return undefined;
    return odds.odds.find((entry) => isSameMove(entry.move, move))?.chance;
  }

  /**
   * Waits until that version is drawn, or never will be.
   * @param {number} version
   */
  async #reach(version) {
    while (this.game.version < version && !this.#hasStopped) {
      await new Promise((resolve) => (this.#onProgress = () => resolve(null)));
    }
  }

  /** @type {Table["events"]} */
  async #uncensored(after, last, options) {
    const query = { after, ...options };
    const events = [];
    for await (const event of this.seat?.events(query) ?? this.client.events(this.game.id, query)) {
      if (event.version > last) break;
      events.push(event);
    }
    return events;
  }

  /** Changes the events in place, since the moments hold them too. */
  async #reword() {
    const [log, erasures] = [this.#log, this.erasures];
    const fresh = await this.#uncensored((log[0]?.version ?? 1) - 1, this.game.version);
    if (erasures !== this.erasures) return;
    // From the end, since the log may begin in the middle of a version.
    log.forEach((event, index) => Object.assign(event, fresh.at(index - log.length)));
  }

  /** @param {Update} update */
  #absorb({ game, events: told }) {
    this.#censor.see(game);
    const events = told.map((event) => this.#censor.event(event));
    const news = events.filter((event) => event.version > this.game.version);
    this.heedErasure(news);
    for (const event of news) narrate(event.text);
    this.moments.add(events, this.game.version);
    this.game = game;
    // After a restored backup, the log ends in versions that are undone, or are told anew.
    const firstNew = events[0]?.version ?? game.version + 1;
    const kept = this.#log.filter(({ version }) => version < firstNew);
    this.#log = [...kept, ...events].slice(-LOG_LENGTH);
    this.#onProgress();
    redraw();
  }
}
