// A sheet lies over the screen, one at a time, until it is closed or the screen changes.

/** @import { Child } from "./dom.js" */
import { words } from "../words/language.js";
import { button, iconButton } from "./controls.js";
import { h } from "./dom.js";
import { cover, urgentNews } from "./page.js";

let opened = 0;

/**
 * @param {string} title
 * @param {() => Child} contents Drawn anew with the page. It scrolls if it is long.
 * @param {() => Child} [actions] Buttons that stay in sight below it.
 * @param {() => unknown} [applies] The sheet closes by itself when this is no longer so.
 */
export function openSheet(title, contents, actions, applies = () => true) {
  const key = ++opened;
  const props = {
    key,
    "aria-label": title,
    created: (/** @type {HTMLDialogElement} */ dialog) => dialog.isConnected && dialog.showModal(),
    onclick: (/** @type {Event} */ { target, currentTarget }) =>
      void (target === currentTarget && closeSheet()),
    oncancel: closeSheet,
  };
  cover(() => {
    if (!applies()) queueMicrotask(() => key === opened && closeSheet());
    return h(
      "dialog.sheet",
      props,
      h("div.urgent", { "aria-live": "assertive" }, urgentNews()),
      h("header", {}, h("h2", {}, title), iconButton("×", words.close, closeSheet)),
      h("div.contents", {}, contents()),
      actions && h("footer", {}, actions()),
    );
  });
}

export function closeSheet() {
  cover(null);
}

/**
 * A button that closes its sheet, and then acts.
 * @param {string} classes
 * @param {string} label
 * @param {() => unknown} action
 */
export function sheetButton(classes, label, action) {
  const closeAndAct = () => {
    closeSheet();
    action();
  };
  return button(classes, label, closeAndAct, { key: label });
}

/**
 * Asks before something that cannot be undone.
 * @param {{ title: string, text: string, yes: string }} question `yes` names the deed.
 * @param {() => unknown} action
 * @param {() => unknown} [applies] Whether a yes would still mean what was asked.
 */
export function confirmSheet({ title, text, yes }, action, applies) {
  openSheet(
    title,
    () => h("p", {}, text),
    () => [button("", words.neverMind, closeSheet), sheetButton(".danger", yes, action)],
    applies,
  );
}
