import { Refusal } from "./http.js";
import { randomUuid } from "./random.js";
import { Stored } from "./storage.js";

/**
 * Holds a request from before it is sent until its answer has been dealt with. After a reload the
 * very same request goes out again, and the referee gives its first answer instead of acting twice.
 * @template Body
 */
export class Outbox {
  /** @type {Stored<{ body: Body, key: string }>} */
  #held;
  #deliver;

  /**
   * @param {string} name
   * @param {(body: Body, idempotencyKey: string) => Promise<void>} deliver
   */
  constructor(name, deliver) {
    this.#held = new Stored("outbox", name);
    this.#deliver = deliver;
  }

  /** @param {Body} body */
  send(body) {
    this.#held.set({ body, key: randomUuid() });
    return this.resume();
  }

  /** Sends what is held, if anything. */
  async resume() {
    const held = this.#held.get();
    if (!held) return;
    try {
      await this.#deliver(held.body, held.key);
      this.#held.set(null);
    } catch (error) {
      if (error instanceof Refusal) this.#held.set(null);
      throw error;
    }
  }
}
