/** @import { RulesetInfo } from "../meyer-sdk.js" */
/** @import { Referee } from "../main.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Tab } from "../ui/routes.js" */
import { emblem } from "../pieces/emblem.js";
import { h } from "../ui/dom.js";
import { howToPlay } from "../ui/how-to-play.js";
import { gameLink } from "../ui/routes.js";
import { words } from "../words/language.js";
import { languageButton, topBar } from "./top-bar.js";

/** @type {Tab[]} */
const TABS = ["new", "quick", "leaderboard"];

/**
 * The frame of a game's three pages.
 * @param {Referee} referee
 * @param {RulesetInfo} ruleset
 * @param {{ tab: Tab, options?: Record<string, unknown> }} page `options` are its house rules.
 * @param {...Child} contents
 */
export function gamePage({ client }, ruleset, { tab, options = {} }, ...contents) {
  const tabs = TABS.map((each) =>
    h(
      "a",
      { href: gameLink(each, ruleset.id), "aria-current": each === tab && "page" },
      words.tabs[each],
    ),
  );
  return [
    topBar(
      ruleset.name,
      howToPlay(client, ruleset, () => options, ".icon"),
      languageButton(),
    ),
    h(
      "main.column",
      {},
      h("div.blurb", {}, emblem(ruleset.id), h("p", {}, ruleset.description)),
      h("nav.tabs", {}, tabs),
      ...contents,
    ),
  ];
}
