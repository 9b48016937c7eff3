import { Connection } from "./connection.js";
import { urlEscape, type Request } from "./request.js";
import { GAME, PROFILE, SESSION } from "./shapes.js";
import type { BackendOptions, CallOptions, KeyedOptions } from "./types.js";
import type { Game, Profile, Session } from "./wire.js";

/** What an app's secret key can do with its games and profiles. */
export class Backend {
  readonly #connection: Connection;
  readonly #secretKey: string;

  constructor(baseUrl: string, options: BackendOptions) {
    if (!options?.secretKey) throw new TypeError("secretKey must be the app's secret key");
    this.#connection = new Connection(baseUrl, options);
    this.#secretKey = options.secretKey;
  }

  /** @internal Makes Vue leave it unwrapped, since a proxy cannot reach private fields. */
  get [Symbol.toStringTag]() {
    return "Backend";
  }

  /** Signs in the app's own user. The first time, makes a profile or ties a guest's. */
  async createSession(
    externalId: string,
    options: KeyedOptions & { name: string; profileToken?: string },
  ): Promise<Session> {
    const { name, profileToken, idempotencyKey = this.#connection.random.key() } = options;
    const body = { external_id: externalId, name, profile_token: profileToken };
    const path = "/sessions";
    return this.#call(options, { method: "POST", path, body, idempotencyKey, shape: SESSION });
  }

  /** Renames a profile, bans it, or lifts its ban. What is left out stays as it is. */
  updateProfile(
    profileId: string,
    change: CallOptions & { name?: string; banned?: boolean },
  ): Promise<Profile> {
    const path = `/profiles/${urlEscape(profileId)}`;
    const body = { name: change.name, banned: change.banned };
    return this.#call(change, { method: "PATCH", path, body, shape: PROFILE });
  }

  /** Ends a profile for good. It leaves its games, and its name is erased from them. */
  eraseProfile(profileId: string, options: CallOptions = {}): Promise<void> {
    return this.#call(options, { method: "DELETE", path: `/profiles/${urlEscape(profileId)}` });
  }

  /** Ends all of a profile's sessions. */
  signOut(profileId: string, options: CallOptions = {}): Promise<void> {
    const path = `/profiles/${urlEscape(profileId)}/sessions`;
    return this.#call(options, { method: "DELETE", path });
  }

  /** The game as a spectator sees it, even where spectators are not let in. */
  getGame(gameId: string, options: CallOptions = {}): Promise<Game> {
    return this.#call(options, { method: "GET", path: `/games/${urlEscape(gameId)}`, shape: GAME });
  }

  /** Takes a player out, in the lobby or in play, and erases the name. */
  removePlayer(gameId: string, seat: number, options: CallOptions = {}): Promise<void> {
    const path = `/games/${urlEscape(gameId)}/players/${urlEscape(seat)}`;
    return this.#call(options, { method: "DELETE", path });
  }

  /** Deletes a game for good, for all its players. */
  deleteGame(gameId: string, options: CallOptions = {}): Promise<void> {
    return this.#call(options, { method: "DELETE", path: `/games/${urlEscape(gameId)}` });
  }

  /** Stops every request and timer. Calls then throw `ClientClosed`. */
  close(): void {
    this.#connection.close();
  }

  #call<T = void>(options: CallOptions, request: Request): Promise<T> {
    const path = `/app${request.path}`;
    return this.#connection.call(options, { ...request, path, token: this.#secretKey });
  }
}
