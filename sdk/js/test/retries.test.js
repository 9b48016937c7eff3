import assert from "node:assert/strict";
import { test } from "node:test";
import * as sdk from "meyer-sdk";
import { all, fakeClock, json, loginPage, problem, URL } from "./support.js";

const { Client, ConnectionFailed, RateLimited, ServerError, UnexpectedResponse } = sdk;
const info = { socket_url: null, limits: {} };
const offline = () => Promise.reject(new TypeError("fetch failed"));

/** A client that always gets this answer, and the pauses between its tries. */
function answered(t, answer, options) {
  const [clock, times] = [fakeClock(t), []];
  const fetch = async (url, init) => (times.push(clock.elapsed()), answer(init));
  const pauses = () => times.slice(1).map((time, index) => time - times[index]);
  return { clock, pauses, client: new Client(URL, { fetch, ...options }) };
}

const page = (status, headers) => () => new Response(null, { status, headers });
for (const [name, answer, error, tries] of [
  ["no network", offline, ConnectionFailed, 3],
  ["a body cut off", () => ({ text: offline }), ConnectionFailed, 3],
  ["silence", () => new Promise(() => {}), ConnectionFailed, 3],
  ["a body that never ends", () => new Response(new ReadableStream()), ConnectionFailed, 3],
  ["408", page(408), UnexpectedResponse, 3],
  ["the gateway's 429", () => json({ message: "Too Many Requests" }, 429), RateLimited, 3],
  ["502", page(502), ServerError, 3],
  ["the gateway's 403", () => json({ message: "Forbidden" }, 403), UnexpectedResponse, 1],
  ["a redirect", page(302, { Location: "/login" }), UnexpectedResponse, 1],
  ["a 304 that was not asked for", page(304), UnexpectedResponse, 1],
  ["a login page", loginPage, UnexpectedResponse, 1],
  ["other JSON", () => json({ ruleset: "meyer" }), UnexpectedResponse, 1],
  ["null", () => json(null), UnexpectedResponse, 1],
  ["a newer problem", () => json(problem("newer", 409), 409), sdk.MeyerError, 1],
]) {
  test(`${name} is ${error.name}, after ${tries} of 3 tries`, async (t) => {
    const { client, clock, pauses } = answered(t, answer);
    const thrown = await clock.until(client.getGame("AAAAAAAA").catch((thrown) => thrown));
    assert.deepEqual([thrown.constructor, thrown.name], [error, error.name]);
    assert.equal(pauses().length, tries - 1);
  });
}

test("a login page does not pass for having left, and a reaction has no second try", async () => {
  let [answer, tries] = [() => json({ id: "A", version: 1, status: "lobby", you: 0 }), 0];
  const seat = await new Client(URL, { fetch: () => (tries++, answer()) }).resume("A", "token");
  answer = loginPage;
  await assert.rejects(seat.leave(), UnexpectedResponse);
  answer = offline;
  await assert.rejects(seat.react("wow"), ConnectionFailed);
  assert.equal(tries, 3);
});

test("pauses grow from half a second to eight, with jitter", async (t) => {
  const { client, clock, pauses } = answered(t, page(500), { maxRetries: 40 });
  await assert.rejects(clock.until(client.info()), ServerError);
  const [first, , , ...later] = pauses();
  assert.ok(first >= 500 && first <= 1000);
  assert.ok(later.every((pause) => pause >= 4000 && pause <= 8000));
  assert.ok(new Set(later).size > 20);
});

for (const [retryAfter, ms, waited] of [
  ["12", 12_000, [12_000, 12_000]],
  ["Thu, 01 Jan 2026 01:00:00 GMT", 3_600_000, []],
  ["61", 61_000, []],
]) {
  test(`Retry-After is obeyed, or left to the caller when it is long: ${retryAfter}`, async (t) => {
    const { client, clock, pauses } = answered(t, page(429, { "Retry-After": retryAfter }));
    setTimeout(() => client.wake(), waited.length * 1000);
    await assert.rejects(clock.until(client.info()), { code: "rate_limited", retryAfterMs: ms });
    await clock.until(new Promise((resolve) => setTimeout(resolve)));
    assert.deepEqual(pauses(), waited);
  });
}

