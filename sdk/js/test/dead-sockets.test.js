// A socket that has died looks open, and says nothing.

import assert from "node:assert/strict";
import { test } from "node:test";
import { WaitTimedOut } from "meyer-sdk";
import { Replay } from "./replay.js";
import { LIFT } from "./support.js";

/** A seat that watches a game with this time limit, in which another is on turn by default. */
async function watching(t, turn_seconds, more = () => ({}), options = {}) {
  const replay = new Replay(t);
  replay.changes = (view) => ({
    settings: { ...view.settings, turn_seconds },
    players: view.players.map((player) => ({ ...player, away: false })),
    turn: { ...view.turn, seat: 1 },
    ...more(view, replay),
  });
  const seat = await replay.seat();
  const updates = seat.watch(options);
  const next = updates.next();
  await replay.clock.pass(1);
  return { replay, seat, updates, next };
}

/** Kills the sockets that are open, and no later one. */
function killSockets(replay) {
  const dead = new Set(replay.sockets);
  replay.carry = (socket, frame) => dead.has(socket) || socket.hear(frame);
}

async function lateness(replay, next) {
  const began = replay.clock.elapsed();
  replay.step();
  await replay.clock.until(next);
  return replay.clock.elapsed() - began;
}

const inLobby = { status: "lobby", turn: null };
const asGuest = () => ({ players: [{ seat: 0, host: false }] });
const onOwnTurn = () => ({ turn: { seat: 0, deadline: "2026-01-01T00:00:30Z" } });

for (const [name, seconds, more, mostMs] of [
  ["a turn of 5 s", 5, undefined, 5000],
  ["a turn of 30 s", 30, undefined, 7500],
  ["a turn of 100 s", 100, undefined, 25_000],
  ["a lobby whose host may yet set a limit", null, () => ({ ...inLobby, ...asGuest() }), 5000],
  ["a quick game's lobby", 30, () => ({ ...inLobby, starts_at: "2026-01-01T00:02:00Z" }), 7500],
]) {
  test(`in ${name} it costs at most ${mostMs} ms, with time for the poll`, async (t) => {
    const { replay, updates, next } = await watching(t, seconds, more);
    killSockets(replay);
    assert.equal(await lateness(replay, next), mostMs - 1001);
    await updates.return();
  });
}

test("the answer to one's own move shortens the wait", async (t) => {
  let isMine = true;
  const { replay, seat, updates, next } = await watching(t, 30, () => isMine && onOwnTurn());
  killSockets(replay);
  isMine = false;
  await seat.play(LIFT);
  await replay.clock.until(next);
  assert.ok((await lateness(replay, updates.next())) <= 7500);
  await updates.return();
});

for (const [name, seconds, more, polls] of [
  ["with no time limit", null, undefined, 2],
  ["with a turn of a day", 86_400, undefined, 2],
  ["for a spectator", 30, () => ({ you: null }), 2],
  ["while a bot stands in", 30, (view) => ({ players: view.players }), 2],
  ["for the host of a lobby", 30, () => inLobby, 2],
  ["until one's own turn is over", 30, onOwnTurn, 1 + 4],
]) {
  test(`nothing can be lost ${name}, so it seldom polls or pings`, async (t) => {
    const { replay, next } = await watching(t, seconds, more, { timeoutMs: 61_000 });
    await assert.rejects(replay.clock.until(next), WaitTimedOut);
    assert.equal(replay.polls - 1, polls);
    assert.ok(replay.said.length - 1 <= 2);
    assert.equal(replay.connections, 1);
  });
}

test("after waking, a move is heard at once, on a new socket", async (t) => {
  const { replay, updates, next } = await watching(t, null);
  killSockets(replay);
  replay.client.wake();
  await replay.clock.pass(500);
  assert.equal(await lateness(replay, next), 0);
  assert.deepEqual([replay.connections, replay.sockets.size], [2, 1]);
  await updates.return();
});

test("after waking, it polls for as long as the new socket is silent too", async (t) => {
  const { replay, updates, next } = await watching(t, null);
  replay.carry = () => {};
  replay.client.wake();
  await replay.clock.pass(500);
  assert.equal(await lateness(replay, next), 500);
  await updates.return();
});

test("waking does not wait for a poll that hangs", async (t) => {
  const { replay, updates, next } = await watching(t, null);
  killSockets(replay);
  replay.impostor = () => new Promise(() => {});
  await replay.clock.pass(30_001);
  replay.impostor = null;
  replay.client.wake();
  assert.ok((await lateness(replay, next)) <= 1000);
  await updates.return();
});
