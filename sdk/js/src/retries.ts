// Which failures are retried, and how long to wait first.

import { MeyerError } from "./errors.js";

export const MAX_RETRY_AFTER_MS = 60_000;
const MIN_BACKOFF_MS = 500;
const MAX_BACKOFF_MS = 8000;

/** Whether a retry of the same request may succeed. */
export function isTransient({ status = 0, code }: MeyerError): boolean {
  return status === 408 || status === 429 || status >= 500 || code === "connection_failed";
}

/** Whether the referee itself refused the request, which therefore had no effect. */
export function isRefusal(error: unknown): error is MeyerError {
  if (!(error instanceof MeyerError) || isTransient(error)) return false;
  return error.status !== undefined && error.code !== "unexpected_response";
}

/** The time to wait after that many earlier failures: exponential, with jitter. */
export function backoffMs(failures: number): number {
  const longest = Math.min(MAX_BACKOFF_MS, 1000 * 2 ** failures);
  const shortest = Math.max(MIN_BACKOFF_MS, longest / 2);
  return shortest + Math.random() * (longest - shortest); // Jitter needs no secure source.
}
