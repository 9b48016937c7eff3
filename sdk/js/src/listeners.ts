/** A minimal event emitter. */
export class Listeners<T = void> {
  readonly #all = new Set<{ callback: (value: T) => void }>();

  /** Adds a listener, and returns a function that removes it. */
  add(callback: (value: T) => void): () => void {
    const listener = { callback };
    this.#all.add(listener);
    return () => void this.#all.delete(listener);
  }

  emit(value: T): void {
    for (const { callback } of [...this.#all]) {
      try {
        callback(value);
      } catch (error) {
        // Report the app's error as an unhandled rejection, without failing the SDK's own call.
        void Promise.reject(error);
      }
    }
  }
}
