// A tap acts only on what the player can have seen. A control that a redraw has just brought in,
// moved or given a new meaning ignores taps for a moment. And a second tap on one spot was aimed
// at what the first was, so it acts only if that is still there. Keys aim at the focus and always act.

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ box: DOMRect, meaning: string }} Look */

/** Longer than a double tap, and shorter than it takes to read a button and reach for it. */
const SETTLE_MS = 450;
/** Until then, a tap on the same spot may be a finger that doubts whether the first one worked. */
const REPEAT_MS = 900;
/** A control that shifts by less than this is still under the finger. */
const SHIFT_PX = 8;
/** How far the second tap of two may stray from the first. */
const STRAY_PX = 16;

/** @type {WeakMap<Element, number>} */
const changedAt = new WeakMap();
/** When the finger came down. A screen reader may click without one. @type {number | null} */
let pressedAt = null;
/** With the controls as they then were. @type {Point & { at: number, saw: Map<Element, Look> } | null} */
let lastTap = null;

/**
 * Makes a change to the page, and notes which controls it touched.
 * @param {Element} root
 * @param {() => void} change
 * @param {Point} [finger] Where the tap fell that asked for the change. What it brings up
 *   elsewhere is expected, and is ready at once.
 */
export function guarded(root, change, finger) {
  const before = survey(root);
  change();
  for (const [control, look] of survey(root)) {
    if (isSame(before.get(control), look)) continue;
    if (!finger || isUnder(look.box, finger)) changedAt.set(control, performance.now());
  }
}

/**
 * The controls within reach, which a sheet limits to its own.
 * @param {Element} root
 */
function survey(root) {
  const sheet = root.querySelector("dialog");
  const elements = [sheet, ...(sheet ?? root).querySelectorAll("*")];
  return new Map(elements.filter(isControl).map((control) => [control, lookOf(control)]));
}

/**
 * @param {EventTarget | null} node
 * @returns {node is HTMLElement}
 */
function isControl(node) {
  return (
    node instanceof HTMLElement && (node.matches("a, button, input, summary") || !!node.onclick)
  );
}

/** @param {HTMLElement} control */
function lookOf(control) {
  const name = control.getAttribute("aria-label") ?? control.textContent;
  const meaning = [name, control.getAttribute("href"), control.getAttribute("aria-disabled")];
  return { box: control.getBoundingClientRect(), meaning: meaning.join() };
}

/** @type {(old: Look | undefined, look: Look) => boolean} */
const isSame = (old, { box, meaning }) =>
  old?.meaning === meaning && distance(centre(old.box), centre(box)) < SHIFT_PX;

/** @type {(box: DOMRect) => Point} */
const centre = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** @type {(from: Point, to: Point) => number} */
const distance = (from, to) => Math.hypot(to.x - from.x, to.y - from.y);

/** @type {(box: DOMRect, finger: Point) => boolean} */
const isUnder = ({ left, right, top, bottom }, { x, y }) =>
  Math.max(left - x, x - right, top - y, y - bottom) < STRAY_PX;

/**
 * @param {HTMLElement} control
 * @param {Point} finger
 * @param {number} chosenAt
 */
function wasSeen(control, finger, chosenAt) {
  if (chosenAt - (changedAt.get(control) ?? -Infinity) < SETTLE_MS) return false;
  if (!lastTap || chosenAt - lastTap.at >= REPEAT_MS) return true;
  return distance(lastTap, finger) >= STRAY_PX || isSame(lastTap.saw.get(control), lookOf(control));
}

/** @param {MouseEvent} click */
function ignoreIfUnseen(click) {
  const control = click.composedPath().find(isControl);
  const chosenAt = pressedAt ?? click.timeStamp;
  pressedAt = null;
  const isByKey = click.detail === 0;
  if (!control || isByKey) return;
  if (wasSeen(control, click, chosenAt)) {
    lastTap = { x: click.x, y: click.y, at: performance.now(), saw: survey(document.body) };
  } else {
    click.preventDefault();
    click.stopPropagation();
  }
}

// The choice is made when the finger comes down, however long it stays.
document.addEventListener("pointerdown", ({ timeStamp }) => (pressedAt = timeStamp), true);
document.addEventListener("click", ignoreIfUnseen, true);
// The finger is scrolling, and so looking for something else.
document.addEventListener("pointercancel", () => (pressedAt = lastTap = null), true);
