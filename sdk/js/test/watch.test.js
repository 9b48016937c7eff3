import assert from "node:assert/strict";
import { test } from "node:test";
import { Client, ClientClosed, UnexpectedResponse, WaitTimedOut } from "meyer-sdk";
import { LAST, Replay, STORY } from "./replay.js";
import { all, eventsIn, json, LIFT, loginPage, problem, URL } from "./support.js";

const MINUTE = 60_000;
const offline = () => Promise.reject(new TypeError("fetch failed"));

async function watchToTheEnd(replay, options) {
  const seat = await replay.seat(options);
  replay.run();
  const updates = await replay.clock.until(all(seat.watch()));
  assert.deepEqual(eventsIn(updates), STORY);
  assert.ok(updates.every(({ game, events }) => events.at(-1).version === game.version));
  assert.equal(seat.game.status, "finished");
  assert.equal(replay.sockets.size, 0);
  return updates;
}

/** A watch that has subscribed, and waits for its first update. */
async function listening(replay, options) {
  const seat = await replay.seat();
  const watching = seat.watch(options);
  const next = watching.next();
  await replay.clock.until(new Promise((resolve) => setTimeout(resolve, 10)));
  return { seat, watching, next };
}

for (const stride of [1, 2, 3, 4, 5, 6]) {
  test(`each event comes once and in order, whatever becomes of the pushes (${stride})`, (t) => {
    const [replay, heldBack] = [new Replay(t), []];
    const fates = [
      (socket, frame) => [frame, ...heldBack.splice(0)].forEach((text) => socket.hear(text)),
      () => {},
      (socket, frame) => [frame, frame].forEach((text) => socket.hear(text)),
      (socket, frame) => heldBack.push(frame),
      (socket, frame) => socket.hear(JSON.stringify({ ...JSON.parse(frame), events: [] })),
      (socket) => socket.onclose(),
      (socket) => socket.hear("?"),
    ];
    let pushes = 0;
    replay.carry = (socket, frame) => fates[(pushes++ * stride) % fates.length](socket, frame);
    return watchToTheEnd(replay).then(() => assert.ok(replay.connections > 1));
  });
}

test("a healthy socket needs only the first poll, and asks for no reactions", async (t) => {
  const replay = new Replay(t);
  const updates = await watchToTheEnd(replay);
  assert.equal(updates.length, LAST - STORY[0].version + 1);
  assert.deepEqual([replay.connections, replay.polls], [1, 1]);
  assert.equal(replay.said[0].reactions, false);
});

test("with no WebSocket it polls", (t) => watchToTheEnd(new Replay(t), { WebSocket: null }));

test("where the referee has no socket it polls", async (t) => {
  const replay = Object.assign(new Replay(t), { socketUrl: null });
  await watchToTheEnd(replay);
  assert.equal(replay.connections, 0);
});

test("whatever stops the socket from opening, it polls", (t) =>
  watchToTheEnd(Object.assign(new Replay(t), { opens: () => assert.fail("SecurityError") })));

test("a socket that never opens delays nothing, and is given up for another", async (t) => {
  const replay = Object.assign(new Replay(t), { opens: (socket) => socket.number > 1 });
  const { watching, next } = await listening(replay);
  replay.step();
  await replay.clock.until(next);
  assert.equal(replay.clock.elapsed(), 1000);
  setTimeout(() => replay.step(), 12_000);
  await replay.clock.until(watching.next());
  assert.deepEqual([replay.connections, replay.sockets.size], [2, 1]);
  await watching.return();
});

test("a kind of message that is newer than the SDK costs no socket", async (t) => {
  const replay = new Replay(t);
  replay.carry = (socket, frame) => ['{"type": "new"}', frame].forEach((text) => socket.hear(text));
  await watchToTheEnd(replay);
  assert.equal(replay.connections, 1);
});

