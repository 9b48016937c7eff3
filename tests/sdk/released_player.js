// A program written against release 1.1.0. It prints a line at each step, for its test.
import { Client } from "./meyer-sdk.js";

const [url, gameId] = process.argv.slice(1);
const seat = await new Client(url).joinGame(gameId, { name: "Ida" });
console.log(JSON.stringify({ seat: seat.seat }));

let moved = false;
while ((await seat.waitForTurn({ timeoutMs: 20_000 })).status === "playing") {
  await seat.play(seat.game.legal_moves.at(-1));
  moved = true;
}
console.log(JSON.stringify({ moved, places: seat.game.result.places }));
