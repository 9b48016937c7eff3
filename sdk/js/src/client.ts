import { GameApi } from "./game-api.js";
import { Connection } from "./connection.js";
import { watch } from "./watch.js";
import { ProfileHandle } from "./profile.js";
import { trimmedToken, urlEscape, type Request } from "./request.js";
import { resumeSeat, type SeatHandle } from "./seat.js";
import { SeatToken } from "./seat-token.js";
import { createRoute, Joiner, joinRoute } from "./joining.js";
import { PROFILE, SESSION } from "./shapes.js";
import type {
  CallOptions,
  ClientOptions,
  CreateOptions,
  EventsOptions,
  GameOf,
  JoinOptions,
  KeyedOptions,
  Ruleset,
  Update,
  WatchOptions,
} from "./types.js";
import type * as Wire from "./wire.js";

/**
 * A client of a referee: the calls that need no seat or profile, and those that get one.
 *
 * The pause between tries is 0.5 to 8 seconds with jitter, or what `Retry-After` says. One of more
 * than a minute is left to you. While a stack is stopped, calls other than the waits end in
 * `RateLimited`, or in a browser in `ConnectionFailed` if the gateway's answer has no CORS headers.
 * `onConnection` is told either way.
 *
 * Times are ISO 8601 strings, and an answer is checked only for the few fields that show that a
 * referee sent it. With no secure randomness, a call that needs a key or a seed throws a
 * `TypeError`.
 */
export class Client {
  readonly #connection: Connection;
  readonly #joiner: Joiner;

  constructor(baseUrl: string, options: ClientOptions = {}) {
    this.#connection = new Connection(baseUrl, options);
    this.#joiner = new Joiner(this.#connection);
  }

  /** @internal Makes Vue leave it unwrapped, since a proxy cannot reach private fields. */
  get [Symbol.toStringTag]() {
    return "Client";
  }

  /** Opens a table, with the caller as host in seat 0. */
  createGame<R extends Ruleset>(
    ruleset: R,
    options: CreateOptions<R> & { name: string },
  ): Promise<SeatHandle<GameOf<R>>> {
    return this.#joiner.create(ruleset, options);
  }

  /** Takes a seat by the game's code. */
  joinGame(gameId: string, options: JoinOptions & { name: string }): Promise<SeatHandle> {
    return this.#joiner.join(joinRoute(gameId), options);
  }

  /** Sends again the `createGame` in `storage` that got no answer. Null if there is none. */
  resendCreate<R extends Ruleset>(
    ruleset: R,
    options: CallOptions = {},
  ): Promise<SeatHandle<GameOf<R>> | null> {
    return this.#joiner.resend(createRoute(ruleset), options);
  }

  /** Sends again the `joinGame` in `storage` that got no answer. Null if there is none. */
  resendJoin(gameId: string, options: CallOptions = {}): Promise<SeatHandle | null> {
    return this.#joiner.resend(joinRoute(gameId), options);
  }

