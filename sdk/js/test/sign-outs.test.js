// A sign-out replaces a profile's seat tokens, also on the device that asked for it.

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { test } from "node:test";
import { Client, Unauthorized } from "meyer-sdk";
import WebSocket from "ws";
import { all, call, client, json, problem, ROLL, typesOf, URL } from "./support.js";

/** Ida's profile on a phone whose requests are noted, and on another. */
async function twoPhones(t, options) {
  const network = { asked: [], fetch };
  const phone = new Client(URL, {
    WebSocket: null,
    fetch: (url, init) => (network.asked.push(url.slice(URL.length)), network.fetch(url, init)),
    ...options,
  });
  t.after(() => phone.close());
  const ida = await phone.createProfile({ name: "Ida" });
  const lookups = () => network.asked.filter((path) => path.startsWith("/v1/me/games")).length;
  return { ida, lost: await client.signIn((await ida.linkCode()).code), network, lookups };
}

async function againstBo(profile, firstSeat = 0) {
  const seat = await profile.createGame("meyer");
  const bo = await client.joinGame(seat.game.id, { name: "Bo" });
  await seat.start({ firstSeat });
  return [seat, bo];
}

async function finished(profile) {
  const [seat, bo] = await againstBo(profile);
  await bo.leave();
  await seat.refresh();
  return seat;
}

for (const [name, take] of Object.entries({
  createGame: (ida) => ida.createGame("snyd"),
  joinGame: async (ida) => ida.joinGame((await client.createGame("snyd", { name: "Bo" })).game.id),
  quickGame: (ida) => ida.quickGame("snyd", { bots: false, pool: randomUUID().slice(0, 8) }),
  games: (ida) => ida.createGame("snyd").then(async () => (await all(ida.games()))[0].handle),
  resume: (ida) => ida.createGame("snyd").then(({ game, token }) => ida.resume(game.id, token)),
  rematch: async (ida) => (await finished(ida)).rematch(),
})) {
  test(`a handle from ${name} renews its token once, and tells the app`, async (t) => {
    const { ida, lookups } = await twoPhones(t);
    const seat = await take(ida);
    const [old, before] = [seat.token, lookups()];
    let stored = old;
    seat.subscribe(() => (stored = seat.token));
    await ida.signOutOthers();

    await Promise.all([seat.refresh(), seat.refresh(), all(seat.events())]);

    assert.equal(lookups() - before, 1);
    await assert.rejects(client.resume(seat.game.id, old), Unauthorized);
    assert.equal((await client.resume(seat.game.id, stored)).seat, seat.seat);
    assert.equal((await ida.resume(seat.game.id, old)).token, stored);
  });
}

test("a finished game's handle renews its token for a rematch, and tells the app", async (t) => {
  const { ida } = await twoPhones(t);
  const [seat, told] = [await finished(ida), []];
  seat.subscribe(() => told.push(seat.token));
  await ida.signOutOthers();
  assert.equal((await seat.rematch()).game.status, "lobby");
  assert.deepEqual(told, [seat.token]);
});

test("a move whose answer was lost before a sign-out is made once", async (t) => {
  const { ida, network } = await twoPhones(t);
  const [seat] = await againstBo(ida);
  network.fetch = async (url, init) => {
    network.fetch = fetch;
    await fetch(url, init);
    await ida.signOutOthers();
    throw new TypeError("fetch failed");
  };
  assert.deepEqual(typesOf((await seat.play(ROLL)).events), ["dice_rolled"]);
  await seat.play(call(32));
  const types = typesOf(await all(seat.events()));
  assert.equal(types.filter((type) => type === "dice_rolled").length, 1);
});

test("a watch goes on, on a socket with the new token", async (t) => {
  const [tokens, waiting] = [[], []];
  const nextSubscription = () => new Promise((resolve) => waiting.push(resolve));
  class Noted extends WebSocket {
    send(text) {
      tokens.push(JSON.parse(text).token);
      this.once("message", waiting.shift());
      super.send(text);
    }
  }
  const { ida } = await twoPhones(t, { WebSocket: Noted });
  const [seat, bo] = await againstBo(ida, 1);
  const [old, first, second] = [seat.token, nextSubscription(), nextSubscription()];
  const updates = seat.watch({ timeoutMs: 20_000 });
  const replaced = updates.next();
  await first;
  await ida.signOutOthers();
  assert.deepEqual(typesOf((await replaced).value.events), ["token_replaced"]);

  const rolled = updates.next();
  assert.equal(JSON.parse(await second).type, "update");
  await bo.refresh();
  await bo.play(ROLL);
  assert.deepEqual(typesOf((await rolled).value.events), ["dice_rolled"]);
  assert.deepEqual(tokens, [old, seat.token]);
});

test("the handles of the phone that was signed out throw", async (t) => {
  const { ida, lost } = await twoPhones(t);
  const [seat] = await againstBo(lost);
  await ida.signOutOthers();
  await assert.rejects(seat.play(ROLL), Unauthorized);
  await assert.rejects(all(seat.watch()), Unauthorized);
  await assert.rejects(lost.resume(seat.game.id, seat.token), Unauthorized);
});

test("a handle that has left does not take the player's later seat, and stops looking", async (t) => {
  const { ida, lookups } = await twoPhones(t);
  const { game } = await client.createGame("snyd", { name: "Bo" });
  const seat = await ida.joinGame(game.id);
  await seat.leave();
  await ida.joinGame(game.id);
  await assert.rejects(seat.refresh(), Unauthorized);
  await assert.rejects(seat.refresh(), Unauthorized);
  assert.equal(lookups(), 1);
});

test("it gives up where each new token is refused too, or the list has no end", async (t) => {
  const { ida, network, lookups } = await twoPhones(t);
  const seat = await ida.createGame("snyd");
  const refusing = (page) => (url) =>
    url.includes("/me/games") ? json(page()) : json(problem("unauthorized", 401), 401);

  const listed = () => ({ token: randomUUID(), seat: 0, game: seat.game });
  network.fetch = refusing(() => ({ games: [listed()], next_cursor: null }));
  await assert.rejects(seat.refresh(), Unauthorized);
  assert.equal(lookups(), 1);

  network.fetch = refusing(() => ({ games: [], next_cursor: randomUUID() }));
  await assert.rejects(seat.refresh(), Unauthorized);
  assert.equal(lookups(), 1 + 2 * 5);
});
