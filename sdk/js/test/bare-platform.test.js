// The SDK in a context that has only what an old React Native has.

import assert from "node:assert/strict";
import { randomFillSync } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { transformSync } from "esbuild";
import WebSocket from "ws";
import { all, SlowStorage, URL } from "./support.js";

class BareAbortController {
  #listeners = new Set();
  signal = {
    aborted: false,
    addEventListener: (type, listener) => this.#listeners.add(listener),
    removeEventListener: (type, listener) => this.#listeners.delete(listener),
  };

  abort() {
    this.signal.aborted = true;
    this.#listeners.forEach((listener) => listener());
  }
}

const source = readFileSync("dist/index.js", "utf8");
const { Client } = runInNewContext(
  `${transformSync(source, { format: "iife", globalName: "sdk" }).code}; sdk`,
  {
    setTimeout,
    clearTimeout,
    WebSocket,
    performance: { now: () => performance.now() },
    AbortController: BareAbortController,
    fetch: (url, { signal, ...init }) => fetch(url, init),
  },
);

test("it plays a game with no crypto, URL, TextEncoder or modern AbortSignal", async (t) => {
  const client = new Client(URL, { getRandomValues: randomFillSync, storage: new SlowStorage() });
  t.after(() => client.close());
  const table = { name: "Ida", options: { lives: 1 }, settings: { bot_delay_seconds: 0 } };
  const ida = await client.createGame("meyer", table);
  const bo = await client.joinGame(ida.game.id, { name: "Bo" });
  await ida.start({ firstSeat: 0 });

  const controller = new BareAbortController();
  const waiting = bo.waitForTurn({ signal: controller.signal });
  controller.abort();
  await assert.rejects(waiting, { name: "AbortError" });

  await ida.play({ type: "roll" });
  await Promise.all([ida.setAway(), bo.setAway()]);
  await all(ida.watch({ timeoutMs: 20_000 }));
  assert.equal(ida.game.result.reason, "played_out");
});

test("with no secure randomness it says what to pass, and can still read", async () => {
  for (const getRandomValues of [undefined, () => Promise.resolve(new Uint8Array([1]))]) {
    const client = new Client(URL, { getRandomValues });
    await assert.rejects(client.createGame("snyd", { name: "Ida" }), /Pass getRandomValues/);
    assert.equal((await client.rulesets()).length, 3);
  }
});
