import assert from "node:assert/strict";
import FakeTimers from "@sinonjs/fake-timers";
import { Client } from "meyer-sdk";

export const URL = process.env.MEYER_URL;
assert.ok(URL, "These tests need a referee. Run them with ./scripts/test-js.");

export const client = new Client(URL, { WebSocket: null });

export async function all(iterable) {
  const items = [];
  for await (const item of iterable) items.push(item);
  return items;
}

export const eventsIn = (updates) => updates.flatMap((update) => update.events);
export const typesOf = (events) => events.map((event) => event.type);

export const json = (body, status = 200, headers = {}) =>
  new Response(JSON.stringify(body), { status, headers });

export const loginPage = () => new Response("<h1>Log in to this Wi-Fi</h1>");

export const problem = (code, status) => ({ code, status, detail: code, request_id: "1" });

/** Ida and Bo in a lobby of Meyer. */
export async function seated(by = client, options = {}) {
  const ida = await by.createGame("meyer", { name: "Ida", ...options });
  return [ida, await by.joinGame(ida.game.id, { name: "Bo" })];
}

/** The same, with Ida to roll. */
export async function started(by = client, options = {}) {
  const [ida, bo] = await seated(by, options);
  await ida.start({ firstSeat: 0 });
  return [ida, bo];
}

export const ROLL = { type: "roll" };
export const LIFT = { type: "lift" };
export const call = (value) => ({ type: "call", value });

/** Time passes only while `clock.until` waits, and no timer may outlive the test. */
export function fakeClock(t) {
  const clock = FakeTimers.install({
    now: Date.UTC(2026, 0, 1),
    toFake: ["setTimeout", "clearTimeout", "Date", "performance"],
  });
  t.after(() => {
    const left = clock.countTimers();
    clock.uninstall();
    assert.equal(left, 0, "A timer was left running.");
  });
  const began = clock.now;
  return {
    elapsed: () => clock.now - began,
    pass(ms) {
      return this.until(new Promise((resolve) => setTimeout(resolve, ms)));
    },
    timers: () => clock.countTimers(),
    async until(promise) {
      let isSettled = false;
      promise.finally(() => (isSettled = true)).catch(() => {});
      for (let steps = 0; !isSettled; steps++) {
        assert.ok(steps < 20_000, "It waits for ever.");
        await new Promise(setImmediate);
        if (!isSettled) clock.next();
      }
      return promise;
    },
  };
}

/** Storage that takes its time, as React Native's does. */
export class SlowStorage {
  items = new Map();
  getItem = (key) => new Promise(setImmediate).then(() => this.items.get(key) ?? null);
  setItem = (key, value) => new Promise(setImmediate).then(() => this.items.set(key, value));
  removeItem = (key) => new Promise(setImmediate).then(() => this.items.delete(key));
}
