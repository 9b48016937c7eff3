// The routes of openapi.yaml that this page uses.

/** @import * as Api from "openapi" */
import { send } from "./http.js";
import { appKey, serverUrl } from "./server.js";

/** @param {string} id */
const gamePath = (id) => `/games/${encodeURIComponent(id)}`;

export class Client {
  /**
   * @param {string} language
   * @param {AbortSignal} signal Ends all of this client's requests.
   * @param {string | null} token A seat's token. Null for a spectator.
   */
  constructor(language, signal, token = null) {
    this.language = language;
    this.signal = signal;
    this.token = token;
  }

  /** @param {string | null} token */
  withToken(token) {
    return new Client(this.language, this.signal, token);
  }

  /** @type {() => Promise<Api.ServiceInfo>} */
  service = () => this.#request("GET", "");

  /** @type {() => Promise<Api.RulesetList>} */
  rulesets = () => this.#request("GET", "/rulesets");

  /** @type {(options: Api.MeyerOptions) => Promise<Api.Ranking>} */
  ranking = (options) => {
    const query = Object.entries(options).map(([name, value]) => [name, String(value)]);
    return this.#request("GET", `/rulesets/meyer/ranking?${new URLSearchParams(query)}`);
  };

  /** @type {(body: Api.NewGame, key: string) => Promise<Api.Seat>} */
  create = (body, key) =>
    this.#request("POST", "/games", body, {
      "Idempotency-Key": key,
      ...(appKey && { "Meyer-App-Key": appKey }),
    });

  /** @type {(id: string, body: Api.JoinRequest, key: string) => Promise<Api.Seat>} */
  join = (id, body, key) =>
    this.#request("POST", `${gamePath(id)}/players`, body, { "Idempotency-Key": key });

  /** @type {(id: string, body: Api.BotRequest, key: string) => Promise<Api.Update>} */
  addBot = (id, body, key) =>
    this.#request("POST", `${gamePath(id)}/bots`, body, { "Idempotency-Key": key });

  /** @type {(id: string, seat: number, body: Api.AwayRequest) => Promise<Api.Update>} */
  setAway = (id, seat, body) => this.#request("PATCH", `${gamePath(id)}/players/${seat}`, body);

  /** @type {(id: string, seat: number) => Promise<void>} */
  remove = (id, seat) => this.#request("DELETE", `${gamePath(id)}/players/${seat}`);

  /** @type {(id: string, body: Api.StartRequest) => Promise<Api.Update>} */
  start = (id, body) => this.#request("POST", `${gamePath(id)}/start`, body);

  /** @type {(id: string, body: Api.MoveRequest) => Promise<Api.Update>} */
  play = (id, body) => this.#request("POST", `${gamePath(id)}/moves`, body);

  /** @type {(id: string, body: Api.RematchRequest) => Promise<Api.Seat>} */
  rematch = (id, body) => this.#request("POST", `${gamePath(id)}/rematch`, body);

  /**
   * The browser's cache sends `If-None-Match` by itself.
   * @type {(id: string) => Promise<Api.Game>}
   */
  game = (id) => this.#request("GET", gamePath(id));

  /** @type {(id: string, after: number) => Promise<Api.EventPage>} */
  events = (id, after) => this.#request("GET", `${gamePath(id)}/events?after=${after}`);

  /** @type {(id: string) => Promise<Api.Odds>} */
  odds = (id) => this.#request("GET", `${gamePath(id)}/odds`);

  /**
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   * @param {Record<string, string>} [extraHeaders]
   */
  #request(method, path, body, extraHeaders) {
    const headers = {
      "Accept-Language": this.language,
      ...(this.token && { Authorization: `Bearer ${this.token}` }),
      ...(body && { "Content-Type": "application/json" }),
      ...extraHeaders,
    };
    const request = { method, headers, body: body && JSON.stringify(body) };
    return send(`${serverUrl}/v1${path}`, request, this.signal);
  }
}
