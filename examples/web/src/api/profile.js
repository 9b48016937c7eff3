// The player's profile. Nobody signs up: it is made the first time that a name is needed.

/** @import { Client, GameEntry, ProfileHandle } from "../meyer-sdk.js" */
/** @import { Referee } from "../main.js" */
import { GameNotFound, Unauthorized } from "../meyer-sdk.js";
import { toast } from "../ui/notices.js";
import { words } from "../words/language.js";
import { handOn } from "./device.js";
import { appKey } from "./server.js";
import { guestTokenFor, Stored, storedNames, tokenFor } from "./storage.js";

/** A profile belongs to one app. @type {Stored<string>} */
const profileToken = new Stored("profile", appKey ?? "");

/**
 * Those that a fetched profile has pushed aside. Without its token, one could never be deleted.
 * @typedef {{ id: string, name: string, token: string }} SpareProfile
 * @type {Stored<SpareProfile[]>}
 */
const spares = new Stored("profile", appKey ?? "", "spares");

/** The clients that found the profile gone. Each screen has its own. @type {WeakSet<Client>} */
const signedOut = new WeakSet();

/** @param {Client} client */
export async function storedProfile(client) {
  const token = profileToken.get();
  try {
    return token ? await client.resumeProfile(token) : null;
  } catch (error) {
    if (!(error instanceof Unauthorized)) throw error;
    profileToken.set(null);
    signedOut.add(client);
    toast(words.signedOut);
    return null;
  }
}

/**
 * Whether this screen has lost its profile, on opening or since.
 * @param {Referee} referee
 */
export async function wasSignedOut(referee) {
  if (referee.me) referee.me = await storedProfile(referee.client);
  return signedOut.has(referee.client);
}

/**
 * Comes back to a seat, and stores its token anew whenever a sign-out has replaced it.
 * @param {Referee} referee
 * @param {string} gameId
 * @param {string} token
 */
export async function resumeSeat({ client, me }, gameId, token) {
  const seat = await (me ?? client).resume(gameId, token);
  const store = () => seat.token === token || tokenFor(gameId).set((token = seat.token));
  seat.subscribe(store);
  store();
  return seat;
}

/**
 * The profile, under the name that the player has just sent.
 * @param {Referee} referee
 * @param {string} name
 */
export async function namedProfile(referee, name) {
  if (!referee.me) return adopt(referee, await referee.client.createProfile({ name }));
  if (referee.me.profile.name !== name) await referee.me.rename(name);
  return referee.me;
}

/**
 * Makes a profile this phone's, and puts the present one aside.
 * @param {Referee} referee
 * @param {ProfileHandle} me
 */
export function adopt(referee, me) {
  if (referee.me) {
    const { profile, token } = referee.me;
    if (profile.id !== me.profile.id) handOn(referee.me);
    spares.set([...spareProfiles(), { id: profile.id, name: profile.name, token }]);
  }
  dropSpare(me.profile.id);
  profileToken.set(me.token);
  return (referee.me = me);
}

export const spareProfiles = () => spares.get() ?? [];

/** @param {string} id */
function dropSpare(id) {
  const others = spareProfiles().filter((spare) => spare.id !== id);
  spares.set(others.length > 0 ? others : null);
}

/**
 * Null if it has been signed out or deleted meanwhile.
 * @param {Referee} referee
 * @param {SpareProfile} spare
 */
export async function switchTo(referee, { id, token }) {
  const me = await referee.client.resumeProfile(token).catch(unlessGone);
  dropSpare(id);
  return me && adopt(referee, me);
}

/** As many as a profile can have unfinished. Of the finished, these are the newest. */
const LISTED_GAMES = 30;

/**
 * Also stores each seat's token, so that a game from another phone opens on this one.
 * @param {Referee} referee
 */
export async function listGames({ me }, finished = false) {
  /** @type {GameEntry[]} */
  const entries = [];
  for await (const entry of me?.games({ finished }) ?? []) {
    if (entry.handle) tokenFor(entry.game.id).set(entry.handle.token);
    if (entries.push(entry) === LISTED_GAMES) break;
  }
  return entries;
}

/**
 * Erases the profile, the seats that this browser holds apart from it, and what it has stored.
 * @param {Referee} referee
 * @returns {Promise<boolean>} False if the profile is no longer this phone's to erase.
 */
export async function eraseMyData(referee) {
  const { client, me } = referee;
  for (const [kind, id = "", seat] of storedNames()) {
    const token = kind === "guest" && guestTokenFor(id, Number(seat)).get();
    if (token) await client.eraseSeat(id, token, Number(seat)).catch(unlessGone);
    if (kind === "token") await eraseGuest(client, id).catch(unlessGone);
  }
  const isErased = !me || (await me.erase().then(() => true, unlessGone));
  referee.me = null;
  profileToken.set(null);
  for (const name of storedNames()) {
    // A spare profile or another app's is not erased, so its token must not be lost.
    if (name[0] !== "profile" && name[0] !== "language") new Stored(...name).set(null);
  }
  return Boolean(isErased);
}

/**
 * A profile's seat goes with that profile, which may not be the one that is being erased.
 * @param {Client} client
 * @param {string} gameId
 */
async function eraseGuest(client, gameId) {
  const seat = await client.resume(gameId, tokenFor(gameId).get() ?? "");
  const player = seat.game.players.find((player) => player.seat === seat.seat);
  if (!player?.profile_id) await seat.leave({ erase: true });
}

/**
 * Passes over a seat, a game or a profile that is no more.
 * @param {unknown} error
 */
export function unlessGone(error) {
  if (error instanceof Unauthorized || error instanceof GameNotFound) return null;
  throw error;
}
