// The public types that the wire does not have.

import type { Event, Game, NewGame, PushedReaction } from "./wire.js";

export type Ruleset = Game["ruleset"];

/** `GameOf<"snyd">` is `SnydGame`. */
export type GameOf<R extends Ruleset> = Extract<Game, { ruleset: R }>;

/** The viewer's new view, and the events that led to it. */
export interface Update<G extends Game = Game> {
  game: G;
  events: Event[];
}

/** Every call takes these. A request that is given up may still land. */
export interface CallOptions {
  /** Gives up, by throwing the signal's reason. */
  signal?: AbortSignal | undefined;
  /** Gives up on the whole call, retries included, by throwing `WaitTimedOut`. */
  timeoutMs?: number | undefined;
}

export interface KeyedOptions extends CallOptions {
  /** To repeat the call yourself: a random version 4 UUID. Keep it secret. */
  idempotencyKey?: string | undefined;
}

export type CreateOptions<R extends Ruleset = Ruleset> = KeyedOptions &
  Omit<Extract<NewGame, { ruleset: R }>, "ruleset">;

export interface JoinOptions extends KeyedOptions {
  name?: string | undefined;
  /** This player's share in the game's chance. Random unless given. */
  seed?: string | undefined;
}

export interface EventsOptions extends CallOptions {
  /** The version after which to begin. */
  after?: number | undefined;
  /** After the end: shows all that was hidden. */
  reveal?: boolean | undefined;
}

export interface WatchOptions extends CallOptions {
  /** The version after which to begin. By default the present one. */
  after?: number | undefined;
  /** Goes on after the game's end, to hear of a rematch. */
  pastEnd?: boolean | undefined;
  /**
   * Called while the loop waits for an update, but not for a player whom the seat's profile has
   * blocked. What it throws ends the loop.
   *
   * Reactions, your own too, come by the socket alone, so none is heard while that is down. The
   * profile's blocks are read when another profile first reacts, which can hold the loop up for
   * three seconds. A block by this client counts at once, and one on another device within ten
   * seconds. Until a read has succeeded since this client's last block or unblock, all other
   * profiles' reactions are dropped.
   */
  onReaction?: ((reaction: PushedReaction) => void) | undefined;
}

export interface ListenOptions extends CallOptions {
  /**
   * Called whenever a new socket begins to listen. What came before is not sent again, so read the
   * lists here. What it throws ends the loop.
   */
  onListening?: (() => void) | undefined;
}

/** A browser's `PushSubscription.toJSON()`, whose fields the DOM's types all leave optional. */
export interface BrowserDevice {
  kind: "web";
  endpoint?: string;
  expirationTime?: number | null;
  keys?: Record<string, string>;
  language?: string | null;
}

/** The part of `localStorage`, or of React Native's `AsyncStorage`, that the client uses. */
export interface KeyValueStorage {
  getItem(key: string): string | null | undefined | Promise<string | null | undefined>;
  setItem(key: string, value: string): unknown;
  removeItem(key: string): unknown;
}

/** The part of a `WebSocket`, the platform's or the `ws` package's, that the client uses. */
export interface WebSocketLike {
  onopen: ((event: any) => void) | null;
  onmessage: ((event: any) => void) | null;
  onerror: ((event: any) => void) | null;
  onclose: ((event: any) => void) | null;
  send(text: string): void;
  close(): void;
  terminate?(): void;
}

export interface ClientOptions {
  /** Of the referee's sentences, and of the SDK's own errors: `en`, the default, or `da`. */
  language?: string | undefined;
  /** Bounds each try, to the answer's last byte. By default 10 seconds. */
  requestTimeoutMs?: number | undefined;
  /** By default 2. With `Infinity`, a call outlasts an outage. */
  maxRetries?: number | undefined;
  /** By default the global one. */
  fetch?: ((url: string, init: RequestInit) => Promise<Response>) | undefined;
  /** Fills the array with secure random bytes. By default `crypto.getRandomValues`. */
  getRandomValues?: ((bytes: Uint8Array) => unknown) | undefined;
  /** A hosted stack needs it to create a game or a profile. It may ship inside an app. */
  appKey?: string | undefined;
  /** By default the global one. Where there is none, or with null, the client polls. */
  WebSocket?: (new (url: string) => WebSocketLike) | null | undefined;
  /**
   * Keeps a move, a create or a join until it is answered, to be resent after a reload.
   *
   * What is stored can yield a token, so keep it as private as one. If it fails or takes over two
   * seconds, the request is sent without it.
   */
  storage?: KeyValueStorage | undefined;
  /** Called with false when requests stop getting through, and with true when they do. */
  onConnection?: ((isUp: boolean) => void) | undefined;
}

export interface BackendOptions extends Pick<
  ClientOptions,
  "language" | "requestTimeoutMs" | "maxRetries" | "fetch" | "getRandomValues"
> {
  /** For the app's own server, and never for a device. */
  secretKey: string;
}

/** A `Headers`, or a plain object as Node.js gives. */
export type WebhookHeaders =
  { get(name: string): string | null | undefined } | Record<string, string | string[] | undefined>;
