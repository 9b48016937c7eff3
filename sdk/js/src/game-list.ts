// Reading a profile's list of games.

import type { Connection } from "./connection.js";
import { UnexpectedResponse } from "./errors.js";
import type { Scope } from "./scope.js";
import type { FindListed } from "./seat-token.js";
import type { GamePage, ListedGame } from "./wire.js";

/** How far a search goes in each list. One page holds all the unfinished games. */
const PAGES_SEARCHED = 5;

export class GameList {
  constructor(
    readonly connection: Connection,
    readonly profileToken: string,
  ) {}

  async *read(scope: Scope, finished?: boolean, maxPages = Infinity): AsyncGenerator<ListedGame> {
    const followed = new Set<string | null>();
    let cursor: string | null = null;
    do {
      const { body: page }: { body: GamePage } = await this.connection.send(scope, {
        method: "GET",
        path: "/me/games",
        query: { finished, cursor },
        token: this.profileToken,
        shape: ["games.length", "next_cursor"],
      });
      cursor = page.next_cursor;
      if (followed.has(cursor)) {
        throw new UnexpectedResponse(this.connection.sentences.gamesStuck, "unexpected_response");
      }
      followed.add(cursor);
      yield* page.games;
    } while (cursor !== null && followed.size < maxPages);
  }

  /** Looks among the unfinished first, so that a game that ends meanwhile is not missed. */
  readonly find: FindListed = async (scope, gameId) => {
    for (const finished of [undefined, true]) {
      for await (const listed of this.read(scope, finished, PAGES_SEARCHED)) {
        if (listed.game.id === gameId) return listed;
      }
    }
    return undefined;
  };
}
