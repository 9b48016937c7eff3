// Screens live in the address's fragment, so any static host can serve the page.

export const HOME = "#/";

/** @param {string} ruleset */
export const setupLink = (ruleset) => `#/new/${encodeURIComponent(ruleset)}`;

/** @param {string} code */
export const tableLink = (code) => `#/${encodeURIComponent(code)}`;

export function currentRoute() {
  const [, ruleset] = location.hash.match(/^#\/new\/(\w+)$/) ?? [];
  const code = location.hash.replace(/%[0-9a-f]{2}|[^0-9a-z]/gi, "").toUpperCase();
  return ruleset ? { ruleset } : { code };
}

/** Opens the present screen afresh, as after a change of language or of seat. */
export function reopen() {
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/**
 * Goes on without leaving a step for the back button.
 * @param {string} link
 */
export function moveOnTo(link) {
  if (location.hash === link) reopen();
  else location.replace(link);
}
