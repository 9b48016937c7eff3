// The referee's own guide to a game, under a table's house rules.

/** @import { Client, Game, Guide, RulesetInfo, Ruleset } from "../meyer-sdk.js" */
/** @typedef {Game["options"]} Options */
import { Stored } from "../api/storage.js";
import { words } from "../words/language.js";
import { button, iconButton } from "./controls.js";
import { h } from "./dom.js";
import { Lookup } from "./lookup.js";
import { closeSheet, openSheet } from "./sheet.js";

/** @type {Lookup<Guide>} */
const guides = new Lookup();

/** Whether the player has read about this game, played it, or declined. @param {string} id */
export const knows = (id) => /** @type {Stored<boolean>} */ (new Stored("knows", id));

/**
 * Null until it has come.
 * @param {Client} client
 * @param {string} id
 * @param {Options} options
 */
export function guideTo(client, id, options) {
  const question = [client, id, JSON.stringify(options)];
  return guides.get(question, () => client.guide(/** @type {Ruleset} */ (id), options));
}

/**
 * A button that opens the guide.
 * @param {Client} client
 * @param {RulesetInfo} ruleset
 * @param {() => Options} [options] They can change while it is open. The defaults, if left out.
 * @param {string} [look] `.icon` for a top bar, or a button's other classes.
 */
export function howToPlay(client, ruleset, options = () => ({}), look = "") {
  const open = () => openGuide(client, ruleset, options);
  const props = { key: "guide", "aria-haspopup": "dialog" };
  return look === ".icon"
    ? iconButton("?", words.howToPlay, open, props)
    : button(look, words.howToPlay, open, props);
}

/**
 * Offers the guide to someone who is new to the game.
 * @param {Client} client
 * @param {RulesetInfo} ruleset
 * @param {() => Options} options
 */
export function firstGameOffer(client, ruleset, options) {
  const known = knows(ruleset.id);
  if (known.get()) return null;
  return h(
    "aside.offer",
    {},
    h("b", {}, words.newTo(ruleset.name)),
    button(".primary", words.learnIt, () => openGuide(client, ruleset, options)),
    iconButton("×", words.noThanks, () => known.set(true)),
  );
}

/**
 * @param {Client} client
 * @param {RulesetInfo} ruleset
 * @param {() => Options} options
 */
function openGuide(client, { id, name }, options) {
  knows(id).set(true);
  openSheet(
    words.howToPlayGame(name),
    () => pages(guideTo(client, id, options())),
    () => button(".primary", words.gotIt, closeSheet),
  );
}

/** @param {Guide | null} guide */
function pages(guide) {
  if (!guide) return h("p.aside", {}, words.oneMoment);
  const moves = guide.moves.flatMap(({ label, help }) => [h("dt", {}, label), h("dd", {}, help)]);
  return h(
    "article.guide",
    {},
    guide.sections.flatMap(({ title, text }) => [h("h3", {}, title), h("p", {}, text)]),
    h("h3", {}, words.theMoves),
    h("dl", {}, moves),
  );
}
