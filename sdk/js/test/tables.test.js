import assert from "node:assert/strict";
import { createHash, randomUUID } from "node:crypto";
import { getEventListeners } from "node:events";
import { test } from "node:test";
import { inspect } from "node:util";
import * as sdk from "meyer-sdk";
import WebSocket from "ws";
import { all, call, client, json, LIFT, ROLL, seated, started, typesOf, URL } from "./support.js";

const { Client } = sdk;

test("a round of Meyer, in Danish", async () => {
  const [ida, bo] = await started(new Client(URL, { language: "da" }), {
    script: { dice: [2, 1] },
  });
  await ida.play(ROLL);
  assert.equal((await ida.odds()).version, ida.game.version);
  const { version } = ida.game;
  await ida.play(call(21));
  assert.equal((await ida.odds({ version })).version, version);
  await bo.waitForTurn();
  const { game, events } = await bo.play(LIFT);
  assert.match(events[0].text, /løftede bægeret/);
  assert.equal(game.state.seats[bo.seat].lives, 4);
  assert.deepEqual((await ida.getVersion(4)).state.dice, [2, 1]);
  assert.equal((await client.getVersion(game.id, 4)).state.dice, null);
  assert.equal((await all(ida.events({ after: 3, public: true })))[0].dice, null);
});

test("the host arranges the lobby", async () => {
  const [ida, bo] = await seated();
  await ida.changeTable({ options: { lives: 1 }, settings: { locked: true }, order: [1, 0] });
  assert.deepEqual([ida.game.options.lives, ida.game.order], [1, [1, 0]]);
  await assert.rejects(client.joinGame(ida.game.id, { name: "Eva" }), sdk.TableLocked);
  await ida.addBot("easy", { name: "Robo" });
  await ida.removePlayer(bo.seat, { erase: true });
  assert.deepEqual(ida.game.order, [0, 2]);
  assert.doesNotMatch(JSON.stringify(ida.game), /"Bo"/);
  await ida.start({ order: [2, 0], firstSeat: 0 });
  await assert.rejects(ida.leave({ onlyInLobby: true }), sdk.WrongStatus);
});

test("the guide follows the house rules, and the choices name the legal moves", async () => {
  const { moves } = await client.guide("meyer", { blind_roll: true });
  assert.equal(moves.at(-1).type, "roll_blind");
  const [ida] = await started(client);
  assert.deepEqual((await ida.choices()).choices, [{ move: ROLL, label: "Roll" }]);
});

test("advice is among the legal moves, and the referee lists what it offers", async () => {
  const [ida] = await started(client, { settings: { advice: true } });
  assert.deepEqual((await ida.advice()).advice, [{ move: ROLL, share: 1 }]);
  await ida.play(ROLL);
  assert.equal((await ida.advice({ version: 3 })).version, 3);
  assert.equal((await client.rulesets()).length, 3);
  const ranking = await client.meyerRanking({ lille_meyer: false });
  assert.deepEqual([ranking[0].value, ranking[1].value], [21, 66]);
});

test("a refusal has its class, its code and what else the referee said", async () => {
  const [ida] = await started();
  const refused = await ida.play(LIFT).catch((error) => error);
  assert.ok(refused instanceof sdk.IllegalMove && refused instanceof sdk.MeyerError);
  assert.deepEqual([refused.reason, refused.status], ["no_call_standing", 409]);
  assert.ok(refused.requestId && refused.message.includes(refused.detail));
  assert.equal((await ida.play(call(70)).catch((error) => error)).errors[0].pointer, "/move/value");
  await assert.rejects(client.createGame("snyd", { name: "Ida", setings: {} }), /setings/);
  await assert.rejects(client.resume(ida.game.id, "æ\n"), sdk.Unauthorized);
  await assert.rejects(client.resume(ida.game.id, null), /token must be/);
});

test("any text that is no game's id is not found", async () => {
  for (const id of ["", ".", "..", "?", "\ud800"]) {
    await assert.rejects(client.getGame(id), sdk.GameNotFound);
  }
});

test("after a conflict the handle's game is current, and its subscriber has been told", async () => {
  const [[ida, bo], told] = [await started(), []];
  const { subscribe } = bo;
  const stop = subscribe((game) => told.push(game.version));
  await ida.play(ROLL);
  await ida.play(call(54));
  await assert.rejects(bo.play(LIFT), sdk.VersionConflict);
  const { game } = bo;
  assert.equal(await bo.refresh(), game);
  stop();
  await bo.play(LIFT);
  assert.deepEqual([game.state.call.value, told], [54, [5]]);
});

