// Every request of this API can be sent again, so each is repeated until it has an answer.

/** @import { Problem } from "openapi" */
import { pause, setClockBy } from "./clock.js";

const TIMEOUT_MS = 10_000;
const LONGEST_PAUSE_SECONDS = 4;

/** The server said no. Act on `code`, and show `message`. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {Partial<Problem>} problem Empty when a gateway answered in the referee's place.
   */
  constructor(status, problem) {
    super(problem.detail ?? `HTTP ${status}`);
    this.code = problem.code;
    this.game = problem.game;
  }
}

/** Fires `lost` when a request gets no answer, and `found` when one does. */
export const connection = new EventTarget();

/**
 * @param {string} url
 * @param {RequestInit} request
 * @param {AbortSignal} signal Gives up, by throwing its reason.
 * @returns {Promise<any>}
 */
export async function send(url, request, signal) {
  for (let tries = 0; ; tries++) {
    signal.throwIfAborted();
    const answer = await exchange(url, request).catch(() => null);
    signal.throwIfAborted();

    if (answer && !isTransient(answer.response.status)) {
      connection.dispatchEvent(new Event("found"));
      if (answer.response.ok) return answer.body;
      throw new Refusal(answer.response.status, answer.body ?? {});
    }
    connection.dispatchEvent(new Event("lost"));
    const backoff = Math.min(0.5 * 2 ** tries, LONGEST_PAUSE_SECONDS) * (1 - Math.random() / 2);
    await pause(Number(answer?.response.headers.get("Retry-After")) || backoff);
  }
}

/** @param {number} status */
function isTransient(status) {
  return status === 408 || status === 429 || status >= 500;
}

/**
 * @param {string} url
 * @param {RequestInit} request
 */
async function exchange(url, request) {
  const response = await fetch(url, { ...request, signal: AbortSignal.timeout(TIMEOUT_MS) });
  setClockBy(response);
  const isJson = response.status !== 204 && response.headers.get("Content-Type")?.includes("json");
  return { response, body: isJson ? await response.json() : null };
}
