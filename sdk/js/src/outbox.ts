import { isRefusal } from "./retries.js";
import type { Scope } from "./scope.js";
import { parse } from "./shapes.js";
import type { KeyValueStorage } from "./types.js";

const STORAGE_TIMEOUT_MS = 2000;

/** What a retry must repeat: the body and the idempotency key. Stored as JSON. */
export interface StoredRequest {
  body: object;
  key?: string;
}

type Deliver<T> = (stored: StoredRequest) => Promise<T>;

/**
 * Holds a request from before it is sent until the referee has answered. After a reload it can go
 * out again, and the referee gives its first answer instead of acting twice.
 */
export class Outbox {
  readonly #storage: KeyValueStorage | undefined;
  readonly #baseUrl: string;

  constructor(storage: KeyValueStorage | undefined, baseUrl: string) {
    this.#storage = storage;
    this.#baseUrl = baseUrl;
  }

  async send<T>(
    scope: Scope,
    slot: string,
    stored: StoredRequest,
    deliver: Deliver<T>,
  ): Promise<T> {
    const text = JSON.stringify(stored);
    await this.#withStorage(scope, slot, (storage, key) => storage.setItem(key, text));
    // Remove the stored request only if a later one has not replaced it.
    const drop = () =>
      this.#withStorage(scope, slot, async (storage, key) => {
        if ((await storage.getItem(key)) === text) await storage.removeItem(key);
      });
    try {
      const answer = await deliver(stored);
      await drop();
      return answer;
    } catch (error) {
      if (isRefusal(error)) await drop();
      throw error;
    }
  }

  /** Sends the slot's stored request again. Returns null if there is none. */
  async resend<T>(scope: Scope, slot: string, deliver: Deliver<T>): Promise<T | null> {
    const text = await this.#withStorage(scope, slot, (storage, key) => storage.getItem(key));
    const stored = parse<StoredRequest>(text, ["body"]);
    return stored ? this.send(scope, slot, stored, deliver) : null;
  }

  /** Runs a storage operation. Errors and timeouts are ignored, so that the request still goes. */
  async #withStorage(
    scope: Scope,
    slot: string,
    act: (storage: KeyValueStorage, key: string) => unknown,
  ) {
    const storage = this.#storage;
    if (!storage) return undefined;
    // Include the base URL, so that one referee is never sent another's idempotency key.
    const key = JSON.stringify(["meyer", this.#baseUrl, "outbox", slot]);
    return scope
      .run({ timeoutMs: STORAGE_TIMEOUT_MS }, (use) => use.race(Promise.resolve(act(storage, key))))
      .catch(() => undefined);
  }
}
