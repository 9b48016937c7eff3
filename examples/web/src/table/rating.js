/** @import { Referee } from "../main.js" */
/** @import { Game } from "../meyer-sdk.js" */
import { listGames } from "../api/profile.js";
import { h } from "../ui/dom.js";
import { Lookup, pause } from "../ui/lookup.js";
import { words } from "../words/language.js";

/** A game is rated a moment after its end, so the page asks again after each of these pauses. */
const PAUSES_MS = [0, 500, 1000, 2000, 4000, 8000];

/** @type {Lookup<{ change: number, rating?: number | null } | null>} */
const changes = new Lookup();

/** @param {number | null} change */
export const withSign = (change) =>
  change?.toLocaleString(words.language, { signDisplay: "exceptZero" });

/**
 * The player's rating, and what this game did to it.
 * @param {Referee} referee
 * @param {Game} game
 */
export function ratingChange(referee, game) {
  if (!game.rated || !referee.me) return null;
  const known = changes.get([referee.client, game.id], () => fetchChange(referee, game));
  return h(
    "p.rating-change",
    { role: "status" },
    words.ratingNow(known?.rating ?? "–"),
    known && h("b", { "data-fell": known.change < 0 }, withSign(known.change)),
  );
}

/**
 * @param {Referee} referee
 * @param {Game} game
 */
async function fetchChange(referee, { id, ruleset }) {
  for (const ms of PAUSES_MS) {
    await pause(ms);
    const entry = (await listGames(referee, true)).find(({ game }) => game.id === id);
    if (!entry || entry.rating_change === null) continue;
    const profile = await referee.me?.refresh();
    const stats = profile?.stats.find((stats) => stats.ruleset === ruleset);
    return { change: entry.rating_change, rating: stats?.rating };
  }
  return null;
}
