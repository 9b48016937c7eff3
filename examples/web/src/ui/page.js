// The one screen that is showing, and the sheet over it. They are drawn anew after anything that
// the player does.

/** @import { Child } from "./dom.js" */
/** @import { Point } from "./guard.js" */
import { render } from "./dom.js";
import { guarded } from "./guard.js";
import { keepNoticesIn } from "./notices.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));

/** @type {() => Child} */
let screen = () => null;
/** @type {(() => Child) | null} */
let sheet = null;
/** What the screen has to say that no sheet may hide. @type {() => Child} */
export let urgentNews = () => null;
/** How many times the page has been drawn. */
export let drawings = 0;

/**
 * @param {() => Child} view
 * @param {() => Child} [urgent] Is drawn at the top of any sheet over it.
 */
export function show(view, urgent = () => null) {
  screen = view;
  urgentNews = urgent;
  cover(null);
}

/** @param {(() => Child) | null} view A `dialog`, or null for none. */
export function cover(view) {
  root.querySelector("dialog")?.close(); // Hands the focus back, which removing it would not.
  sheet = view;
  redraw();
}

export function redraw() {
  draw();
}

/** @param {Point} [finger] */
function draw(finger) {
  const focused = document.activeElement;
  drawings++;
  guarded(root, () => render(root, [screen(), sheet?.()]), finger);
  keepNoticesIn(root.querySelector("dialog") ?? document.body);
  if (focused instanceof HTMLElement && focused !== document.activeElement) {
    // A button that was pressed has often gone, and the keyboard must carry on from nearby.
    const next = focused.isConnected ? focused : root.querySelector("[data-landing]");
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  }
}

/** Where the screen was last touched. @type {Point | undefined} */
let finger;
root.addEventListener("pointerdown", ({ x, y }) => (finger = { x, y }));

// Not at once: a redraw between a click and its `input` event would undo the choice.
for (const type of ["click", "input", "submit", "pointerdown", "pointerup", "pointercancel"]) {
  root.addEventListener(type, () => requestAnimationFrame(() => draw(finger)));
}
