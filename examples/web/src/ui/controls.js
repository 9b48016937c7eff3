// Buttons and fields. They are the browser's own, so keyboards and screen readers know them.

/** @import { Child, Props } from "./dom.js" */
import { words } from "../words/language.js";
import { h } from "./dom.js";

/**
 * @param {string} classes As in `.primary`, or empty.
 * @param {Child} label
 * @param {() => unknown} action
 * @param {Props} props
 */
export function button(classes, label, action, props = {}) {
  return h(
    `button.button${classes}`,
    { type: "button", onclick: () => void action(), ...props },
    label,
  );
}

/**
 * @param {string} glyph
 * @param {string} label
 * @param {() => unknown} action
 * @param {Props} props
 */
export function iconButton(glyph, label, action, props = {}) {
  return button(".icon", glyph, action, { "aria-label": label, title: label, ...props });
}

/**
 * @param {string} classes
 * @param {() => unknown} submit
 * @param {...Child} children
 */
export function form(classes, submit, ...children) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return h(`form${classes}`, { onsubmit }, ...children);
}

/**
 * @param {string} value
 * @param {(value: string) => void} change
 * @param {Props} props
 */
export function input(value, change, props) {
  /** @param {{ target: HTMLInputElement }} event */
  const oninput = ({ target }) => change(target.value);
  return h("input", { ...props, value, oninput });
}

/**
 * One choice among a few, as radio buttons.
 * @template T
 * @param {string} classes
 * @param {string} label
 * @param {{ value: T, face: Child, name?: string }[]} choices `name` is what is read aloud.
 * @param {T} chosen
 * @param {(value: T) => void} choose
 */
export function picker(classes, label, choices, chosen, choose) {
  const radios = choices.map(({ value, face, name }) =>
    h(
      "label.choice",
      { key: String(value) },
      h("input", {
        type: "radio",
        name: label,
        "aria-label": name,
        checked: value === chosen,
        oninput: () => choose(value),
      }),
      h("span", { "aria-hidden": Boolean(name) }, face),
    ),
  );
  return h(`div.picker${classes}`, { role: "radiogroup", "aria-label": label }, radios);
}

/**
 * @param {string} label
 * @param {number} value
 * @param {{ min: number, max: number }} range
 * @param {(value: number) => void} change
 */
export function stepper(label, value, { min, max }, change) {
  /** @type {(glyph: string, name: string, to: number) => Child} */
  const step = (glyph, name, to) => {
    const allowed = min <= to && to <= max;
    return iconButton(glyph, name, () => allowed && change(to), { "aria-disabled": !allowed });
  };
  return h(
    "div.stepper",
    { role: "group", "aria-label": label },
    step("−", words.fewer, value - 1),
    h("output", {}, value),
    step("+", words.more, value + 1),
  );
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} change
 */
export function toggle(label, checked, change) {
  /** @param {{ target: HTMLInputElement }} event */
  const oninput = ({ target }) => change(target.checked);
  return h("input.switch", {
    type: "checkbox",
    role: "switch",
    "aria-label": label,
    checked,
    oninput,
  });
}
