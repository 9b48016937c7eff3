import { h } from "../ui/dom.js";

/** Where each face has its pips, on a grid of three by three. */
const PIPS = [[], [5], [3, 7], [3, 5, 7], [1, 3, 7, 9], [1, 3, 5, 7, 9], [1, 3, 4, 6, 7, 9]];

/** @param {number | null} face Null for a die that could be anything. */
export function die(face) {
  if (face === null) return h("span.die.open", {}, "?");
  const pips = (PIPS[face] ?? []).map((cell) =>
    h("i", { vars: { row: Math.ceil(cell / 3), column: ((cell - 1) % 3) + 1 } }),
  );
  return h("span.die", {}, pips);
}

/** @param {number[]} faces */
export function dice(faces) {
  return h("span.dice", { role: "img", "aria-label": faces.join(", ") }, faces.map(die));
}
