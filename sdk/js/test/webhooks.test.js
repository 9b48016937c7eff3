// Everything here is signed by the standardwebhooks library.

import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { InvalidWebhook, verifyWebhook } from "meyer-sdk";
import { Webhook } from "standardwebhooks";

const [SECRET, OTHER_SECRET] = ["a", "b"].map((letter) => `whsec_${btoa(letter.repeat(32))}`);
const NOON = new Date("2026-01-01T12:00:00Z");
const NOTICE = { type: "newer.kind", timestamp: NOON.toJSON(), data: { reference: "bord på Ærø" } };
const BODY = JSON.stringify(NOTICE);

function signed({ body = BODY, seconds = 0, secret = SECRET } = {}) {
  const at = new Date(NOON.getTime() + seconds * 1000);
  return {
    "webhook-id": "msg_1",
    "Webhook-Timestamp": String(at / 1000),
    "webhook-signature": new Webhook(secret).sign("msg_1", at, body),
  };
}

const read = (body, headers) => verifyWebhook(body, headers, SECRET, { now: NOON });

test("a webhook is read from text or bytes, with either kind of headers", async () => {
  for (const body of [BODY, Buffer.from(BODY), new TextEncoder().encode(BODY).buffer]) {
    assert.deepEqual(await read(body, signed()), NOTICE);
    assert.deepEqual(await read(body, new Headers(signed({ seconds: -300 }))), NOTICE);
  }
});

test("bytes are read from another realm, and from any view of a part of a buffer", async () => {
  const bytes = Buffer.from(BODY);
  const foreign = runInNewContext("new Uint8Array(bytes)", { bytes });
  const part = new DataView(Uint8Array.of(0, ...bytes, 0).buffer, 1, bytes.length);
  for (const body of [foreign.buffer, foreign, part]) {
    assert.deepEqual(await read(body, signed()), NOTICE);
  }
});

test("a refusal can be in Danish", () =>
  assert.rejects(verifyWebhook(BODY, {}, SECRET, { language: "da" }), {
    detail: "Headeren webhook-id mangler.",
  }));

test("one good signature among several is enough", async () => {
  const [old, good] = [signed({ secret: OTHER_SECRET }), signed()];
  const several = `v2,? ${old["webhook-signature"]} ${good["webhook-signature"]}`;
  assert.deepEqual(await read(BODY, { ...good, "webhook-signature": several }), NOTICE);
});

for (const [name, body, headers, message] of [
  ["another secret", BODY, signed({ secret: OTHER_SECRET }), /No signature/],
  ["a changed body", `${BODY} `, signed(), /No signature/],
  ["another id", BODY, { ...signed(), "webhook-id": "msg_2" }, /No signature/],
  ["no base64", BODY, { ...signed(), "webhook-signature": "v1,æ v1," }, /No signature/],
  ["no headers", BODY, {}, /webhook-id header is missing/],
  ["an old time", BODY, signed({ seconds: -301 }), /five minutes/],
  ["a time to come", BODY, signed({ seconds: 301 }), /five minutes/],
  ["a body that is no notice", "[]", signed({ body: "[]" }), /unreadable_webhook/],
]) {
  test(`a webhook with ${name} is refused`, () =>
    assert.rejects(read(body, headers), { constructor: InvalidWebhook, message }));
}

test("a parsed body or a wrong kind of secret is the caller's mistake", async () => {
  await assert.rejects(read(NOTICE, signed()), { name: "TypeError", message: /bytes/ });
  for (const secret of ["", "whsec_", "not base64!", undefined]) {
    await assert.rejects(verifyWebhook(BODY, signed(), secret), { message: /secret must be/ });
  }
});
