// The referee goes back to a backup, while a handle holds a version that no longer exists.

import assert from "node:assert/strict";
import { test } from "node:test";
import { IllegalMove, VersionConflict } from "meyer-sdk";
import { Replay, STORY } from "./replay.js";
import { all, eventsIn, json, LIFT, problem } from "./support.js";

/** A seat that is three versions past the backup. */
async function ahead(t, options) {
  const replay = new Replay(t);
  while (replay.view.turn.seat !== 0) replay.step();
  const backup = replay.version;
  replay.version += 3;
  const [seat, drawn] = [await replay.seat(options), []];
  seat.subscribe((game) => drawn.push(game.version));
  return { replay, seat, backup, drawn };
}

/** Gives the next request this answer, once the function that it returns is called. */
function answerLate(replay, body, status) {
  return new Promise((asked) => {
    replay.impostor = () => {
      replay.impostor = null;
      return new Promise((answer) => asked(() => answer(json(body, status))));
    };
  });
}

const after = (version) => STORY.filter((event) => event.version > version);

test("refresh goes back", async (t) => {
  const { replay, seat, backup, drawn } = await ahead(t);
  replay.version = backup;
  assert.deepEqual(await seat.refresh(), replay.view);
  assert.deepEqual(drawn, [backup]);
});

test("refresh takes another view under the same version, and keeps an equal one", async (t) => {
  const { replay, seat } = await ahead(t);
  const before = seat.game;
  assert.equal(await seat.refresh(), before);
  replay.changes = () => ({ legal_moves: ["other"] });
  assert.deepEqual((await seat.refresh()).legal_moves, ["other"]);
});

test("waiting for a turn finds the one in the backup", async (t) => {
  const { replay, seat, backup } = await ahead(t);
  replay.version = backup;
  assert.equal((await replay.clock.until(seat.waitForTurn({ timeoutMs: 0 }))).version, backup);
});

for (const [name, options, isSocketClosed] of [
  ["a socket that is closed", {}, true],
  ["a socket that stays open", {}, false],
  ["no socket", { WebSocket: null }, false],
]) {
  test(`a watch with ${name} goes back, and tells what happens from there`, async (t) => {
    const { replay, seat, backup } = await ahead(t, options);
    const updates = seat.watch();
    const next = updates.next();
    await replay.clock.pass(10);
    replay.version = backup;
    if (isSocketClosed) replay.sockets.forEach((socket) => socket.onclose());
    assert.deepEqual((await replay.clock.until(next)).value, { game: replay.view, events: [] });
    replay.run();
    assert.deepEqual(eventsIn(await replay.clock.until(all(updates))), after(backup));
  });
}

for (const [name, versions] of Object.entries({ behind: 1, level: 2, ahead: 3 })) {
  test(`a watch goes on from where the paths part, if the restored game is ${name}`, async (t) => {
    const replay = new Replay(t);
    const backup = replay.version;
    const updates = (await replay.seat()).watch();
    for (const _ of [1, 2]) {
      replay.step();
      await replay.clock.until(updates.next());
    }
    replay.restore(backup, versions);
    replay.sockets.forEach((socket) => socket.onclose());
    const { value: first } = await replay.clock.until(updates.next());
    assert.deepEqual(first.game, replay.view);
    replay.run();
    const rest = await replay.clock.until(all(updates));
    assert.deepEqual(eventsIn([first, ...rest]), replay.eventsAfter(backup));
  });
}

test("a spectator who comes back with a lost version goes back too", async (t) => {
  const { replay, seat, backup } = await ahead(t);
  replay.version = backup;
  replay.run();
  const updates = replay.client.watch(seat.game.id, { after: seat.game.version });
  assert.deepEqual(eventsIn(await replay.clock.until(all(updates))), after(backup));
});

test("a watch goes back though it was about to fetch lost events", async (t) => {
  const { replay, seat, backup } = await ahead(t);
  const updates = seat.watch();
  const next = updates.next();
  await replay.clock.pass(10);
  replay.version++;
  replay.step();
  replay.version = backup;
  assert.deepEqual((await replay.clock.until(next)).value, { game: replay.view, events: [] });
  await updates.return();
});

test("a move from a lost version is a conflict, after which the game is current", async (t) => {
  const { replay, seat, backup } = await ahead(t);
  replay.version = backup;
  answerLate(replay, problem("invalid_request", 422), 422).then((answer) => answer());
  await assert.rejects(seat.play(LIFT), { constructor: VersionConflict, game: replay.view });
  assert.equal(seat.game.version, backup);
});

test("any other refusal stays what it is, even if the game cannot be read", async (t) => {
  const { replay, seat } = await ahead(t);
  const answers = [json(problem("illegal_move", 422), 422), json({}, 503)];
  replay.impostor = () => answers.shift();
  await assert.rejects(seat.play(LIFT), IllegalMove);
});

test("a late read takes no handle backwards", async (t) => {
  const { replay, seat, backup, drawn } = await ahead(t);
  const [late, refreshing] = [answerLate(replay, replay.view), seat.refresh()];
  await seat.play(LIFT);
  (await late)();
  assert.deepEqual([(await refreshing).version, drawn], [backup + 4, [backup + 4]]);
});

test("nor does the first answer to a repeat, or a late push", async (t) => {
  const { replay, seat, backup, drawn } = await ahead(t);
  const old = { game: { ...replay.view, version: backup }, events: [STORY[0]] };
  answerLate(replay, old).then((answer) => answer());
  await seat.play(LIFT, { expectedVersion: backup - 1 });
  const updates = all(seat.watch());
  await replay.clock.pass(10);
  replay.sockets.forEach((socket) => socket.hear(JSON.stringify({ type: "update", ...old })));
  await replay.clock.pass(10);
  replay.client.close();
  assert.deepEqual([await updates, drawn], [[], []]);
});

test("a late answer from before the restore does not bring a lost version back", async (t) => {
  const { replay, seat, backup, drawn } = await ahead(t);
  const lost = { game: { ...replay.view, version: backup + 4 }, events: [] };
  const [late, playing] = [answerLate(replay, lost), seat.play(LIFT)];
  const answer = await late;
  replay.version = backup;
  await seat.refresh();
  answer();
  await playing;
  assert.deepEqual(drawn, [backup]);
});
