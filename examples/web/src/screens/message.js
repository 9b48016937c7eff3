import { cupShape } from "../pieces/cup.js";
import { h } from "../ui/dom.js";
import { HOME } from "../ui/routes.js";
import { words } from "../words/language.js";

export function loadingScreen(text = words.loading) {
  return h("main.message", {}, h("div.cup", {}, cupShape(0)), h("p", {}, text));
}

/** @param {string} text */
export function troubleScreen(text) {
  // With no game in the address, it is the link's server that is at fault.
  const href = location.hash.length > HOME.length ? HOME : location.pathname;
  return h(
    "main.column",
    {},
    h(
      "div.panel.trouble",
      {},
      h("p", { role: "alert" }, text),
      h("a.button.primary", { href }, words.home),
    ),
  );
}
