import { InvalidRequest } from "./errors.js";
import type { GameApi } from "./game-api.js";
import type { Scope } from "./scope.js";
import type { Update } from "./types.js";
import type { Event } from "./wire.js";

/** A view that was received. `wentBack`: the referee has lost some of what was told before. */
export type View = Update & { wentBack?: boolean };

/** How far a watch has told a game's events, so that each is told once and in order. */
export class Story {
  readonly #api: GameApi;
  readonly #scope: Scope;
  #after: number | undefined;
  #hasBegun = false;
  #wentBack = false;

  constructor(api: GameApi, scope: Scope, after: number | undefined) {
    this.#api = api;
    this.#scope = scope;
    this.#after = after;
    scope.onEnd(api.timeline.onRewind.add(({ version }) => this.#goBackTo(version)));
  }

  /** Gives the view with the events that have not been told. The first view must be current. */
  async tell(received: Update): Promise<View> {
    const { timeline } = this.#api;
    const [{ game }, sent] = [received, timeline.mark()];
    if (!this.#hasBegun && game.version < (this.#after ?? 0)) this.#goBackTo(game.version);
    this.#hasBegun = true;
    const after = (this.#after ??= game.version);
    const events = await this.#eventsSince(after, received).catch(async (error) => {
      // The referee refuses to list the events after a version that it has lost.
      if (error instanceof InvalidRequest) await this.#api.read(this.#scope, { noRetry: true });
      if (timeline.hasRewoundSince(sent)) return [];
      throw error;
    });
    if (timeline.hasRewoundSince(sent)) return { game: timeline.game!, events: [] };
    const wentBack = this.#wentBack;
    this.#after = Math.max(after, game.version);
    this.#wentBack = false;
    return { game, events, wentBack };
  }

  #goBackTo(version: number): void {
    this.#after = Math.min(this.#after ?? version, version);
    this.#wentBack = true;
  }

  async #eventsSince(after: number, received: Update): Promise<Event[]> {
    const { version } = received.game;
    if (version <= after) return [];
    if (version === after + 1 && received.events.length > 0) return received.events;
    const events: Event[] = [];
    for await (const event of this.#api.events(this.#scope, { after, noRetry: true })) {
      if (event.version > version) break;
      events.push(event);
    }
    return events;
  }
}
