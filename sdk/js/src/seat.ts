import { GameApi } from "./game-api.js";
import type { GameList } from "./game-list.js";
import type { Connection } from "./connection.js";
import { Banned, type MeyerError, Unauthorized, VersionConflict } from "./errors.js";
import { follow, watch } from "./watch.js";
import type { StoredRequest } from "./outbox.js";
import { trimmedToken, urlEscape, type Request } from "./request.js";
import { isRefusal } from "./retries.js";
import type { Scope } from "./scope.js";
import { SeatToken } from "./seat-token.js";
import { SEAT, UPDATE } from "./shapes.js";
import { contradicts, Timeline } from "./timeline.js";
import type { CallOptions, EventsOptions, Update, WatchOptions } from "./types.js";
import type * as Wire from "./wire.js";

/**
 * A seat at a table. `createGame`, `joinGame` and `resume` make one.
 *
 * One that came from a profile's handle, or from the `rematch` of such a one, fetches its new token
 * after a sign-out and sends the refused request once more. It throws `Unauthorized` if its session
 * was ended or the player has left, and `Banned` after a ban.
 *
 * A late answer never takes `game` backwards, but a referee that has gone back to a backup does, at
 * the next read or refused move. A seat that was taken after the backup is then `Unauthorized` or
 * `GameNotFound`. A move that is refused because of a restore throws `VersionConflict`.
 */
export class SeatHandle<G extends Wire.Game = Wire.Game> {
  readonly #connection: Connection;
  readonly #api: GameApi;
  readonly #token: SeatToken;

  /** @internal */
  constructor(connection: Connection, token: SeatToken, game: Wire.Game) {
    this.#connection = connection;
    this.#token = token;
    this.#api = new GameApi(connection, game.id, token, new Timeline(game));
    token.seat = game.you;
  }

  /** @internal Makes Vue leave it unwrapped, since a proxy cannot reach private fields. */
  get [Symbol.toStringTag]() {
    return "SeatHandle";
  }

  /** With the game's id, all that `resume` needs. Keep it secret. A sign-out replaces it. */
  get token(): string {
    return this.#token.value;
  }

  get seat(): number {
    return this.game.you!;
  }

  /** The newest view that this handle has seen. It is replaced, and never changed. */
  get game(): G {
    return this.#api.timeline.game as G;
  }

  /**
   * Calls the listener whenever `game` or `token` is replaced, and gives a function that stops
   * that. It sends nothing: others' moves are seen while a `watch` or `waitForTurn` runs.
   */
  readonly subscribe = (listener: (game: G) => void): (() => void) => {
    const tell = () => listener(this.game);
    const stops = [this.#api.timeline.updates.add(tell), this.#token.onRenewal.add(tell)];
    return () => stops.forEach((stop) => stop());
  };

  /** Seats a bot. For the host, in the lobby. */
  addBot(
    level: Wire.BotLevel = "normal",
    options: CallOptions & { name?: string } = {},
  ): Promise<Update<G>> {
    return this.#run(options, (scope) => {
      const [body, idempotencyKey] = [{ level, name: options.name }, this.#connection.random.key()];
      return this.#sendCommand(scope, { method: "POST", path: "/bots", body, idempotencyKey });
    });
  }

  /** Invites a friend of this seat's profile to the lobby. The host's opens a `locked` table. */
  invite(profileId: string, options: CallOptions = {}): Promise<void> {
    const body = { profile_id: profileId };
    return this.#api.call(options, { method: "POST", path: "/invitations", body });
  }

