// This browser as the profile's device, which is told of turns and friends while the app is closed.

/** @import { ProfileHandle } from "../meyer-sdk.js" */
import { MeyerError } from "../meyer-sdk.js";
import { seeThrough } from "../ui/leaving.js";
import { pause } from "../ui/lookup.js";
import { Queue } from "../ui/queue.js";
import { words } from "../words/language.js";
import { registration } from "./installing.js";
import { appKey } from "./server.js";
import { Stored } from "./storage.js";

/** A browser that cannot reach its push service may never answer. */
const PATIENCE_MS = 20_000;

/** The id of the profile that has turned notifications on. @type {Stored<string>} */
const owner = new Stored("device", appKey ?? "");

/** The session and the language that this page has last registered. */
let registered = "";
/** Changes wait for each other, so that the last one holds. */
const changes = new Queue();

/** What keeps this browser from showing notifications, if anything does. */
export function obstacle() {
  if (!isSecureContext) return "insecure";
  // Only Safari has `standalone`, and on a phone or tablet it pushes only to an installed app.
  const isUninstalled = Reflect.get(navigator, "standalone") === false;
  if (!("PushManager" in window)) return isUninstalled ? "uninstalled" : "unsupported";
  return Notification.permission === "denied" ? "denied" : null;
}

/** @param {ProfileHandle} me */
export const isOn = (me) =>
  owner.get() === me.profile.id && !obstacle() && Notification.permission === "granted";

/**
 * Call it straight from a tap, or the browser will not ask.
 * @param {ProfileHandle} me
 * @returns {Promise<"on" | "refused" | "failed">}
 */
export async function turnOn(me) {
  if ((await Notification.requestPermission()) !== "granted") return "refused";
  return (await seeThrough(changes.run(() => register(me)))) ? "on" : "failed";
}

/** @param {ProfileHandle} me */
export async function turnOff(me) {
  await seeThrough(changes.run(() => me.removeDevice().then(forget)));
}

/**
 * Ends the device of a profile that is being put aside. If the referee does not hear of that, the
 * push service will tell it.
 * @param {ProfileHandle} me
 */
export function handOn(me) {
  if (owner.get() !== me.profile.id) return;
  owner.set(null);
  turnOff(me).catch(unlessRefused);
}

/**
 * Registers anew on each visit, since browsers change their subscriptions, and in each new
 * language. It ends what a profile that is gone has left behind. The next screen tries again.
 * @param {ProfileHandle | null} me
 */
export function keepDevice(me) {
  changes
    .run(async () => {
      if (!me || owner.get() !== me.profile.id) await forget();
      else if (isOn(me) && registered !== me.token + words.language) await register(me);
    })
    .catch(unlessRefused);
}

/** Takes down what is shown about a game that the player now sees. @param {string} gameId */
export async function clearNotifications(gameId) {
  for (const shown of await notifications(gameId)) shown.close();
}

/**
 * False if the browser gives no subscription.
 * @param {ProfileHandle} me
 */
async function register(me) {
  const { language } = words;
  const { web_push_key, kind } = await me.device();
  // A subscription that the referee does not have has expired, or was another session's.
  if (!kind) await unsubscribe();
  const subscription =
    web_push_key && (await Promise.race([subscribe(web_push_key), pause(PATIENCE_MS)]));
  if (!subscription) return false;
  await me.setDevice({ kind: "web", ...subscription.toJSON(), language });
  owner.set(me.profile.id);
  registered = me.token + language;
  return true;
}

/** @param {string} applicationServerKey */
async function subscribe(applicationServerKey) {
  const worker = await registration;
  const coming = worker?.installing ?? worker?.waiting;
  while (coming && !worker?.active && coming.state !== "redundant") {
    await new Promise((changed) => coming.addEventListener("statechange", changed, { once: true }));
  }
  const options = { userVisibleOnly: true, applicationServerKey };
  return worker?.pushManager.subscribe(options).catch(() => null);
}

async function unsubscribe() {
  const subscription = (await registration)?.pushManager?.getSubscription();
  await subscription?.then((one) => one?.unsubscribe()).catch(() => {});
}

async function forget() {
  owner.set(null);
  registered = "";
  await unsubscribe();
  for (const shown of await notifications()) shown.close();
}

/** @param {string} tag Empty for all. */
async function notifications(tag = "") {
  const worker = await registration;
  return worker?.active && !obstacle() ? worker.getNotifications({ tag }) : [];
}

/** @param {unknown} error */
function unlessRefused(error) {
  if (!(error instanceof MeyerError)) throw error;
}
