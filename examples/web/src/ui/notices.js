// What is said beside the screen: errors, a lost connection, and sentences for a screen reader.

import { connection, Refusal } from "../api/http.js";
import { words } from "../words/language.js";

const TOAST_MS = 6000;
const NARRATED_LINES = 20;

/** @param {string} id */
const region = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

let toastTimer = 0;

/** @param {string} text */
export function toast(text) {
  region("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => region("toast").replaceChildren(), TOAST_MS);
}

/**
 * Shows a refusal. A request that was dropped on leaving its screen is no error.
 * @param {unknown} error
 */
export function report(error) {
  if (error instanceof Refusal) toast(error.message);
  else if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
}

/** @param {string} sentence */
export function narrate(sentence) {
  const log = region("narration");
  log.append(Object.assign(document.createElement("p"), { textContent: sentence }));
  if (log.childElementCount > NARRATED_LINES) log.firstElementChild?.remove();
}

connection.addEventListener("found", () => region("connection").replaceChildren());
connection.addEventListener("lost", () => {
  if (!region("connection").textContent) region("connection").textContent = words.reconnecting;
});
