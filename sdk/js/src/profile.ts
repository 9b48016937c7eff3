import { readBlocks } from "./blocks.js";
import type { Connection } from "./connection.js";
import { GameList } from "./game-list.js";
import { notifications } from "./notifications.js";
import { urlEscape, type Request } from "./request.js";
import type { Scope } from "./scope.js";
import { resumeSeat, SeatHandle } from "./seat.js";
import { SeatToken } from "./seat-token.js";
import { createRoute, QUICK_GAME_ROUTE, Joiner, joinRoute } from "./joining.js";
import { PROFILE } from "./shapes.js";
import type {
  BrowserDevice,
  CallOptions,
  CreateOptions,
  GameOf,
  JoinOptions,
  KeyedOptions,
  ListenOptions,
  Ruleset,
} from "./types.js";
import type {
  Block,
  DeviceInfo,
  Export,
  Friend,
  FriendList,
  Invitation,
  InvitationList,
  Leaderboard,
  LinkCode,
  ListedGame,
  NewDevice,
  Notification,
  Profile,
  QuickGameRequest,
} from "./wire.js";

/** One of a profile's games, as it stood when it was listed. */
export interface GameEntry extends Omit<ListedGame, "token"> {
  /** Null if the player has left. `game` is then a spectator's view of that moment. */
  handle: SeatHandle | null;
}

/** A profile, on one device. `createProfile`, `signIn` and `resumeProfile` make one. */
export class ProfileHandle {
  readonly #connection: Connection;
  readonly #token: string;
  readonly #joiner: Joiner;
  readonly #list: GameList;
  #profile: Profile;

  /** @internal */
  constructor(connection: Connection, token: string, profile: Profile) {
    this.#connection = connection;
    this.#token = token;
    this.#profile = profile;
    this.#list = new GameList(connection, token);
    this.#joiner = new Joiner(connection, { id: profile.id, list: this.#list });
  }

  /** @internal Makes Vue leave it unwrapped, since a proxy cannot reach private fields. */
  get [Symbol.toStringTag]() {
    return "ProfileHandle";
  }

  /** All that `resumeProfile` needs. Keep it secret. */
  get token(): string {
    return this.#token;
  }

  /** The profile as this handle last read it. */
  get profile(): Profile {
    return this.#profile;
  }

  /** Reads the profile anew, with its stats. */
  async refresh(options: CallOptions = {}): Promise<Profile> {
    this.#profile = await this.#call(options, { method: "GET", path: "/me", shape: PROFILE });
    return this.#profile;
  }

  /** The new name is for seats taken from now on. */
  async rename(name: string, options: CallOptions = {}): Promise<Profile> {
    const request: Request = { method: "PATCH", path: "/me", body: { name }, shape: PROFILE };
    this.#profile = await this.#call(options, request);
    return this.#profile;
  }

  /** Ends the profile for good. It leaves its games, and its name is erased from them. */
  erase(options: CallOptions = {}): Promise<void> {
    return this.#call(options, { method: "DELETE", path: "/me" });
  }

