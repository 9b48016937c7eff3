import type { GameApi, Reading } from "./game-api.js";
import { backoffMs } from "./retries.js";
import { Listeners } from "./listeners.js";
import { allowedSilenceMs, LONGEST_SILENCE_MS } from "./polling.js";
import type { Scope } from "./scope.js";
import { type Push, Subscription } from "./socket.js";
import type { Update } from "./types.js";
import type { Game, PushedReaction, Subscribe } from "./wire.js";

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
  /** Forgotten after any break, in which the referee may have gone back to a backup. */
  #lastPoll: Reading | undefined;
  #pollAt = now();
  #pingAt = now() + LONGEST_SILENCE_MS;
  /** When to open a socket, or to give up on one that is not yet live. */
  #connectAt = now();

  /** The socket is closed and the listeners are removed when `scope` ends. */
  constructor(api: GameApi, scope: Scope, wantsReactions: boolean) {
    this.#api = api;
    this.#scope = scope;
    this.#wantsReactions = wantsReactions;
    scope.onEnd(api.timeline.updates.add((update) => this.#handleUpdate(update)));
    scope.onEnd(api.timeline.onRewind.add(() => this.#rewind()));
    scope.onEnd(api.connection.onWake.add(() => this.#wake()));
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
    this.#lastPoll = undefined;
    this.#pollNow();
  }

  /** Replaces the socket at once, since nothing shows whether it outlived the pause. */
  #wake(): void {
    this.reset();
    this.#connectAt = now();
  }

  #rewind(): void {
    this.#inbox.length = this.#version = 0;
    this.reset();
  }

  async #poll(): Promise<Update> {
    const subscription = this.#subscription?.isLive ? this.#subscription : undefined;
    this.#lastPoll = await this.#api.read(this.#scope, { last: this.#lastPoll, noRetry: true });
    const game = this.#api.timeline.game!;
    if (subscription && subscription === this.#subscription) {
      // If the socket missed this version, the gateway may have lost the subscription.
      if (this.#lastPoll.game.version > this.#version) this.reset();
      else if (now() >= this.#pingAt) {
        this.#pingAt = now() + LONGEST_SILENCE_MS;
        subscription.send({ action: "ping" });
      }
    }
    this.#version = Math.max(this.#version, game.version);
    this.#pollAt = this.#nextPollAt(game);
    return { game, events: [] };
  }

  async #connect(waitScope: Scope): Promise<void> {
    const { connection, gameId, token } = this.#api;
    const { WebSocket, language } = connection;
    const reactions = this.#wantsReactions;
    const subscribe: Subscribe = {
      action: "subscribe",
      game_id: gameId,
      token: token?.value,
      language,
      reactions,
    };
    this.#connectAt = Infinity;
    try {
      const url = WebSocket && (await connection.socketUrl(waitScope));
      if (!url) return;
      waitScope.throwIfEnded();
      this.#subscription = new Subscription(new WebSocket(url), subscribe, {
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
    const isFirst = this.#connectAt !== Infinity;
    this.#connectAt = Infinity;
    this.#socketFailures = 0;
    if (game.version > this.#version || (isFirst && game.version === this.#version)) {
      this.#version = game.version;
      this.#pollAt = this.#nextPollAt(game);
    }
    this.#enqueue({ game, events });
  }

  /** Takes what another call has received. After the viewer's own move, less silence may do. */
  #handleUpdate(update: Update): void {
    this.#pollAt = Math.min(this.#pollAt, this.#nextPollAt(update.game));
    this.#enqueue(update);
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

  #nextPollAt(game: Game): number {
    if (!this.#subscription?.isLive) return now() + POLL_MS;
    return now() + allowedSilenceMs(game, Date.now() + this.#api.connection.skewMs);
  }

  #scheduleReconnect(): void {
    this.#connectAt = now() + backoffMs(this.#socketFailures++);
  }
}
