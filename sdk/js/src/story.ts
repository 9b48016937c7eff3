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
  /** The version after which the watch began, and the last one told. */
  #start: number | undefined;
  #last: number | undefined;
  /** When each version that was told happened, since a restored game uses its number again. */
  readonly #told = new Map<number, string>();
  #wentBack = false;

  constructor(api: GameApi, scope: Scope, after: number | undefined) {
    this.#api = api;
    this.#scope = scope;
    this.#start = after;
    scope.onEnd(api.timeline.onRewind.add(() => (this.#wentBack = true)));
  }

  /** Gives the view with the events that have not been told. The first view must be current. */
  async tell(received: Update): Promise<View> {
    const { timeline } = this.#api;
    const sent = timeline.mark();
    const view = await this.#withEvents(received).catch(async (error) => {
      // The referee refuses to list the events after a version that it has lost.
      if (error instanceof InvalidRequest) await this.#api.read(this.#scope, { noRetry: true });
      if (!timeline.hasRewoundSince(sent)) throw error;
    });
    if (!view || timeline.hasRewoundSince(sent)) return { game: timeline.game!, events: [] };
    for (const { version, at } of view.events) this.#told.set(version, at);
    this.#last = Math.max(view.wentBack ? 0 : (this.#last ?? 0), view.game.version);
    this.#wentBack = false;
    return view;
  }

  async #withEvents(received: Update): Promise<View> {
    const { game } = received;
    this.#start ??= game.version;
    const isLost = this.#wentBack || (this.#last === undefined && game.version < this.#start);
    const following = !isLost && (await this.#following(this.#last ?? this.#start, received));
    if (following) return { game, events: following };
    this.#wentBack = true;
    this.#start = Math.min(this.#start, game.version);
    const events = await this.#read(this.#start, game.version);
    return { game, events: events.filter((event) => !this.#wasTold(event)), wentBack: true };
  }

  /** The events since the last version told. Null if a restore has undone that version. */
  async #following(last: number, { game, events: pushed }: Update): Promise<Event[] | null> {
    if (game.version <= last) return [];
    if (game.version === last + 1 && pushed.length > 0) return pushed;
    const events = await this.#read(this.#told.has(last) ? last - 1 : last, game.version);
    if (events.some((event) => event.version === last && !this.#wasTold(event))) return null;
    return events.filter((event) => event.version > last);
  }

  #wasTold({ version, at }: Event): boolean {
    return this.#told.get(version) === at;
  }

  async #read(after: number, upTo: number): Promise<Event[]> {
    const events: Event[] = [];
    for await (const event of this.#api.events(this.#scope, { after, noRetry: true })) {
      if (event.version > upTo) break;
      events.push(event);
    }
    return events;
  }
}
