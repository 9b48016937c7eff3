// Screens live in the address's fragment, so any static host can serve the page.

export const HOME = "#/";
export const PROFILE = "#/profile";
export const MY_GAMES = "#/games";

/** @typedef {"new" | "quick" | "leaderboard"} Tab One of the three pages that each game has. */

/** @type {(tab: Tab, ruleset: string) => string} */
export const gameLink = (tab, ruleset) => `#/${tab}/${encodeURIComponent(ruleset)}`;

/** @param {string} code */
export const tableLink = (code) => `#/${encodeURIComponent(code)}`;

/**
 * The code in a link to a table, or in what someone typed.
 * @param {string} text
 */
export function codeIn(text) {
  const [, linked] = text.match(/#\/(\S*)/) ?? [];
  const kept = (linked ?? text).replace(/%[0-9a-f]{2}|[^\p{L}\p{Nd}]/giu, "");
  return kept.normalize("NFKC").toUpperCase();
}

export function currentRoute() {
  const { hash } = location;
  const [, tab, ruleset] = hash.match(/^#\/(new|quick|leaderboard)\/(\w+)$/) ?? [];
  if (ruleset) return { tab: /** @type {Tab} */ (tab), ruleset };
  return hash === PROFILE || hash === MY_GAMES ? { page: hash } : { code: codeIn(hash) };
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