test("a request that landed but lost its answer is sent again, and counts once", async () => {
  const sent = [];
  const lossy = new Client(URL, {
    async fetch(url, init) {
      const response = await fetch(url, init);
      if (sent.push([url, init.method, init.headers, init.body]) % 2 === 0) return response;
      setImmediate(() => lossy.wake());
      throw new TypeError("the answer was lost");
    },
  });
  const ida = await lossy.createGame("meyer", { name: "Ida" });
  const bo = await lossy.joinGame(ida.game.id, { name: "Bo" });
  await ida.addBot();
  await ida.start({ firstSeat: 0 });
  assert.deepEqual((await ida.play(ROLL)).events[0].dice, ida.game.state.dice);
  await bo.leave();

  for (let index = 0; index < 12; index += 2) assert.deepEqual(sent[index], sent[index + 1]);
  assert.deepEqual(typesOf(await all(client.events(ida.game.id))), [
    ...["game_created", "player_joined", "player_joined", "player_joined", "game_started"],
    ...["round_started", "turn_started", "dice_rolled", "player_left"],
  ]);
});

test("a signal that has fired sends nothing, and one that has not is let go", async () => {
  const unused = new Client(URL, { fetch: () => assert.fail("It was sent.") });
  await assert.rejects(unused.info({ signal: AbortSignal.abort() }), { name: "AbortError" });
  const [ida] = await started();
  const { signal } = new AbortController();
  await ida.waitForTurn({ signal });
  await ida.refresh({ signal });
  assert.deepEqual(getEventListeners(signal, "abort"), []);
});

test("a caller can repeat a request after the handle has moved on", async () => {
  const [table, seat] = ["Ida", "Bo"].map((name) => ({ name, idempotencyKey: randomUUID() }));
  const ida = await client.createGame("meyer", table);
  assert.equal((await client.createGame("meyer", table)).token, ida.token);
  const bo = await client.joinGame(ida.game.id, seat);
  assert.equal((await client.joinGame(ida.game.id, seat)).token, bo.token);
  const expectedVersion = (await ida.start({ firstSeat: 0 })).game.version;
  assert.deepEqual(await ida.play(ROLL), await ida.play(ROLL, { expectedVersion }));
});

test("a join's seed is the SHA-256 of its key, which it must not give away", async () => {
  for (let length = 0; length < 130; length++) {
    let seed;
    const fetch = (url, { body }) => (({ seed } = JSON.parse(body)), json({}));
    const idempotencyKey = randomUUID().repeat(4).slice(0, length);
    await assert.rejects(new Client(URL, { fetch }).joinGame("A", { name: "Bo", idempotencyKey }));
    const hash = createHash("sha256").update(`seed ${idempotencyKey}`).digest("hex");
    assert.equal(seed, hash.slice(0, 32));
  }
});

test("a handle does not show its token", async () => {
  const [ida] = await seated();
  assert.ok(!(inspect(ida, { depth: null }) + JSON.stringify(ida)).includes(ida.token));
});

/** A client whose socket is known to be listening once `subscribed` settles. */
function onRealSocket(t) {
  let heard;
  const subscribed = new Promise((resolve) => (heard = resolve));
  class Socket extends WebSocket {
    constructor(url) {
      super(url).once("message", heard);
    }
  }
  const client = new Client(URL, { WebSocket: Socket });
  t.after(() => client.close());
  return { client, subscribed };
}

test("reactions, the end and a rematch come by a real socket", async (t) => {
  const [{ client, subscribed }, reactions] = [onRealSocket(t), []];
  const [ida, bo] = await started(client);
  const onReaction = ({ seat, reaction }) => reactions.push([seat, reaction]);
  const watching = client.watch(ida.game.id, { onReaction, pastEnd: true, timeoutMs: 20_000 });
  const first = watching.next();
  await subscribed;
  await bo.react("hurry");
  await assert.rejects(bo.react("hurry"), sdk.RateLimited);
  await bo.leave();
  assert.deepEqual(typesOf((await first).value.events), ["player_left", "game_finished"]);
  const again = await ida.rematch();
  assert.equal((await watching.next()).value.game.rematch_id, again.game.id);
  assert.deepEqual(reactions, [[bo.seat, "hurry"]]);
});

test("a player who is removed is told", async (t) => {
  const { client, subscribed } = onRealSocket(t);
  const [ida, bo] = await seated(client);
  const told = assert.rejects(all(bo.watch({ timeoutMs: 20_000 })), sdk.Unauthorized);
  await subscribed;
  await ida.removePlayer(bo.seat);
  await told;
});

test("a ruleset, a move and an event that are newer than the SDK pass through", async () => {
  const move = { type: "hop", squares: 6 };
  const game = { id: "A", ruleset: "ludo", version: 1, status: "paused", legal_moves: [move] };
  const fetch = (url, { body }) =>
    json(body ? { game, events: [{ type: "hopped", ...JSON.parse(body) }] } : game);
  const seat = await new Client(URL, { fetch }).resume("A", "token");
  const { events } = await seat.play(seat.game.legal_moves[0]);
  assert.deepEqual([seat.game, events], [game, [{ type: "hopped", move, expected_version: 1 }]]);
});
