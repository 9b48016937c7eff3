// Leaving a screen stops its requests. What the player has confirmed there is seen through first.

/** @type {Set<Promise<unknown>>} */
const underWay = new Set();
/** @type {(() => void)[]} */
let farewells = [];
/** The present screen's. `location` is ahead of it while it is being left. */
let address = location.hash;

/**
 * Holds the next screen back until this has settled.
 * @template T
 * @param {Promise<T>} request
 */
export function seeThrough(request) {
  underWay.add(request);
  return request.finally(() => underWay.delete(request));
}

/** @param {() => void} farewell Called if the player goes from this screen to another address. */
export function onLeaving(farewell) {
  farewells.push(farewell);
}

/** Whether the player has already chosen where to go from here. */
export const isLeaving = () => location.hash !== address;

/** @param {() => void} onWait Called if the screen cannot be closed at once. */
export async function leaveScreen(onWait) {
  const due = isLeaving() ? farewells : [];
  farewells = [];
  for (const farewell of due) farewell();
  if (underWay.size > 0) onWait();
  while (underWay.size > 0) await Promise.allSettled(underWay);
  address = location.hash;
}

// A reload cannot be held back, but the browser can ask first.
addEventListener("beforeunload", (event) => void (underWay.size > 0 && event.preventDefault()));
