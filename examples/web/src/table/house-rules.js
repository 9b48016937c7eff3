// House rules are drawn from `options_schema`, so a new option needs no change here.

/** @import { Game, RulesetInfo } from "../meyer-sdk.js" */
/** @import { Rule } from "./settings.js" */
import { picker, stepper, toggle } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { words } from "../words/language.js";
import { setting, settingsInWords, yesOrNo } from "./settings.js";

/**
 * @typedef {object} Option
 * @property {string} type
 * @property {string} title
 * @property {string} description
 * @property {unknown} default
 * @property {number} [minimum]
 * @property {number} [maximum]
 * @property {{ const: unknown, title: string }[]} [oneOf]
 */

/** @param {RulesetInfo} ruleset */
function optionsOf({ options_schema }) {
  return Object.entries(/** @type {Record<string, Option>} */ (options_schema.properties));
}

/**
 * @param {RulesetInfo} ruleset
 * @param {Record<string, unknown>} chosen
 * @param {(name: string, value: unknown) => void} choose
 */
export function houseRulesForm(ruleset, chosen, choose) {
  return optionsOf(ruleset).map(([name, option]) => {
    const field = control(option, chosen[name] ?? option.default, (value) => choose(name, value));
    return field && setting(option.title, option.description, field);
  });
}

/**
 * @param {Option} option
 * @param {unknown} value
 * @param {(value: unknown) => void} change
 */
function control({ type, title, oneOf, minimum = 0, maximum = Infinity }, value, change) {
  const choices = oneOf?.map((choice) => ({ value: choice.const, face: choice.title }));
  if (choices) return picker(".segments", title, choices, value, change);
  if (type === "boolean") return toggle(title, Boolean(value), change);
  if (type === "integer")
    return stepper(title, Number(value), { min: minimum, max: maximum }, change);
  return null;
}

/**
 * @param {RulesetInfo} ruleset
 * @param {Game} game
 */
export function houseRulesSummary(ruleset, game) {
  const rows = rulesInWords(ruleset, game)
    .filter(({ name }) => name !== "turn_seconds") // The lobby shows it unfolded, and play on its clock.
    .map(({ title, hint = "", value }) => setting(title, hint, h("span", {}, value)));
  return h(
    "details",
    {},
    h("summary", {}, words.houseRules),
    h("p", {}, ruleset.description),
    rows,
  );
}

/**
 * The game's options, and then the table's settings.
 * @param {RulesetInfo} ruleset
 * @param {Game} game
 * @returns {Rule[]}
 */
export function rulesInWords(ruleset, game) {
  const values = new Map(Object.entries(game.options));
  const options = optionsOf(ruleset).map(([name, { title, description, oneOf }]) => {
    const value = values.get(name);
    const plain = typeof value === "boolean" ? yesOrNo(value) : String(value);
    const named = oneOf?.find((choice) => choice.const === value)?.title;
    return { name, title, hint: description, value: named ?? plain };
  });
  return [...options, ...settingsInWords(game)];
}
