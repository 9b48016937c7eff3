// A real game, played back on the test's clock over a network that the test controls.

import { Client } from "meyer-sdk";
import { all, client, fakeClock, json, problem, URL } from "./support.js";

// With no delay at all, the bots would play the whole game in one version.
const settings = { bot_delay_seconds: 0.01 };
const host = await client.createGame("snyd", { name: "Ida", settings });
await host.addBot("easy");
await host.addBot("easy");
await host.setAway();
const FIRST = (await host.start()).game.version;
await all(host.watch());

export const LAST = host.game.version;
const log = await all(host.events());
const views = [null];
for (let version = 1; version <= LAST; version++) views.push(await host.getVersion(version));
const info = await client.info();
// Or `fetch` would set its keep-alive timer on the first test's clock.
await new Promise((resolve) => setTimeout(resolve, 10));

/** All that happens after the start. */
export const STORY = log.filter((event) => event.version > FIRST);

export class Replay {
  version = FIRST;
  sockets = new Set();
  connections = 0;
  polls = 0;
  said = [];
  socketUrl = "ws://meyer.test";
  /** Answers or throws in the referee's place. */
  impostor = null;
  /** What becomes of each frame on its way to a socket. */
  carry = (socket, frame) => socket.hear(frame);
  opens = () => true;
  /** What is different in each view. */
  changes = () => ({});
  #log = log;
  #timer;

  constructor(t) {
    t.after(() => this.stop());
    this.clock = fakeClock(t);
  }

  async seat(options = {}) {
    const WebSocket = socketsOf(this);
    this.client = new Client(URL, { fetch: this.#fetch, WebSocket, ...options });
    const seat = await this.client.resume(host.game.id, host.token);
    this.polls = 0;
    return seat;
  }

  step() {
    const frame = JSON.stringify({ type: "update", ...this.#advance() });
    for (const socket of [...this.sockets]) if (socket.isSubscribed) this.carry(socket, frame);
  }

  /** Makes a move every so often, to the end. */
  run(everyMs = 300) {
    if (this.version === LAST) return;
    this.#timer = setTimeout(() => {
      this.step();
      this.run(everyMs);
    }, everyMs);
  }

  /** Goes back to a backup, and on from there for so many versions, which are new ones. */
  restore(backup, versions) {
    const anew = (event) => ({ ...event, at: "2026-01-01T00:00:00Z" });
    this.#log = log.map((event) => (event.version > backup ? anew(event) : event));
    this.changes = () => ({ reference: "restored" });
    this.version = backup + versions;
  }

  eventsAfter(version) {
    return this.#log.filter((event) => event.version > version);
  }

  stop() {
    clearTimeout(this.#timer);
  }

  get view() {
    return { ...views[this.version], ...this.changes(views[this.version]) };
  }

  #advance() {
    this.version++;
    return { game: this.view, events: this.#log.filter(({ version }) => version === this.version) };
  }

  #fetch = async (url, { headers }) => {
    if (this.impostor) return this.impostor();
    const { pathname, searchParams } = new globalThis.URL(url);
    if (pathname === "/v1") return json({ ...info, socket_url: this.socketUrl });
    if (pathname.endsWith("/moves")) return json(this.#advance());
    if (pathname.endsWith("/events")) {
      const after = Number(searchParams.get("after"));
      if (after > this.version) return json(problem("invalid_request", 422), 422);
      const last_version = Math.min(after + 3, this.version);
      const events = this.eventsAfter(after).filter(({ version }) => version <= last_version);
      return json({ events, last_version, has_more: last_version < this.version });
    }
    this.polls++;
    const ETag = `"${this.version}"`;
    if (headers["If-None-Match"] === ETag) return new Response(null, { status: 304 });
    return json(this.view, 200, { ETag });
  };
}

const socketsOf = (replay) =>
  class {
    number = ++replay.connections;
    isSubscribed = false;

    constructor() {
      const opens = replay.opens(this);
      replay.sockets.add(this);
      if (opens) queueMicrotask(() => this.onopen());
    }

    send(text) {
      replay.said.push(JSON.parse(text));
      if (replay.said.at(-1).action !== "subscribe") return;
      this.isSubscribed = true;
      replay.carry(this, JSON.stringify({ type: "update", game: replay.view, events: [] }));
    }

    hear(data) {
      this.onmessage({ data });
    }

    close() {
      replay.sockets.delete(this);
    }
  };
