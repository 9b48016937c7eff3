import type { GameApi, Reading } from "./game-api.js";
import { Listeners } from "./listeners.js";
import { allowedSilenceMs, LONGEST_SILENCE_MS } from "./polling.js";
import type { Scope } from "./scope.js";
import { UPDATE } from "./shapes.js";
import { now, Subscription } from "./socket.js";
import type { Update } from "./types.js";
import type { Game, PushedReaction, PushedUpdate } from "./wire.js";

const POLL_MS = 1000;
/** If the reader falls further behind, the oldest update is dropped and its events are fetched. */
const INBOX_LENGTH = 100;

type Push = PushedUpdate | PushedReaction;

/** Receives a game's new versions from the socket, or by polling while there is no socket. */
export class Receiver {
  readonly #api: GameApi;
  readonly #scope: Scope;
  readonly #inbox: (Update | PushedReaction)[] = [];
  readonly #wakeUp = new Listeners();
  readonly #subscription: Subscription<Push>;
  /** The newest version received from the socket or a poll. */
  #version = 0;
  /** Forgotten after any break, in which the referee may have gone back to a backup. */
  #lastPoll: Reading | undefined;
  #pollAt = now();
  #pingAt = now() + LONGEST_SILENCE_MS;

  /** The socket is closed and the listeners are removed when `scope` ends. */
  constructor(api: GameApi, scope: Scope, wantsReactions: boolean) {
    this.#api = api;
    this.#scope = scope;
    this.#subscription = new Subscription<Push>(api.connection, scope, {
      shapes: { update: UPDATE, reaction: ["seat", "reaction"] },
      request: () => ({
        action: "subscribe",
        game_id: api.gameId,
        token: api.token?.value,
        language: api.connection.language,
        reactions: wantsReactions,
      }),
      onPush: (push, isFirst) => this.#handlePush(push, isFirst),
      onLoss: () => this.#handleLoss(),
    });
    scope.onEnd(api.timeline.updates.add((update) => this.#handleUpdate(update)));
    scope.onEnd(api.timeline.onRewind.add(() => this.#rewind()));
  }

  /** Waits for the next reaction or view, which may be old. The first view is always current. */
  async next(waitScope: Scope): Promise<Update | PushedReaction> {
    for (;;) {
      if (now() >= this.#pollAt) return this.#poll();
      const received = this.#inbox.shift();
      if (received) return received;
      const { dueAt } = this.#subscription;
      if (now() >= dueAt) await this.#subscription.tend(waitScope);
      else await waitScope.sleep(Math.min(this.#pollAt, dueAt) - now(), this.#wakeUp);
    }
  }

  /** Drops the socket. Polls now, and connects again after a pause. */
  reset(): void {
    this.#subscription.drop();
  }

  /** Polls at once. If what broke the socket lasts, the poll throws that error. */
  #handleLoss(): void {
    this.#lastPoll = undefined;
    this.#pollNow();
  }

  #rewind(): void {
    this.#inbox.length = this.#version = 0;
    this.reset();
  }

  async #poll(): Promise<Update> {
    const socket = this.#subscription.live;
    this.#lastPoll = await this.#api.read(this.#scope, { last: this.#lastPoll, noRetry: true });
    const game = this.#api.timeline.game!;
    if (socket && socket === this.#subscription.live) {
      // If the socket missed this version, the gateway may have lost the subscription.
      if (this.#lastPoll.game.version > this.#version) this.reset();
      else if (now() >= this.#pingAt) {
        this.#pingAt = now() + LONGEST_SILENCE_MS;
        this.#subscription.ping();
      }
    }
    this.#version = Math.max(this.#version, game.version);
    this.#pollAt = this.#nextPollAt(game);
    return { game, events: [] };
  }

  #handlePush(push: Push, isFirst: boolean): void {
    if (push.type === "reaction") return this.#enqueue(push);
    const { game, events } = push;
    if (game.version > this.#version || (isFirst && game.version === this.#version)) {
      this.#version = game.version;
      this.#pollAt = this.#nextPollAt(game);
    }
    this.#enqueue({ game, events });
  }

  /** Takes what another call has received. If that ended the viewer's turn, a poll is due sooner. */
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

  #pollNow(): void {
    this.#pollAt = now();
    this.#wakeUp.emit();
  }

  #nextPollAt(game: Game): number {
    if (!this.#subscription.live) return now() + POLL_MS;
    return now() + allowedSilenceMs(game, Date.now() + this.#api.connection.skewMs);
  }
}
