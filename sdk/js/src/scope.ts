// Cancellation and timeouts. They are not built on AbortSignal, because React Native's has no
// `any`, `timeout`, `throwIfAborted` or `reason`.

import { WaitTimedOut } from "./errors.js";
import { Listeners } from "./listeners.js";
import type { Sentences } from "./sentences.js";
import type { CallOptions } from "./types.js";

/** The limit of `setTimeout`, which fires at once if it is given more. */
const MAX_TIMER_MS = 2 ** 31 - 1;

/** A cancellation scope. Ending it rejects all that waits in it, and ends its child scopes. */
export class Scope {
  readonly #endListeners = new Listeners();
  #hasEnded = false;
  #reason: unknown;

  constructor(readonly sentences: Sentences) {}

  /** Opens a child scope, which ends with this one at the latest. The caller must `end` it. */
  open({ signal, timeoutMs = Infinity }: CallOptions = {}): Scope {
    if (typeof timeoutMs !== "number" || Number.isNaN(timeoutMs)) {
      throw new TypeError("timeoutMs must be a number of milliseconds");
    }
    const inner = new Scope(this.sentences);
    inner.onEnd(this.onEnd(() => inner.end(this.#reason)));
    inner.#after(timeoutMs, () =>
      inner.end(new WaitTimedOut(this.sentences.timedOut(timeoutMs), "wait_timed_out")),
    );
    if (signal) {
      const abort = () => inner.end(signal.reason ?? aborted(this.sentences));
      signal.addEventListener("abort", abort);
      inner.onEnd(() => signal.removeEventListener("abort", abort));
      if (signal.aborted) abort();
    }
    return inner;
  }

  /** Does the work in a scope of its own. */
  async run<T>(options: CallOptions, work: (scope: Scope) => Promise<T>): Promise<T> {
    const inner = this.open(options);
    try {
      inner.throwIfEnded();
      return await work(inner);
    } finally {
      inner.end();
    }
  }

  /** As `run`, for work that yields. */
  async *iterate<T>(
    options: CallOptions,
    work: (scope: Scope) => AsyncIterable<T>,
  ): AsyncGenerator<T, void> {
    const inner = this.open(options);
    try {
      yield* work(inner);
    } finally {
      inner.end();
    }
  }

  end(reason?: unknown): void {
    if (this.#hasEnded) return;
    this.#hasEnded = true;
    this.#reason = reason;
    this.#endListeners.emit();
  }

  /** Registers a clean-up for the scope's end, and returns a function that unregisters it. */
  onEnd(cleanUp: () => void): () => void {
    if (this.#hasEnded) cleanUp();
    return this.#hasEnded ? () => {} : this.#endListeners.add(cleanUp);
  }

  throwIfEnded(): void {
    if (this.#hasEnded) throw this.#reason;
  }

  /** Waits for the promise, but no longer than the scope lasts. */
  race<T>(promise: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const unregister = this.onEnd(() => reject(this.#reason));
      promise.then(resolve, reject).finally(unregister);
    });
  }

  /** Waits for `ms`, or until `alarm` emits. */
  sleep(ms: number, alarm?: Listeners): Promise<void> {
    return this.run({}, (inner) =>
      inner.race(
        new Promise<void>((wake) => {
          inner.#after(ms, wake);
          if (alarm) inner.onEnd(alarm.add(wake));
        }),
      ),
    );
  }

  #after(ms: number, act: () => void): void {
    if (ms > MAX_TIMER_MS) return;
    const timer = setTimeout(act, Math.max(0, Math.ceil(ms)));
    this.onEnd(() => clearTimeout(timer));
  }
}

function aborted(sentences: Sentences): Error {
  return Object.assign(new Error(sentences.aborted), { name: "AbortError" });
}
