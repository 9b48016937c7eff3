// Idempotency keys and seeds. A key can yield a token, so only secure randomness is used.

import { sha256 } from "./sha256.js";
import type { ClientOptions } from "./types.js";

export class Random {
  readonly #fill: (bytes: Uint8Array) => unknown;

  constructor(fill: ClientOptions["getRandomValues"]) {
    this.#fill = fill ?? ((bytes) => globalThis.crypto?.getRandomValues?.(bytes));
  }

  seed(): string {
    return hex(this.#bytes());
  }

  /** A version 4 UUID. Over plain HTTP, a browser has no `crypto.randomUUID`. */
  key(): string {
    const bytes = this.#bytes().map((byte, index) => {
      if (index === 6) return (byte & 0x0f) | 0x40;
      return index === 8 ? (byte & 0x3f) | 0x80 : byte;
    });
    return hex(bytes).replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
  }

  #bytes(): Uint8Array {
    const bytes = new Uint8Array(16);
    this.#fill(bytes);
    if (bytes.some(Boolean)) return bytes;
    throw new TypeError(
      "There is no secure randomness here. Pass getRandomValues, a function that fills a " +
        "Uint8Array at once, such as expo-crypto's.",
    );
  }
}

/**
 * Derives a seed from the idempotency key, so that a retry has the same body. It is a hash,
 * because seeds are public and the key is secret.
 */
export function seedFor(key: string): string {
  return hex(sha256(`seed ${key}`)).slice(0, 32);
}

function hex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
