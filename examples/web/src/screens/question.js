/** @import { Referee } from "../main.js" */
/** @import { Props } from "../ui/dom.js" */
import { guestName } from "../api/storage.js";
import { InvalidRequest, MeyerError } from "../meyer-sdk.js";
import { input } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Errand } from "../ui/errand.js";
import { onLeaving } from "../ui/leaving.js";
import { currentRoute } from "../ui/routes.js";
import { words } from "../words/language.js";

export const CODE_FIELD = {
  autocapitalize: "characters",
  autocomplete: "off",
  spellcheck: "false",
};

/** A text field, the request that it leads to, and what the referee has against the answer. */
export class Question {
  errand = new Errand();
  #complaint = "";
  /** @type {HTMLInputElement | undefined} */
  #input;

  /**
   * @param {string} label
   * @param {{ get(): string | null, set(text: string): void }} answer Where the text is kept.
   * @param {Props} props
   * @param {typeof MeyerError} fault What a wrong answer throws, besides `InvalidRequest`.
   */
  constructor(label, answer, props, fault = InvalidRequest) {
    this.label = label;
    this.answer = answer;
    this.props = props;
    this.fault = fault;
  }

  /** @param {(answer: string) => Promise<unknown>} request */
  send(request) {
    this.errand.run(() => request(this.answer.get() ?? "").catch((error) => this.#complain(error)));
  }

  field() {
    const id = `complaint-${this.label.replace(/\W/g, "")}`;
    /** @param {string} text */
    const change = (text) => {
      this.answer.set(text);
      this.#complaint = "";
    };
    const props = {
      ...this.props,
      required: true,
      "aria-invalid": Boolean(this.#complaint),
      "aria-describedby": this.#complaint ? id : null,
      created: (/** @type {HTMLInputElement} */ element) => (this.#input = element),
    };
    return [
      h("label.field", {}, this.label, input(this.answer.get() ?? "", change, props)),
      this.#complaint && h("p.complaint", { id, role: "alert" }, this.#complaint),
    ];
  }

  /**
   * @param {string} classes
   * @param {string} label
   */
  button(classes, label) {
    return h(`button.button${classes}`, { "aria-disabled": this.errand.busy }, label);
  }

  /** @param {unknown} error */
  #complain(error) {
    if (!(error instanceof MeyerError)) throw error;
    if (!(error instanceof InvalidRequest || error instanceof this.fault)) throw error;
    const [first] = error instanceof InvalidRequest ? error.errors : [];
    this.#complaint = (first ?? error).detail;
    this.#input?.focus();
  }
}

/** An answer that is kept until the page is reloaded, and is never stored. */
export function jotting() {
  let text = "";
  return { get: () => text, set: (/** @type {string} */ typed) => void (text = typed) };
}

/** A name that is typed and not sent. @type {string | null} */
let draft = null;

/** @param {Referee} referee */
export function nameQuestion({ service, me }) {
  const { tab } = currentRoute();
  // A game's three pages are one form to the player.
  onLeaving(() => {
    if (!tab || !currentRoute().tab) draft = null;
  });
  const name = {
    get: () => draft ?? me?.profile.name ?? guestName.get(),
    set: (/** @type {string} */ typed) => void (draft = typed),
  };
  const props = { maxlength: service.limits.name_length, autocomplete: "nickname" };
  return new Question(words.yourName, name, props);
}
