/** @import { Child } from "../ui/dom.js" */
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { HOME, reopen } from "../ui/routes.js";
import { switchLanguage, words } from "../words/language.js";

/**
 * @param {Child} title
 * @param {...Child} tools
 */
export function topBar(title, ...tools) {
  return h(
    "header.top-bar",
    {},
    h("a.button.icon", { href: HOME, "aria-label": words.home, title: words.home }, "←"),
    h("h1", {}, title),
    ...tools,
  );
}

export function languageButton() {
  const change = () => {
    switchLanguage();
    reopen();
  };
  return button(".language", words.otherLanguage, change, {
    lang: words.language === "da" ? "en" : "da",
  });
}
