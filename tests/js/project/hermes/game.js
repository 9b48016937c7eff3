// An app that runs both on Node.js and on Hermes. It gives the lines that it would show.

const { Client, IllegalMove, WaitTimedOut } = require("meyer-sdk");

exports.play = async (url, platform) => {
  const client = new Client(url, { ...platform, language: "da", WebSocket: null });
  const lines = [];
  const profile = await client.createProfile({ name: "Åse 🎲" });
  const ida = await profile.createGame("meyer", { options: { lives: 1 } });
  const bo = await client.joinGame(ida.game.id, { name: "Bo" });
  await ida.start({ firstSeat: 0 });
  await ida
    .play({ type: "lift" })
    .catch((e) => lines.push(`${e.name} ${e instanceof IllegalMove}`));
  await bo.refresh({ timeoutMs: "soon" }).catch((error) => lines.push(error.name));
  await profile.signOutOthers();
  await ida.play({ type: "roll" });
  await ida.play({ type: "call", value: 32 });
  await bo.waitForTurn();
  await bo.leave();
  for await (const { events } of ida.watch({ after: 0 })) lines.push(...events.map((e) => e.text));
  for await (const { game } of profile.games({ finished: true })) lines.push(game.status);

  const silent = new Client(url, { language: "da", fetch: () => new Promise(() => {}) });
  const error = await silent.info({ timeoutMs: 1 }).catch((error) => error);
  lines.push(`${error instanceof WaitTimedOut} ${error.detail}`);
  return lines;
};
