// How long a socket may be silent before a poll checks on it. A dead one looks just the same.

import type { Game } from "./wire.js";

export const LONGEST_SILENCE_MS = 30_000;
const SHORTEST_LOSS_MS = 5000;
/** Left for the poll itself to be answered. */
const ROUND_TRIP_MS = 1000;

/**
 * Short enough that a dead socket costs at most a quarter of a timed turn, or five seconds. A viewer
 * who cannot lose time in that way gets the longest. `now` is by the referee's clock.
 */
export function allowedSilenceMs(game: Game, now: number): number {
  const seconds = shortestTurnSeconds(game);
  if (seconds === null) return LONGEST_SILENCE_MS;
  const { turn, you } = game;
  const ownTurnLeftMs = turn?.seat === you && turn.deadline ? Date.parse(turn.deadline) - now : 0;
  const lossMs = Math.max(SHORTEST_LOSS_MS, (seconds * 1000) / 4);
  return Math.min(LONGEST_SILENCE_MS, Math.max(0, ownTurnLeftMs) + lossMs - ROUND_TRIP_MS);
}

/** The shortest timed turn that could begin for this viewer while the socket is dead, if any. */
function shortestTurnSeconds({ players, you, status, settings, starts_at }: Game): number | null {
  const me = players.find(({ seat }) => seat === you);
  if (!me || me.away || status === "finished") return null;
  if (status === "lobby" && !starts_at) {
    if (!me.host) return 0; // The host may set any limit just before the start.
    if (!settings.anyone_starts) return null;
  }
  return settings.turn_seconds ?? null;
}
