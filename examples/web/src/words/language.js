// The page's own labels. Sentences about the game come from the referee, in the same language.

import { Stored } from "../api/storage.js";
import { da } from "./da.js";
import { en } from "./en.js";

/** @type {Stored<string>} */
const choice = new Stored("language");

export let words = (choice.get() ?? navigator.language).startsWith("da") ? da : en;

export function switchLanguage() {
  words = words === da ? en : da;
  choice.set(words.language);
}
