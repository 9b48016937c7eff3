// Watching a game by WebSocket and polling. Lost, repeated and late pushes are made up for.

import type { GameApi } from "./game-api.js";
import { ClientClosed, MeyerError, UnexpectedResponse } from "./errors.js";
import { isTransient } from "./retries.js";
import { Receiver } from "./receiver.js";
import type { Scope } from "./scope.js";
import type { Update, WatchOptions } from "./types.js";
import type { Event, PushedReaction } from "./wire.js";

/** The first poll gets this long, even if `timeoutMs` is shorter. */
const MIN_FIRST_POLL_MS = 1000;

/** The updates that have new events, until the game ends or the client is closed. */
export async function* watch(
  api: GameApi,
  options: WatchOptions,
  onView: (update: Update) => void = () => {},
): AsyncGenerator<Update, void> {
  try {
    for await (const update of follow(api, options, true)) {
      onView(update);
      if (update.events.length > 0) yield update;
    }
  } catch (error) {
    if (!(error instanceof ClientClosed)) throw error;
  }
}

/** Yields each view received until the game ends. Retries transient failures until the timeout. */
export function follow(
  api: GameApi,
  options: WatchOptions,
  wantsEvents: boolean,
): AsyncGenerator<Update, void> {
  const { connection } = api;
  const { signal, timeoutMs = Infinity, onReaction, pastEnd } = options;
  const bounds = { signal, timeoutMs: Math.max(timeoutMs, MIN_FIRST_POLL_MS) };

  return connection.lifetime.iterate(bounds, async function* (scope) {
    const waitScope = scope.open({ timeoutMs });
    const receiver = new Receiver(api, scope, onReaction !== undefined);
    let after = options.after;

    async function next(): Promise<Update | PushedReaction> {
      for (let failures = 0; ; failures++) {
        try {
          const received = await receiver.next(waitScope);
          if (!("game" in received) || !wantsEvents) return received;
          after ??= received.game.version;
          const events = await newEvents(api, scope, received, after);
          after = Math.max(after, received.game.version);
          return { game: received.game, events };
        } catch (error) {
          if (!isOutage(error, connection.hasResponded)) throw error;
          receiver.reset();
          await connection.backOff(waitScope, failures, error.retryAfterMs);
        }
      }
    }

    for (;;) {
      const received = await next();
      if ("game" in received) {
        yield received;
        if (received.game.status === "finished" && !pastEnd) return;
      } else {
        // Call it outside `next`, so that its errors are not taken for an outage.
        onReaction?.(received);
      }
      waitScope.throwIfEnded();
    }
  });
}

function isOutage(error: unknown, refereeHasResponded: boolean): error is MeyerError {
  if (error instanceof MeyerError && isTransient(error)) return true;
  // A response that is not the referee's, such as a Wi-Fi login page, is an outage only if the
  // referee has responded before. Until then, a wrong base URL is more likely.
  return refereeHasResponded && error instanceof UnexpectedResponse;
}

async function newEvents(api: GameApi, scope: Scope, received: Update, after: number) {
  const { version } = received.game;
  if (version <= after) return [];
  if (version === after + 1 && received.events.length > 0) return received.events;
  const events: Event[] = [];
  for await (const event of api.events(scope, { after, noRetry: true })) {
    if (event.version > version) break;
    events.push(event);
  }
  return events;
}
