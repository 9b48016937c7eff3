import { h } from "../ui/dom.js";
import { card, cardBack } from "./cards.js";
import { cupShape } from "./cup.js";
import { dice } from "./dice.js";

/**
 * A small still life for each game.
 * @param {string} ruleset
 */
export function emblem(ruleset) {
  const pieces = {
    meyer: [cupShape(), dice([2, 1])],
    snyd: [dice([1, 4, 4, 6, 4])],
    brede_mette: [cardBack(), card("QD")],
  }[ruleset];
  return h("span.still-life", { "aria-hidden": true, "data-ruleset": ruleset }, pieces);
}