  /** Changes the lobby, by default as it now stands. For the host. 0 turns a limit off. */
  changeTable(
    change: CallOptions & {
      options?: G["options"];
      settings?: Wire.SettingChanges;
      order?: readonly number[];
      expectedVersion?: number;
    },
  ): Promise<Update<G>> {
    return this.#run(change, async (scope) => {
      const { options, settings, order, expectedVersion } = change;
      // Refresh first, or a player who has joined since `game` would cause a conflict.
      const expected_version = expectedVersion ?? (await this.#refresh(scope)).version;
      const body = { options, settings, order, expected_version };
      return this.#sendCommand(scope, { method: "PATCH", path: "", body });
    });
  }

  /** Starts the game, as host or with `anyone_starts`. The seed is random unless given. */
  start(
    options: CallOptions & { order?: readonly number[]; firstSeat?: number; seed?: string } = {},
  ): Promise<Update<G>> {
    return this.#run(options, (scope) => {
      const { order, firstSeat, seed = this.#connection.random.seed() } = options;
      const body = { order, first_seat: firstSeat, seed };
      return this.#sendCommand(scope, { method: "POST", path: "/start", body });
    });
  }

  /** Makes a move, by default from `game`. After a `VersionConflict`, `game` is current. */
  play(
    move: G["legal_moves"][number],
    options: CallOptions & { expectedVersion?: number } = {},
  ): Promise<Update<G>> {
    const body = { move, expected_version: options.expectedVersion ?? this.game.version };
    return this.#run(options, (scope) =>
      this.#connection.outbox.send(scope, this.#slot, { body }, (kept) => this.#move(scope, kept)),
    );
  }

  /** Sends again the move in the client's `storage` that got no answer. Null if there is none. */
  resendMove(options: CallOptions = {}): Promise<Update<G> | null> {
    return this.#run(options, (scope) =>
      this.#connection.outbox.resend(scope, this.#slot, (kept) => this.#move(scope, kept)),
    );
  }

  /** Reads the game anew. */
  refresh(options: CallOptions = {}): Promise<G> {
    return this.#run(options, (scope) => this.#refresh(scope));
  }

  /**
   * The game, once this seat is on turn or the game is over.
   *
   * It outlasts outages and follows a restore, as `watch` does.
   */
  async waitForTurn(options: CallOptions = {}): Promise<G> {
    const { signal, timeoutMs } = options;
    for await (const _ of follow(this.#api, { signal, timeoutMs }, false)) {
      if (this.game.turn?.seat === this.seat) break;
    }
    return this.game;
  }

  /**
   * What happens after the version in `game`, each event once and in order, to the end.
   *
   * It polls every second while it has no socket, and checks a silent one by a poll. So a dead
   * socket costs a player at most a quarter of `turn_seconds`, or five seconds if that is longer,
   * and nobody more than half a minute. It waits out connection errors, 429, 5xx and a stopped
   * stack, trying at least once a minute, and also a Wi-Fi login page once the referee has
   * answered.
   *
   * If the referee goes back to a backup, it yields the game as it then stands, with the events
   * that it has not told. There may be none, and their versions may be ones that you have seen, so
   * draw that view from scratch.
   */
  watch(options: WatchOptions = {}): AsyncGenerator<Update<G>, void> {
    const after = options.after ?? this.game.version;
    return watch(this.#api, { ...options, after }) as AsyncGenerator<Update<G>, void>;
  }

  /** The events of every version above `after`. `public` gives a spectator's reading. */
  events(options: EventsOptions & { public?: boolean } = {}): AsyncGenerator<Wire.Event, void> {
    return this.#connection.lifetime.iterate(options, (scope) => this.#api.events(scope, options));
  }

  /** The game as this seat saw it at that version. */
  getVersion(version: number, options: CallOptions = {}): Promise<G> {
    return this.#api.version(version, options);
  }

  /** The chance that the dice favour each legal move, now or at an earlier version. */
  odds(options: CallOptions & { version?: number } = {}): Promise<Wire.Odds> {
    const query = { version: options.version };
    return this.#api.call(options, { method: "GET", path: "/odds", query, shape: ["odds"] });
  }

  /** Each legal move in words, and why each other card in the hand cannot be played. */
  choices(options: CallOptions = {}): Promise<Wire.Choices> {
    const shape = ["choices", "blocked"];
    return this.#api.call(options, { method: "GET", path: "/choices", shape });
  }

  /** What `expert` would play from this seat's knowledge, now or at an earlier version. */
  advice(options: CallOptions & { version?: number } = {}): Promise<Wire.Advice> {
    const query = { version: options.version };
    return this.#api.call(options, { method: "GET", path: "/advice", query, shape: ["advice"] });
  }

  /** Lets a bot play this seat, or one that keeps the table waiting. False: comes back. */
  setAway(away = true, options: CallOptions & { seat?: number } = {}): Promise<Update<G>> {
    const path = `/players/${urlEscape(options.seat ?? this.seat)}`;
    return this.#run(options, (scope) =>
      this.#sendCommand(scope, { method: "PATCH", path, body: { away } }),
    );
  }

  /** Tells those who watch with `onReaction`. Twice in two seconds is `RateLimited`. */
  react(reaction: Wire.Reaction, options: CallOptions = {}): Promise<void> {
    const body = { reaction };
    // Never retry: reactions have no idempotency key, so one could be delivered twice, and late.
    return this.#api.call(options, { method: "POST", path: "/reactions", body, noRetry: true });
  }

  /** Reports a seat to those who run the app, also after `leave`. A repeat replaces the first. */
  report(
    seat: number,
    reason: Wire.ReportReason,
    options: CallOptions & { note?: string } = {},
  ): Promise<void> {
    return this.#api.report(seat, reason, options);
  }

  /** Removes a person or a bot, and with `erase` the name. For the host, in the lobby. */
  removePlayer(seat: number, options: CallOptions & { erase?: boolean } = {}): Promise<void> {
    const [path, query] = [`/players/${urlEscape(seat)}`, { erase: options.erase }];
    return this.#run(options, async (scope) => {
      await this.#api.send(scope, { method: "DELETE", path, query });
      if (seat !== this.seat) await this.#refresh(scope);
    });
  }

  /**
   * Leaves for good. The token then serves only to `report`, and to `erase` the name.
   * With `onlyInLobby`, a game that has started throws `WrongStatus`, and the seat is kept.
   */
  leave(options: CallOptions & { erase?: boolean; onlyInLobby?: boolean } = {}): Promise<void> {
    const { erase, onlyInLobby } = options;
    const query = { erase, only_in_lobby: onlyInLobby };
    return this.#api.call(options, { method: "DELETE", path: `/players/${this.seat}`, query });
  }

  /**
   * This player's seat in the follow-up game.
   *
   * It is `WrongStatus` if that has been deleted. One who missed it gets their seat in the
   * evening's next game, which is `WrongStatus` until the others open that, and `Forbidden` if they
   * were removed from a game in between.
   */
  async rematch(options: CallOptions & { seed?: string } = {}): Promise<SeatHandle<G>> {
    const body = { seed: options.seed ?? this.#connection.random.seed() };
    const request: Request = { method: "POST", path: "/rematch", body, shape: SEAT };
    const { token, game } = await this.#api.call<Wire.Seat>(options, request);
    return new SeatHandle(this.#connection, new SeatToken(token, this.#token.list), game);
  }

  get #slot(): string {
    return `move ${this.game.id} ${this.seat}`;
  }

  #run<T>(options: CallOptions, work: (scope: Scope) => Promise<T>): Promise<T> {
    return this.#connection.lifetime.run(options, work);
  }

  #move(scope: Scope, { body }: StoredRequest): Promise<Update<G>> {
    return this.#sendCommand(scope, { method: "POST", path: "/moves", body });
  }

  /** Sends a request that changes the game. An answer that does not fit `game` prompts a read. */
  async #sendCommand(scope: Scope, request: Request): Promise<Update<G>> {
    const { timeline } = this.#api;
    const sent = timeline.mark();
    const take = async (update: Update) => {
      if (contradicts(update.game, sent)) await this.#check(scope);
      else timeline.advance(update, sent);
    };
    try {
      const update = await this.#api.send<Update<G>>(scope, { ...request, shape: UPDATE });
      await take(update);
      return update;
    } catch (error) {
      if (error instanceof VersionConflict) await take({ game: error.game, events: [] });
      else if (isRefusal(error) && !(error instanceof Unauthorized || error instanceof Banned)) {
        await this.#check(scope);
        if (timeline.hasRewoundSince(sent)) throw this.#wentBack(error);
      }
      throw error;
    }
  }

  /** Reads the game, in case the referee has gone back. A failure must not hide the answer. */
  async #check(scope: Scope): Promise<void> {
    await this.#api.read(scope, { noRetry: true }).catch(() => {});
  }

  #wentBack(cause: MeyerError): VersionConflict {
    const more = { status: 409, requestId: cause.requestId, cause };
    const conflict = new VersionConflict(
      this.#connection.sentences.wentBack,
      "version_conflict",
      more,
    );
    return Object.assign(conflict, { game: this.game });
  }

  async #refresh(scope: Scope): Promise<G> {
    await this.#api.read(scope);
    return this.game;
  }
}

/** Makes a handle from a stored token. With its profile's `list`, one that was replaced will do. */
export async function resumeSeat(
  connection: Connection,
  gameId: string,
  stored: string,
  options: CallOptions,
  list?: GameList,
): Promise<SeatHandle> {
  const token = new SeatToken(trimmedToken(stored), list);
  return new SeatHandle(
    connection,
    token,
    await new GameApi(connection, gameId, token).game(options),
  );
}
