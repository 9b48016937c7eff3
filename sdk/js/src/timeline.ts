import { Listeners } from "./listeners.js";
import type { Update } from "./types.js";
import type { Game } from "./wire.js";

/** What a timeline held when a request was sent. */
interface Mark {
  game: Game | undefined;
  rewinds: number;
}

/**
 * The newest view of a game that one viewer has received.
 *
 * Answers and pushes can be late, so they only move it forward. But the referee's reads are never
 * stale: one that contradicts a view from before it was sent shows a restored backup, and rewinds.
 */
export class Timeline {
  /** Emits whenever `game` is replaced. */
  readonly updates = new Listeners<Update>();
  /** Emits before the update of a rewind. Whatever was received earlier may never have happened. */
  readonly onRewind = new Listeners<Game>();
  #rewinds = 0;

  constructor(public game?: Game) {}

  mark(): Mark {
    return { game: this.game, rewinds: this.#rewinds };
  }

  hasRewoundSince(mark: Mark): boolean {
    return this.#rewinds !== mark.rewinds;
  }

  /** Takes a push, or the answer to a request that was sent at `sent`, if it is newer. */
  advance(update: Update, sent = this.mark()): void {
    if (this.hasRewoundSince(sent) || update.game.version <= (this.game?.version ?? 0)) return;
    this.#replace(update);
  }

  /** Takes the answer to a read of the game that was sent at `sent`. */
  reconcile(game: Game, sent: Mark): void {
    const update = { game, events: [] };
    if (this.game !== sent.game || !contradicts(game, sent)) return this.advance(update, sent);
    this.#rewinds++;
    this.onRewind.emit(game);
    this.#replace(update);
  }

  #replace(update: Update): void {
    this.game = update.game;
    this.updates.emit(update);
  }
}

/** Whether a view is older than the marked one, or is another under the same version. */
export function contradicts(game: Game, { game: known }: Mark): boolean {
  if (!known || game.version > known.version) return false;
  return JSON.stringify(game) !== JSON.stringify(known);
}