for (const retryAfter of ["0", "Thu, 01 Jan 2015 00:00:00 GMT", "soon", "-1"]) {
  test(`a Retry-After of ${retryAfter} causes no flood`, async (t) => {
    const { client, clock, pauses } = answered(t, page(503, { "Retry-After": retryAfter }));
    await assert.rejects(clock.until(client.info()), ServerError);
    assert.ok(pauses().every((pause) => pause >= 500 && pause <= 2000));
  });
}

test("with endless retries a call outlasts an hour offline, and the app is told", async (t) => {
  const told = [];
  const answer = () => (clock.elapsed() < 3_600_000 ? offline() : json(info));
  const options = { maxRetries: Infinity, onConnection: (isUp) => told.push(isUp) };
  const { client, clock } = answered(t, answer, options);
  assert.deepEqual(await clock.until(client.info()), info);
  assert.deepEqual(told, [false, true]);
});

test("a timeout bounds the whole call, and aborts the request that is on its way", async (t) => {
  let signal;
  const { client, clock } = answered(t, (init) => ((signal = init.signal), new Promise(() => {})));
  await assert.rejects(clock.until(client.info({ timeoutMs: 15_000 })), sdk.WaitTimedOut);
  assert.deepEqual([clock.elapsed(), signal.aborted], [15_000, true]);
});

test("closing ends a call between its tries", async (t) => {
  const { client, clock } = answered(t, offline, { maxRetries: Infinity });
  setTimeout(() => client.close(), 100);
  await assert.rejects(clock.until(client.info()), sdk.ClientClosed);
  assert.equal(clock.elapsed(), 100);
});

test("the client's clock is the referee's, and not a login page's", async (t) => {
  const answers = [
    json(info, 200, { Date: "Thu, 01 Jan 2026 00:10:00 GMT" }),
    new Response("Log in", { headers: { Date: "Thu, 01 Jan 1970 00:00:00 GMT" } }),
  ];
  const { client } = answered(t, () => answers.shift());
  await client.info();
  await assert.rejects(client.info(), UnexpectedResponse);
  assert.equal(client.now() - Date.now(), 600_000);
});

for (const [language, detail] of [
  ["da", "Klienten er lukket."],
  ["DA_dk", "Klienten er lukket."],
  ["sv, en;q=0.5, da-DK;q=0.8", "Klienten er lukket."],
  ["en-GB, da", "The client is closed."],
  ["da;q=0", "The client is closed."],
  ["dav", "The client is closed."],
]) {
  test(`its own errors are in the language that the referee would choose: ${language}`, () => {
    const client = new Client(URL, { language });
    client.close();
    return assert.rejects(client.info(), { detail });
  });
}

for (const [answer, detail] of [
  [offline, `Der kom intet svar fra ${URL}.`],
  [page(502), "Noget andet end dommeren svarede 502."],
  [loginPage, "Noget andet end dommeren svarede 200. Tjek serverens adresse."],
  [() => new Promise(() => {}), "Gav op efter 5000 ms."],
]) {
  test(`a Danish player is told: ${detail}`, (t) => {
    const { client, clock } = answered(t, answer, { language: "da" });
    return assert.rejects(clock.until(client.info({ timeoutMs: 5000 })), { detail });
  });
}

test("pages that get nowhere are not read for ever", async () => {
  const body = { events: [], last_version: 0, has_more: true, games: [], next_cursor: "again" };
  const stuck = new Client(URL, { fetch: () => json({ ...body, id: "P", name: "", stats: [] }) });
  await assert.rejects(all(stuck.events("AAAAAAAA")), /do not get past/);
  await assert.rejects(all((await stuck.resumeProfile("token")).games()), /circle/);
});

for (const [name, url, options] of [
  ["baseUrl", "127.0.0.1:8000"],
  ["baseUrl", "http://127.0.0.1:80x"],
  ["baseUrl", undefined],
  ["language", URL, { language: "dænsk" }],
  ["maxRetries", URL, { maxRetries: -1 }],
  ["requestTimeoutMs", URL, { requestTimeoutMs: "5" }],
]) {
  test(`a client that could never work is refused at once: ${name}`, () => {
    assert.throws(() => new Client(url, options), { name: "TypeError", message: RegExp(name) });
  });
}