test("a reader that falls far behind misses nothing", async (t) => {
  const replay = new Replay(t);
  const { watching, next } = await listening(replay);
  replay.step();
  const first = (await replay.clock.until(next)).value;
  while (replay.version < LAST) replay.step();
  const stale = JSON.stringify({ type: "update", ...first });
  for (let count = 0; count < 1000; count++) replay.sockets.forEach((socket) => socket.hear(stale));
  assert.deepEqual(eventsIn([first, ...(await replay.clock.until(all(watching)))]), STORY);
  assert.equal(replay.clock.elapsed(), 10);
});

for (const [name, impostor] of Object.entries({
  "no network": offline,
  "a login page": loginPage,
  "a redirect": () => new Response(null, { status: 302, headers: { Location: "/login" } }),
  "a firewall": () => new Response("<h1>Blocked</h1>", { status: 403 }),
  "a Retry-After of a day": () => json({}, 503, { "Retry-After": "86400" }),
})) {
  test(`it outlasts ten minutes of ${name}, and looks again within a minute`, async (t) => {
    const replay = Object.assign(new Replay(t), { socketUrl: null });
    const seat = await replay.seat();
    replay.impostor = impostor;
    setTimeout(() => (replay.impostor = null), 10 * MINUTE);
    replay.run();
    assert.deepEqual(eventsIn(await replay.clock.until(all(seat.watch()))), STORY);
    assert.ok(replay.clock.elapsed() <= 11 * MINUTE);
  });
}

test("a client that never heard the referee says that something else answers", async () => {
  const watching = new Client(URL, { fetch: loginPage }).watch("AAAAAAAA", { timeoutMs: 2000 });
  await assert.rejects(watching.next(), { constructor: UnexpectedResponse, message: /base URL/ });
});

test("a lost push is found out within half a minute, and costs the socket", async (t) => {
  const replay = new Replay(t);
  const { watching, next } = await listening(replay);
  replay.carry = () => {};
  replay.step();
  await replay.clock.until(next);
  assert.deepEqual([replay.clock.elapsed(), replay.sockets.size], [30_000, 0]);
  await watching.return();
});

test("a silent socket is kept open with pings", async (t) => {
  const replay = new Replay(t);
  const { next } = await listening(replay, { timeoutMs: 100_000 });
  await assert.rejects(replay.clock.until(next), WaitTimedOut);
  assert.deepEqual(replay.said.slice(1), Array(3).fill({ action: "ping" }));
  assert.deepEqual([replay.connections, replay.sockets.size], [1, 0]);
});

test("waking finds a lost push at once", async (t) => {
  const replay = new Replay(t);
  const { watching, next } = await listening(replay);
  replay.carry = () => {};
  replay.step();
  replay.client.wake();
  await replay.clock.until(next);
  assert.equal(replay.clock.elapsed(), 10);
  await watching.return();
});

test("the answer to one's own move comes through at once, with no push", async (t) => {
  const replay = new Replay(t);
  const { seat, watching, next } = await listening(replay);
  const answer = await seat.play(LIFT);
  assert.deepEqual((await replay.clock.until(next)).value, answer);
  assert.deepEqual([replay.clock.elapsed(), replay.polls], [10, 1]);
  await watching.return();
});

for (const frame of [
  '{"message": "Internal server error", "connectionId": "a"}',
  "Bad Gateway",
  "null",
  '{"type": "update"}',
  JSON.stringify({ type: "error", problem: problem("rate_limited", 429) }),
]) {
  test(`a socket that is refused means a poll now and a new socket: ${frame}`, async (t) => {
    const replay = new Replay(t);
    const { watching, next } = await listening(replay);
    replay.carry = (socket, push) => socket.hear(socket.number === 1 ? frame : push);
    replay.step();
    await replay.clock.until(next);
    assert.equal(replay.clock.elapsed(), 10);
    setTimeout(() => replay.step(), 1500);
    await replay.clock.until(watching.next());
    assert.deepEqual([replay.clock.elapsed(), replay.connections], [1510, 2]);
    await watching.return();
  });
}

