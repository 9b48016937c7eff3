// What must outlive a reload. Each server has a shelf of its own, so that a link to one server
// can never make the page send it another's tokens.

/** @import { KeyValueStorage } from "../meyer-sdk.js" */
import { serverUrl } from "./server.js";

/** Stands in where the browser refuses to store. @type {Map<string, string>} */
const unsaved = new Map();

/** For the SDK. Where `localStorage` is forbidden, even naming it throws. @type {KeyValueStorage} */
export const storage = {
  getItem: (key) => localStorage.getItem(key),
  setItem: (key, value) => localStorage.setItem(key, value),
  removeItem: (key) => localStorage.removeItem(key),
};

/**
 * One stored value.
 * @template T
 */
export class Stored {
  /** @param {...string} name */
  constructor(...name) {
    this.key = JSON.stringify(["meyer", serverUrl, ...name]);
  }

  /** @returns {T | null} */
  get() {
    try {
      return JSON.parse(unsaved.get(this.key) ?? localStorage.getItem(this.key) ?? "null");
    } catch {
      return null;
    }
  }

  /** @param {T | null} value */
  set(value) {
    try {
      if (value === null) localStorage.removeItem(this.key);
      else localStorage.setItem(this.key, JSON.stringify(value));
      unsaved.delete(this.key);
    } catch {
      unsaved.set(this.key, JSON.stringify(value));
    }
  }
}

/** @type {(gameId: string) => Stored<string>} */
export const tokenFor = (gameId) => new Stored("token", gameId);

/** Of a seat that is gone. It can still report. @type {(gameId: string) => Stored<string>} */
export const pastTokenFor = (gameId) => new Stored("past token", gameId);

/** Outlasts the token, to find out what became of the seat. @type {(gameId: string) => Stored<number>} */
export const seatNumberAt = (gameId) => new Stored("seat", gameId);

/** Kept after leaving, to erase the name. @type {(gameId: string, seat: number) => Stored<string>} */
export const guestTokenFor = (gameId, seat) => new Stored("guest", gameId, String(seat));

/** What a player without a profile last sat down as. @type {Stored<string>} */
export const guestName = new Stored("name");

/** Whether bots will fill a quick game, which the game does not say. @type {(gameId: string) => Stored<boolean>} */
export const botsFill = (gameId) => new Stored("bots", gameId);

/** The id of the game that a player without a profile is in the middle of. @type {Stored<string>} */
export const unfinishedGame = new Stored("unfinished");

/** The name of each value on this server's shelf. @returns {string[][]} */
export function storedNames() {
  const shelf = `${new Stored().key.slice(0, -1)},`;
  const keys = [...unsaved.keys()];
  try {
    keys.push(...Object.keys(localStorage));
  } catch {
    // Then all is in `unsaved`.
  }
  return keys.filter((key) => key.startsWith(shelf)).map((key) => JSON.parse(key).slice(2));
}
