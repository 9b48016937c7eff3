// Checking that a webhook is the referee's, by the Standard Webhooks scheme, and reading it.

import { InvalidWebhook } from "./errors.js";
import { sentencesIn } from "./sentences.js";
import { parse } from "./shapes.js";
import type { WebhookHeaders } from "./types.js";
import type { Notice, ProfileNotice, ReportNotice } from "./wire.js";

const TOLERANCE_MS = 5 * 60 * 1000;

/**
 * The webhook, if `secret` signed it within five minutes of `now`. Throws `InvalidWebhook`. `body`
 * must be exactly what arrived, and not JSON that was parsed and written again.
 *
 * This alone in the SDK needs Web Crypto.
 */
export async function verifyWebhook(
  body: string | Uint8Array | ArrayBuffer,
  headers: WebhookHeaders,
  secret: string,
  options: { now?: Date; language?: string } = {},
): Promise<Notice | ProfileNotice | ReportNotice> {
  const { now = new Date(), language = "en" } = options;
  const sentences = sentencesIn(language);
  const required = (name: string) => {
    const value = header(headers, name);
    if (value) return value;
    throw badSignature(sentences.headerMissing(name));
  };
  const [raw, key] = [bytesOf(body), await importSecret(secret)];
  const [id, timestamp] = [required("webhook-id"), required("webhook-timestamp")];
  const signed = await new Blob([`${id}.${timestamp}.`, raw]).arrayBuffer();
  if (!(await isSigned(signed, required("webhook-signature"), key))) {
    throw badSignature(sentences.noSignature);
  }
  if (!/^\d{1,12}$/.test(timestamp)) {
    throw badSignature(sentences.badTimestamp);
  }
  if (!(Math.abs(Number(now) - Number(timestamp) * 1000) <= TOLERANCE_MS)) {
    throw badSignature(sentences.signedLongAgo);
  }
  const text = new TextDecoder().decode(raw);
  const notice = parse<Notice | ProfileNotice | ReportNotice>(text, ["type", "timestamp", "data"]);
  if (notice) return notice;
  throw new InvalidWebhook(sentences.unreadableWebhook, "unreadable_webhook");
}

async function isSigned(signed: ArrayBuffer, signatures: string, key: CryptoKey) {
  for (const given of signatures.split(" ")) {
    const signature = given.startsWith("v1,") && fromBase64(given.slice("v1,".length));
    if (signature && (await crypto.subtle.verify("HMAC", key, signature, signed))) return true;
  }
  return false;
}

function bytesOf(body: unknown) {
  if (typeof body === "string") return new TextEncoder().encode(body);
  if (ArrayBuffer.isView(body)) {
    return new Uint8Array(body.buffer as ArrayBuffer, body.byteOffset, body.byteLength);
  }
  // `instanceof` would refuse one from another realm, such as a test runner's or an iframe's.
  if (Object.prototype.toString.call(body) === "[object ArrayBuffer]") {
    return new Uint8Array(body as ArrayBuffer);
  }
  throw new TypeError("body must be the bytes that arrived, and not parsed JSON");
}

function importSecret(secret: string): Promise<CryptoKey> {
  const key = typeof secret === "string" && fromBase64(secret.trim().replace(/^whsec_/, ""));
  if (!key) throw new TypeError("secret must be the webhook's secret: whsec_ and then base64");
  if (!globalThis.crypto?.subtle) throw new TypeError("verifyWebhook needs crypto.subtle");
  return crypto.subtle.importKey("raw", key, { name: "HMAC", hash: "SHA-256" }, false, ["verify"]);
}

/** Undefined unless the text is base64 of at least one byte. */
function fromBase64(text: string) {
  try {
    return text ? Uint8Array.from(atob(text), (character) => character.charCodeAt(0)) : undefined;
  } catch {
    return undefined;
  }
}

function header(headers: WebhookHeaders, name: string): string {
  const value =
    typeof headers.get === "function"
      ? headers.get(name)
      : Object.entries(headers).find(([given]) => given.toLowerCase() === name)?.[1];
  return [value ?? []].flat().join(" ");
}

function badSignature(detail: string): InvalidWebhook {
  return new InvalidWebhook(detail, "invalid_signature");
}
