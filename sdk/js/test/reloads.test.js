import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { test } from "node:test";
import { AlreadyWaiting, Client, ClientClosed, IllegalMove, UnexpectedResponse } from "meyer-sdk";
import { all, client, LIFT, loginPage, ROLL, SlowStorage, started, URL } from "./support.js";

/** An app that dies at its first POST. */
function doomed(storage, { arrives }) {
  const app = new Client(URL, {
    storage,
    async fetch(url, init) {
      if (init.method === "GET") return fetch(url, init);
      if (storage) assert.equal(storage.items.size, 1, "It is sent before it is kept.");
      if (arrives) app.firstAnswer = await (await fetch(url, init)).json();
      app.close();
    },
  });
  return app;
}

for (const arrives of [true, false]) {
  const lost = arrives ? "its answer" : "it";

  test(`a move is made once, though ${lost} was lost in a reload`, async () => {
    const [storage, [ida, bo]] = [new SlowStorage(), await started()];
    const before = await doomed(storage, { arrives }).resume(ida.game.id, ida.token);
    await assert.rejects(before.play(ROLL), ClientClosed);

    const app = new Client(URL, { storage });
    assert.equal(await (await app.resume(bo.game.id, bo.token)).resendMove(), null);
    const after = await app.resume(ida.game.id, ida.token);
    assert.equal((await after.resendMove()).events[0].type, "dice_rolled");

    assert.equal((await all(ida.events({ after: ida.game.version }))).length, 1);
    assert.equal(await after.resendMove(), null);
  });

  test(`a seat is taken once, though ${lost} was lost in a reload`, async () => {
    const [storage, ida] = [new SlowStorage(), await client.createGame("snyd", { name: "Ida" })];
    const joining = doomed(storage, { arrives }).joinGame(ida.game.id, { name: "Bo" });
    await assert.rejects(joining, ClientClosed);

    const bo = await new Client(URL, { storage }).resendJoin(ida.game.id);

    assert.deepEqual([bo.seat, (await ida.refresh()).players.length], [1, 2]);
    assert.equal(storage.items.size, 0);
  });
}

test("a table is opened once, and only at the referee that it was meant for", async () => {
  const storage = new SlowStorage();
  const before = doomed(storage, { arrives: true });
  await assert.rejects(before.createGame("snyd", { name: "Ida" }), ClientClosed);

  const elsewhere = new Client("http://other.test", { storage, fetch: () => assert.fail("Sent.") });
  assert.equal(await elsewhere.resendCreate("snyd"), null);
  const ida = await new Client(URL, { storage }).resendCreate("snyd");
  assert.equal(ida.token, before.firstAnswer.token);
});

test("a profile's table and seat are asked for again as that profile, and no other", async () => {
  const [storage, host] = [new SlowStorage(), await client.createGame("snyd", { name: "Bo" })];
  const { token, profile } = await client.createProfile({ name: "Ida" });
  const dying = () => doomed(storage, { arrives: false }).resumeProfile(token);
  const app = new Client(URL, { storage });
  const [ida, eva] = [await app.resumeProfile(token), await app.createProfile({ name: "Eva" })];

  await assert.rejects((await dying()).createGame("snyd"), ClientClosed);
  assert.deepEqual([await app.resendCreate("snyd"), await eva.resendCreate("snyd")], [null, null]);
  assert.equal((await ida.resendCreate("snyd")).game.players[0].profile_id, profile.id);

  await assert.rejects((await dying()).joinGame(host.game.id), ClientClosed);
  assert.equal((await ida.resendJoin(host.game.id)).game.players[1].profile_id, profile.id);
  assert.equal(storage.items.size, 0);
});

test("a quick game whose answer was lost in a reload gives the same seat, though it began", async () => {
  const [ida, bo] = await Promise.all(["Ida", "Bo"].map((name) => client.createProfile({ name })));
  const wish = { bots: false, pool: randomUUID().slice(0, 8) };
  await bo.quickGame("snyd", wish);
  const before = doomed(undefined, { arrives: true });
  await assert.rejects(
    (await before.resumeProfile(ida.token)).quickGame("snyd", wish),
    ClientClosed,
  );
  assert.equal(before.firstAnswer.game.status, "playing");

  const after = await client.resumeProfile(ida.token);
  assert.equal((await after.quickGame("snyd", wish)).token, before.firstAnswer.token);
  await assert.rejects(after.quickGame("meyer", wish), AlreadyWaiting);
  assert.equal((await all(after.games())).length, 1);
});

test("a move is dropped when the referee refuses it, but not when a stranger does", async () => {
  const [storage, [ida]] = [new SlowStorage(), await started()];
  let network = fetch;
  const app = new Client(URL, { storage, fetch: (url, init) => network(url, init) });
  const seat = await app.resume(ida.game.id, ida.token);
  await assert.rejects(seat.play(LIFT), IllegalMove);
  assert.equal(storage.items.size, 0);
  network = loginPage;
  await assert.rejects(seat.play(ROLL), UnexpectedResponse);
  assert.equal(storage.items.size, 1);
});

test("play goes on where storage is full or spoilt", async () => {
  const full = () => assert.fail("QuotaExceededError");
  const storage = { getItem: () => "{", setItem: full, removeItem: full };
  const [ida] = await started(new Client(URL, { storage }));
  assert.equal(await ida.resendMove(), null);
  assert.equal((await ida.play(ROLL)).events[0].type, "dice_rolled");
});
