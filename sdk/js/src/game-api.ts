import type { Connection } from "./connection.js";
import { UnexpectedResponse } from "./errors.js";
import { Listeners } from "./listeners.js";
import { urlEscape, type Request } from "./request.js";
import type { Scope } from "./scope.js";
import { GAME } from "./shapes.js";
import type { CallOptions, EventsOptions, Update } from "./types.js";
import type { Event, EventPage, Game } from "./wire.js";

/** The requests under `/games/{id}`, sent with one seat's token or as a spectator. */
export class GameApi {
  /** Emits each newer view that any of this viewer's calls receives. */
  readonly updates = new Listeners<Update>();
  #cached: { etag: string | undefined; game: Game } | undefined;

  constructor(
    readonly connection: Connection,
    readonly gameId: string,
    readonly token?: string,
  ) {}

  /** Sends a request whose path is relative to the game's. */
  async send<T = void>(scope: Scope, request: Request): Promise<T> {
    return (await this.connection.send<T>(scope, this.#forThisGame(request))).body;
  }

  call<T = void>(options: CallOptions, request: Request): Promise<T> {
    return this.connection.call(options, this.#forThisGame(request));
  }

  async game(scope: Scope, noRetry = false): Promise<Game> {
    const cached = this.#cached;
    const request: Request = { method: "GET", path: "", shape: GAME, etag: cached?.etag, noRetry };
    const { body, etag } = await this.connection.send<Game>(scope, this.#forThisGame(request));
    if (cached && !body) return cached.game;
    this.#cached = { etag, game: body };
    return body;
  }

  version<G extends Game>(version: number, options: CallOptions): Promise<G> {
    return this.call(options, {
      method: "GET",
      path: `/versions/${urlEscape(version)}`,
      shape: GAME,
    });
  }

  async *events(
    scope: Scope,
    options: EventsOptions & { public?: boolean | undefined; noRetry?: boolean },
  ): AsyncGenerator<Event, void> {
    for (let after = options.after ?? 0; ;) {
      const page = await this.send<EventPage>(scope, {
        method: "GET",
        path: "/events",
        query: { after, reveal: options.reveal, public: options.public },
        shape: ["events.length", "last_version", "has_more"],
        noRetry: options.noRetry,
      });
      if (page.has_more && page.last_version <= after) {
        const detail = `The pages of events do not get past version ${after}.`;
        throw new UnexpectedResponse(detail, "unexpected_response");
      }
      yield* page.events;
      if (!page.has_more) return;
      after = page.last_version;
    }
  }

  #forThisGame(request: Request): Request {
    return {
      ...request,
      path: `/games/${urlEscape(this.gameId)}${request.path}`,
      token: this.token,
    };
  }
}
