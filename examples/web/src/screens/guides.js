/** @import { Referee } from "../main.js" */
import { h } from "../ui/dom.js";
import { howToPlay } from "../ui/how-to-play.js";

/**
 * How to play each game, for a screen that is about none of them.
 * @param {Referee} referee
 */
export function guides({ client, rulesets }) {
  const each = rulesets.map((ruleset) =>
    h(
      "div",
      { role: "group", "aria-label": ruleset.name },
      howToPlay(client, ruleset, undefined, ".icon"),
      ruleset.name,
    ),
  );
  return h("div.guides", {}, each);
}
