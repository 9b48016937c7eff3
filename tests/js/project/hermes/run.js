// Plays game.js on Node.js against a referee, and then on Hermes against the recorded answers,
// compiled as React Native compiles a package. It prints the lines of each.

const { execFileSync } = require("node:child_process");
const { writeFileSync } = require("node:fs");
const { transformSync } = require("@babel/core");
const { buildSync } = require("esbuild");
const { play } = require("./game.js");

const BINARIES = { linux: "linux64-bin", darwin: "osx-bin" };
const recording = { url: process.argv[2], exchanges: [], randomness: [] };

const recorders = {
  getRandomValues: (bytes) => recording.randomness.push([...crypto.getRandomValues(bytes)]),
  async fetch(address, { signal, ...init }) {
    const response = await fetch(address, init);
    recording.exchanges.push({
      request: JSON.stringify([address, init]),
      status: response.status,
      headers: Object.fromEntries(response.headers),
      text: await response.clone().text(),
    });
    return response;
  },
};

function compile(entry) {
  const [{ text }] = buildSync({ entryPoints: [entry], bundle: true, write: false }).outputFiles;
  const presets = [["@react-native/babel-preset", { enableBabelRuntime: false }]];
  return transformSync(text, { filename: entry, presets }).code;
}

play(recording.url, recorders).then((lines) => {
  console.log(JSON.stringify(lines));
  writeFileSync("recording.json", JSON.stringify(recording));
  writeFileSync("bundle.js", compile("replay.js"));
  const hermes = require.resolve(`hermes-engine-cli/${BINARIES[process.platform]}/hermes`);
  execFileSync(hermes, ["-w", "bundle.js"], { stdio: "inherit" });
});