test("a game whose every view is too large to push is followed by polling", async (t) => {
  const replay = new Replay(t);
  const tooLarge = JSON.stringify({ type: "error", problem: problem("unavailable", 503) });
  replay.carry = (socket) => socket.hear(tooLarge);
  await watchToTheEnd(replay);
  const [seconds, lastMoveMs] = [
    replay.clock.elapsed() / 1000,
    (LAST - STORY[0].version + 1) * 300,
  ];
  assert.ok(replay.clock.elapsed() <= lastMoveMs + 1000, "It is at most one poll behind.");
  assert.ok(replay.connections <= 4 + seconds / 4, "It asks for a socket less and less often.");
});

test("what onReaction throws is not taken for an outage", async (t) => {
  const replay = new Replay(t);
  const error = new UnexpectedResponse("From the app.", "unexpected_response");
  const { next } = await listening(replay, { onReaction: () => assert.fail(error) });
  replay.sockets.forEach((socket) => socket.hear('{"type":"reaction","seat":1,"reaction":"wow"}'));
  await assert.rejects(replay.clock.until(next), (thrown) => thrown === error);
});

/** A seat that is not on turn, and never will be unless the test moves on. */
async function waiting(replay) {
  while (replay.view.turn.seat === 0) replay.step();
  return replay.seat();
}

test("waiting for a turn that has come is one read, even with no time at all", async (t) => {
  const replay = new Replay(t);
  const seat = await waiting(replay);
  while (replay.view.turn.seat !== 0) replay.step();
  assert.deepEqual(await replay.clock.until(seat.waitForTurn({ timeoutMs: 0 })), replay.view);
  assert.deepEqual([replay.polls, replay.connections], [1, 0]);
});

for (const [name, impostor, timeoutMs, elapsed] of [
  ["all is well", null, 100_000, 100_000],
  ["there is no network", offline, 250, 250],
  ["no answer comes", () => new Promise(() => {}), 3000, 3000],
  ["no answer comes to its one look", () => new Promise(() => {}), 0, 1000],
]) {
  test(`waiting for a turn keeps its timeout when ${name}`, async (t) => {
    const replay = new Replay(t);
    const seat = await waiting(replay);
    replay.impostor = impostor;
    await assert.rejects(replay.clock.until(seat.waitForTurn({ timeoutMs })), WaitTimedOut);
    assert.deepEqual([replay.clock.elapsed(), replay.sockets.size], [elapsed, 0]);
  });
}

test("a signal ends a wait with its reason", async (t) => {
  const [replay, controller] = [new Replay(t), new AbortController()];
  const seat = await waiting(replay);
  setTimeout(() => controller.abort("left the screen"), 5000);
  const wait = replay.clock.until(seat.waitForTurn({ signal: controller.signal }));
  await assert.rejects(wait, (reason) => reason === "left the screen");
  assert.deepEqual([replay.clock.elapsed(), replay.sockets.size], [5000, 0]);
});

test("closing leaves nothing running, not even of a watch that nobody reads", async (t) => {
  const replay = new Replay(t);
  const seat = await waiting(replay);
  const [unread, read] = [seat.watch({ timeoutMs: MINUTE }), seat.watch()];
  const turn = assert.rejects(seat.waitForTurn(), ClientClosed);
  const [first, ended] = [unread.next(), all(read)];
  await replay.clock.until(new Promise((resolve) => setTimeout(resolve, 10)));
  assert.equal(replay.sockets.size, 3);
  const offTurn = { ...replay.view, version: replay.version + 1 };
  const frame = JSON.stringify({ type: "update", game: offTurn, events: [STORY[0]] });
  replay.sockets.forEach((socket) => socket.hear(frame));
  await replay.clock.until(first);

  replay.client.close();

  assert.deepEqual([replay.sockets.size, replay.clock.timers()], [0, 0]);
  await Promise.all([turn, ended]);
  assert.deepEqual([await all(unread), await all(seat.watch())], [[], []]);
  await assert.rejects(seat.refresh(), ClientClosed);
  assert.equal(replay.connections, 3);
});
