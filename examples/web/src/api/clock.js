// Deadlines are in the server's time, and a phone's clock may be wrong.

// The `Date` header has whole seconds, so a smaller difference says nothing.
const PRECISION_MS = 2000;

let skew = 0;

/** @param {Response} response */
export function setClockBy(response) {
  const difference = Date.parse(response.headers.get("Date") ?? "") - Date.now();
  if (!Number.isNaN(difference)) skew = Math.abs(difference) > PRECISION_MS ? difference : 0;
}

/**
 * Negative once the time has passed.
 * @param {string} time
 */
export function secondsUntil(time) {
  return (Date.parse(time) - Date.now() - skew) / 1000;
}

/** @param {number} seconds */
export function pause(seconds) {
  return new Promise((resolve) => setTimeout(resolve, seconds * 1000));
}
