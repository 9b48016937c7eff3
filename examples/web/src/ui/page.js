// The one screen that is showing. It is drawn anew after anything that the player does.

/** @import { Child } from "./dom.js" */
import { render } from "./dom.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));

/** @type {() => Child} */
let screen = () => null;

/** @param {() => Child} view */
export function show(view) {
  screen = view;
  redraw();
}

export function redraw() {
  const focused = document.activeElement;
  render(root, [screen()]);
  if (focused instanceof HTMLElement && focused !== document.activeElement) {
    // A button that was pressed has often gone, and the keyboard must carry on from nearby.
    const next = focused.isConnected ? focused : root.querySelector("[data-landing]");
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  }
}

// Not at once: a redraw between a click and its `input` event would undo the choice.
for (const type of ["click", "input", "submit", "pointerdown", "pointerup", "pointercancel"]) {
  root.addEventListener(type, () => requestAnimationFrame(redraw));
}
