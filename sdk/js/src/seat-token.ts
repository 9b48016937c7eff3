import { Unauthorized } from "./errors.js";
import { Listeners } from "./listeners.js";
import type { Scope } from "./scope.js";
import type { ListedGame } from "./wire.js";

/** Finds a game in the list of the profile that holds the seat. */
export type FindListed = (scope: Scope, gameId: string) => Promise<ListedGame | undefined>;

/** A seat's token. A sign-out replaces a profile's, and its list of games then has the new one. */
export class SeatToken {
  readonly onRenewal = new Listeners();
  /** Unknown until the game has been read. A player who left and came back has another seat. */
  seat: number | null | undefined;
  #lookup: Promise<void> | undefined;
  #isSeatGone = false;

  constructor(
    public value: string,
    readonly findListed?: FindListed,
  ) {}

  /** Sends a request with the token, and once more if it is refused and has been replaced. */
  async use<T>(scope: Scope, gameId: string, send: (token: string) => Promise<T>): Promise<T> {
    const sent = this.value;
    try {
      return await send(sent);
    } catch (error) {
      if (!(error instanceof Unauthorized) || error.code !== "unauthorized") throw error;
      // Requests that are refused together share a lookup, unless its own caller gives it up.
      while (this.#lookup) await scope.race(this.#lookup.catch(() => {}));
      if (this.value === sent) {
        await (this.#lookup = this.#renew(scope, gameId).finally(() => (this.#lookup = undefined)));
      }
      if (this.value === sent) throw error;
      return send(this.value);
    }
  }

  async #renew(scope: Scope, gameId: string): Promise<void> {
    if (!this.findListed || this.#isSeatGone) return;
    const listed = await this.findListed(scope, gameId);
    if (!listed?.token || listed.seat !== (this.seat ?? listed.seat)) this.#isSeatGone = true;
    else if (listed.token !== this.value) {
      this.value = listed.token;
      this.onRenewal.emit();
    }
  }
}