  /** A code for `signIn` on another device. */
  async linkCode(options: KeyedOptions = {}): Promise<LinkCode> {
    const { idempotencyKey = this.#connection.random.key() } = options;
    const path = "/me/link-codes";
    return this.#call(options, { method: "POST", path, idempotencyKey, shape: ["expires_at"] });
  }

  /** Ends every other session, and every link code. Its seat handles renew their tokens. */
  signOutOthers(options: CallOptions = {}): Promise<void> {
    return this.#call(options, { method: "DELETE", path: "/me/sessions" });
  }

  /** Another profile of the same app, such as a `Player`'s. */
  getProfile(profileId: string, options: CallOptions = {}): Promise<Profile> {
    const path = `/profiles/${urlEscape(profileId)}`;
    return this.#call(options, { method: "GET", path, shape: PROFILE });
  }

  /** Keeps another profile out of this one's quick games and tables, and drops its reactions. */
  block(profileId: string, options: CallOptions = {}): Promise<void> {
    return this.#changeBlock("PUT", profileId, options);
  }

  /** Ends a block, if there is one. */
  unblock(profileId: string, options: CallOptions = {}): Promise<void> {
    return this.#changeBlock("DELETE", profileId, options);
  }

  /** Those whom this profile has blocked, the latest first. */
  blocks(options: CallOptions = {}): Promise<Block[]> {
    const connection = this.#connection;
    return connection.lifetime.run(options, (scope) => readBlocks(connection, scope, this.#token));
  }

  /** Asks another profile to be friends, or accepts its request. */
  addFriend(profileId: string, options: CallOptions = {}): Promise<Friend> {
    const path = `/me/friends/${urlEscape(profileId)}`;
    return this.#call(options, { method: "PUT", path, shape: ["profile_id", "state"] });
  }

  /** Withdraws or declines a request, or ends a friendship, for both. */
  removeFriend(profileId: string, options: CallOptions = {}): Promise<void> {
    return this.#call(options, { method: "DELETE", path: `/me/friends/${urlEscape(profileId)}` });
  }

  /** Friends, and requests from and to this profile, the latest first. */
  async friends(options: CallOptions = {}): Promise<Friend[]> {
    const request: Request = { method: "GET", path: "/me/friends", shape: ["friends.length"] };
    return (await this.#call<FriendList>(options, request)).friends;
  }

  /** The lobbies that friends have invited this profile to, the newest first. `joinGame` accepts. */
  async invitations(options: CallOptions = {}): Promise<Invitation[]> {
    const request: Request = {
      method: "GET",
      path: "/me/invitations",
      shape: ["invitations.length"],
    };
    return (await this.#call<InvitationList>(options, request)).invitations;
  }

  /** Takes an invitation off the list. The friend is not told. */
  declineInvitation(gameId: string, options: CallOptions = {}): Promise<void> {
    return this.#call(options, { method: "DELETE", path: `/me/invitations/${urlEscape(gameId)}` });
  }

  /** This session's kind of device, and the key that a browser subscribes with. */
  device(options: CallOptions = {}): Promise<DeviceInfo> {
    const shape = ["web_push_key", "kind"];
    return this.#call(options, { method: "GET", path: "/me/device", shape });
  }

  /** Has notifications pushed to this browser or phone, by default in the client's language. */
  setDevice(device: NewDevice | BrowserDevice, options: CallOptions = {}): Promise<void> {
    return this.#call(options, { method: "PUT", path: "/me/device", body: device });
  }

  /** Stops the pushes to this session's device, if it has one. */
  removeDevice(options: CallOptions = {}): Promise<void> {
    return this.#call(options, { method: "DELETE", path: "/me/device" });
  }

  /**
   * Notifications as they come, with or without a device. It reconnects by itself, and throws
   * `Unauthorized` or `Banned` once the session is over, or `no_socket` where there is none.
   *
   * A silent socket is checked every two minutes. A reader that falls over 100 behind loses the
   * oldest.
   */
  notifications(options: ListenOptions = {}): AsyncGenerator<Notification, void> {
    return notifications(this.#connection, this.#token, options);
  }

  /** All that is kept about this profile, with its games by id. At most five times a minute. */
  export(options: CallOptions = {}): Promise<Export> {
    const shape = ["profile.id", "games.length", "records"];
    return this.#call(options, { method: "GET", path: "/me/export", shape });
  }

  /** Opens a table, with this profile as host, by default under its own name. */
  createGame<R extends Ruleset>(
    ruleset: R,
    options?: CreateOptions<R>,
  ): Promise<SeatHandle<GameOf<R>>> {
    return this.#joiner.create(ruleset, options ?? {});
  }

  /** Takes a seat by the game's code, or gives the one that this profile has there. */
  joinGame(gameId: string, options: JoinOptions = {}): Promise<SeatHandle> {
    return this.#joiner.join(joinRoute(gameId), options);
  }

  /** Comes back to this profile's seat by a stored token, even one that a sign-out replaced. */
  resume(gameId: string, token: string, options: CallOptions = {}): Promise<SeatHandle> {
    return resumeSeat(this.#connection, gameId, token, options, this.#list);
  }

  /** Sends again this profile's `createGame` that got no answer. Null if there is none. */
  resendCreate<R extends Ruleset>(
    ruleset: R,
    options: CallOptions = {},
  ): Promise<SeatHandle<GameOf<R>> | null> {
    return this.#joiner.resend(createRoute(ruleset), options);
  }

  /** Sends again this profile's `joinGame` that got no answer. Null if there is none. */
  resendJoin(gameId: string, options: CallOptions = {}): Promise<SeatHandle | null> {
    return this.#joiner.resend(joinRoute(gameId), options);
  }

  /**
   * Takes a seat among those who ask for the same game. The table starts by itself. While the
   * profile is waiting or playing there, the same request gives the same seat.
   */
  quickGame<R extends Ruleset>(
    ruleset: R,
    options: KeyedOptions & Omit<QuickGameRequest, "ruleset"> = {},
  ): Promise<SeatHandle<GameOf<R>>> {
    const request = { ...options, ruleset, seed: options.seed ?? undefined };
    return this.#joiner.join(QUICK_GAME_ROUTE, request);
  }

  /** The app's best profiles at this ruleset. With `friends`, this profile and its friends. */
  leaderboard(
    ruleset: Ruleset,
    options: CallOptions & { friends?: boolean } = {},
  ): Promise<Leaderboard> {
    const [path, query] = [`/leaderboards/${urlEscape(ruleset)}`, { friends: options.friends }];
    return this.#call(options, { method: "GET", path, query, shape: ["entries"] });
  }

  /** Unfinished games, those on this player's turn first. Or finished ones, newest first. */
  games(options: CallOptions & { finished?: boolean } = {}): AsyncGenerator<GameEntry, void> {
    return this.#connection.lifetime.iterate(options, (scope) =>
      this.#games(scope, options.finished),
    );
  }

  async *#games(scope: Scope, finished?: boolean): AsyncGenerator<GameEntry, void> {
    for await (const { token, ...entry } of this.#list.read(scope, finished)) {
      const seatToken = token === null ? null : new SeatToken(token, this.#list);
      yield {
        ...entry,
        handle: seatToken && new SeatHandle(this.#connection, seatToken, entry.game),
      };
    }
  }

  async #changeBlock(method: "PUT" | "DELETE", profileId: string, options: CallOptions) {
    try {
      await this.#call(options, { method, path: `/me/blocks/${urlEscape(profileId)}` });
    } finally {
      this.#connection.blockChanges++; // A request that failed may still have landed.
    }
  }

  #call<T = void>(options: CallOptions, request: Request): Promise<T> {
    return this.#connection.call(options, { ...request, token: this.#token });
  }
}
