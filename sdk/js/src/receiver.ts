import type { GameApi } from "./game-api.js";
import { backoffMs } from "./retries.js";
import { Listeners } from "./listeners.js";
import type { Scope } from "./scope.js";
import { type Push, Subscription } from "./socket.js";
import type { Update } from "./types.js";
import type { PushedReaction, Subscribe } from "./wire.js";

const POLL_WITH_SOCKET_MS = 30_000;
const POLL_MS = 1000;
/** If the reader falls further behind, the oldest update is dropped and its events are fetched. */
const INBOX_LENGTH = 100;

const now = () => performance.now();

/** Receives a game's new versions from the socket, or by polling while there is no socket. */
export class Receiver {
  readonly #api: GameApi;
  readonly #scope: Scope;
  readonly #wantsReactions: boolean;
  readonly #inbox: (Update | PushedReaction)[] = [];
  readonly #wakeUp = new Listeners();
  #subscription: Subscription | undefined;
  #socketFailures = 0;
  /** The newest version received from the socket or a poll. */
  #version = 0;
  #pollAt = now();
  /** When to open a socket, or to give up on one that is opening. */
  #connectAt = now();

  /** The socket is closed and the listeners are removed when `scope` ends. */
  constructor(api: GameApi, scope: Scope, wantsReactions: boolean) {
    this.#api = api;
    this.#scope = scope;
    this.#wantsReactions = wantsReactions;
    scope.onEnd(api.updates.add((update) => this.#enqueue(update)));
    scope.onEnd(api.connection.onWake.add(() => this.#pollNow()));
    scope.onEnd(() => this.#closeSocket());
  }

  /** Waits for the next reaction or view, which may be old. The first view is always current. */
  async next(waitScope: Scope): Promise<Update | PushedReaction> {
    for (;;) {
      if (now() >= this.#pollAt) return this.#poll();
      const received = this.#inbox.shift();
      if (received) return received;
      if (now() < this.#connectAt) {
        await waitScope.sleep(Math.min(this.#pollAt, this.#connectAt) - now(), this.#wakeUp);
      } else if (this.#subscription) this.reset();
      else await this.#connect(waitScope);
    }
  }

  /** Drops the socket. Polls now, and connects again after a pause. */
  reset(): void {
    this.#closeSocket();
    this.#scheduleReconnect();
    this.#pollNow();
  }

  async #poll(): Promise<Update> {
    const subscription = this.#subscription?.isOpen ? this.#subscription : undefined;
    const game = await this.#api.game(this.#scope, true);
    if (subscription && subscription === this.#subscription) {
      // If the socket missed this version, the gateway may have lost the subscription.
      if (game.version > this.#version) this.reset();
      else subscription.send({ action: "ping" });
    }
    this.#version = Math.max(this.#version, game.version);
    this.#schedulePoll();
    return { game, events: [] };
  }

  async #connect(waitScope: Scope): Promise<void> {
    const { connection, gameId, token } = this.#api;
    const { WebSocket, language } = connection;
    const reactions = this.#wantsReactions;
    const subscribe: Subscribe = {
      action: "subscribe",
      game_id: gameId,
      token,
      language,
      reactions,
    };
    this.#connectAt = Infinity;
    try {
      const url = WebSocket && (await connection.socketUrl(waitScope));
      if (!url) return;
      waitScope.throwIfEnded();
      this.#subscription = new Subscription(new WebSocket(url), subscribe, {
        onOpen: () => {
          this.#connectAt = Infinity;
          this.#schedulePoll();
        },
        onPush: (push) => this.#handlePush(push),
        onLoss: () => this.reset(),
      });
      this.#connectAt = now() + connection.requestTimeoutMs;
    } catch {
      waitScope.throwIfEnded();
      this.#scheduleReconnect(); // Whatever stops the socket, polling goes on.
    }
  }

  #handlePush(push: Push): void {
    if (push.type === "reaction") return this.#enqueue(push);
    const { game, events } = push;
    this.#socketFailures = 0;
    if (game.version > this.#version) {
      this.#version = game.version;
      this.#schedulePoll();
    }
    this.#enqueue({ game, events });
  }

  #enqueue(received: Update | PushedReaction): void {
    if (this.#inbox.push(received) > INBOX_LENGTH) {
      this.#inbox.shift();
      this.#pollNow(); // What was dropped may have been the newest view.
    }
    this.#wakeUp.emit();
  }

  #closeSocket(): void {
    this.#subscription?.close();
    this.#subscription = undefined;
  }

  #pollNow(): void {
    this.#pollAt = now();
    this.#wakeUp.emit();
  }

  #schedulePoll(): void {
    this.#pollAt = now() + (this.#subscription?.isOpen ? POLL_WITH_SOCKET_MS : POLL_MS);
  }

  #scheduleReconnect(): void {
    this.#connectAt = now() + backoffMs(this.#socketFailures++);
  }
}