  /**
   * Comes back to a seat.
   *
   * The handle knows no profile, so it is `Unauthorized` after a sign-out or a ban. Use the
   * profile's `resume` for a profile's seat.
   */
  resume(gameId: string, token: string, options: CallOptions = {}): Promise<SeatHandle> {
    return resumeSeat(this.#connection, gameId, token, options);
  }

  /** As a seat handle's `report`, by a stored token. A seat that was left cannot be resumed. */
  async report(
    gameId: string,
    token: string,
    seat: number,
    reason: Wire.ReportReason,
    options: CallOptions & { note?: string } = {},
  ): Promise<void> {
    const api = new GameApi(this.#connection, gameId, new SeatToken(trimmedToken(token)));
    return api.report(seat, reason, options);
  }

  /** As a seat handle's `leave({ erase: true })`, by a stored token, also if the seat was left. */
  async eraseSeat(
    gameId: string,
    token: string,
    seat: number,
    options: CallOptions = {},
  ): Promise<void> {
    const api = new GameApi(this.#connection, gameId, new SeatToken(trimmedToken(token)));
    const query = { erase: true };
    return api.call(options, { method: "DELETE", path: `/players/${seat}`, query });
  }

  /** Makes a profile, and signs this device in to it. */
  async createProfile(options: KeyedOptions & { name: string }): Promise<ProfileHandle> {
    return this.#createSession("/profiles", { name: options.name }, options);
  }

  /** Signs this device in, by a link code from another. */
  signIn(code: string, options: KeyedOptions = {}): Promise<ProfileHandle> {
    return this.#createSession("/sessions", { code }, options);
  }

  /** Comes back to a profile, by a token that was stored or that the app's backend gave. */
  async resumeProfile(token: string, options: CallOptions = {}): Promise<ProfileHandle> {
    const given = trimmedToken(token);
    const request: Request = { method: "GET", path: "/me", token: given, shape: PROFILE };
    const profile = await this.#connection.call<Wire.Profile>(options, request);
    return new ProfileHandle(this.#connection, given, profile);
  }

  /** The game as a spectator sees it. */
  getGame(gameId: string, options: CallOptions = {}): Promise<Wire.Game> {
    return new GameApi(this.#connection, gameId).game(options);
  }

  /** The game as a spectator saw it at that version. */
  getVersion(gameId: string, version: number, options: CallOptions = {}): Promise<Wire.Game> {
    return new GameApi(this.#connection, gameId).version(version, options);
  }

  /** A spectator's events, of every version above `after`. */
  events(gameId: string, options: EventsOptions = {}): AsyncGenerator<Wire.Event, void> {
    const api = new GameApi(this.#connection, gameId);
    return this.#connection.lifetime.iterate(options, (scope) => api.events(scope, options));
  }

  /** What a spectator sees once the loop has begun, each event once and in order. */
  watch(gameId: string, options: WatchOptions = {}): AsyncGenerator<Update, void> {
    return watch(new GameApi(this.#connection, gameId), options);
  }

  /** The referee's release, socket and limits. */
  info(options: CallOptions = {}): Promise<Wire.ServiceInfo> {
    return this.#connection.lifetime.run(options, (scope) => this.#connection.info(scope));
  }

  /** Resolves if games can be played. Throws `ServerError` while the store cannot be used. */
  checkHealth(options: CallOptions = {}): Promise<void> {
    return this.#connection.call<void>(options, { method: "GET", path: "/health" });
  }

  /** The games on offer, with their options. */
  async rulesets(options: CallOptions = {}): Promise<Wire.RulesetInfo[]> {
    const request: Request = { method: "GET", path: "/rulesets", shape: ["rulesets"] };
    return (await this.#connection.call<Wire.RulesetList>(options, request)).rulesets;
  }

  /** How to play under these house rules, and what each move does and risks. */
  guide<R extends Ruleset>(
    ruleset: R,
    houseRules?: Extract<Wire.NewGame, { ruleset: R }>["options"],
    options: CallOptions = {},
  ): Promise<Wire.Guide> {
    const path = `/rulesets/${urlEscape(ruleset)}/guide`;
    const query = houseRules ?? {};
    return this.#connection.call(options, { method: "GET", path, query, shape: ["sections"] });
  }

  /** What can be called in Meyer under these house rules, best first. */
  async meyerRanking(
    houseRules: Wire.MeyerOptions = {},
    options: CallOptions = {},
  ): Promise<Wire.Throw[]> {
    const path = "/rulesets/meyer/ranking";
    const request: Request = { method: "GET", path, query: houseRules, shape: ["throws"] };
    return (await this.#connection.call<Wire.Ranking>(options, request)).throws;
  }

  /** As `Date.now()`, but by the referee's clock, which deadlines are in. */
  now(): number {
    return Date.now() + this.#connection.skewMs;
  }

  /**
   * Makes each `watch` and `waitForTurn` read its game and open a new socket. `notifications` opens
   * a new one too. Call it when the app comes to the front or the network changes, since a socket
   * may then be dead and still look open.
   */
  wake(): void {
    this.#connection.onWake.emit();
  }

  /** Stops every request, timer and socket. A `watch` ends, and other calls throw `ClientClosed`. */
  close(): void {
    this.#connection.close();
  }

  async #createSession(path: string, body: object, options: KeyedOptions): Promise<ProfileHandle> {
    const { appKey, random } = this.#connection;
    const { idempotencyKey = random.key() } = options;
    const request: Request = { method: "POST", path, body, idempotencyKey, appKey, shape: SESSION };
    const { token, profile } = await this.#connection.call<Wire.Session>(options, request);
    return new ProfileHandle(this.#connection, token, profile);
  }
}
