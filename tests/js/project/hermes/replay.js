// Runs on Hermes, which has no network. Each request must be the one that Node.js sent.

const { play } = require("./game.js");
const { url, exchanges, randomness } = require("./recording.json");

// What React Native adds to the engine, at its barest.
globalThis.performance = { now: Date.now };
globalThis.AbortController = class {
  abort() {}
};
// The engine's own timers fire in the order they were set, whatever their delay.
const timers = new Set();
globalThis.clearTimeout = (timer) => timers.delete(timer);
const soon = globalThis.setTimeout;
globalThis.setTimeout = (act, ms) => {
  const timer = {};
  if (ms <= 1) soon(() => timers.has(timer) && act());
  timers.add(timer);
  return timer;
};

async function fetch(address, { signal, ...init }) {
  const { request, status, headers, text } = exchanges.shift();
  if (JSON.stringify([address, init]) !== request) print(`Expected ${request}`);
  const get = (name) => headers[name.toLowerCase()] ?? null;
  return { status, ok: status < 300, headers: { get }, text: async () => text };
}

play(url, { fetch, getRandomValues: (bytes) => bytes.set(randomness.shift()) }).then(
  (lines) => print(JSON.stringify(lines)),
  (error) => print(error.stack),
);
