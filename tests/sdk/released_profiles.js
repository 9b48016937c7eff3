// A program written against release 1.1.0. It uses profiles, and prints what it saw.
import { Backend, Client, Unauthorized } from "./meyer-sdk.js";

const [url] = process.argv.slice(1);
const client = new Client(url);
const backend = new Backend(url, { secretKey: "sk_test" });

const session = await backend.createSession("released in TypeScript", { name: "Ida" });
const ida = await client.resumeProfile(session.token);
const bo = await client.createProfile({ name: "Bo" });
const tablet = await client.signIn((await ida.linkCode()).code);
const seat = await ida.quickGame("snyd", { pool: "released" });
await (await bo.quickGame("snyd", { pool: "released" })).leave();
const { value: finished } = await tablet.games({ finished: true }).next();
await tablet.rename("Ida B");
const [stats] = (await bo.getProfile(ida.profile.id)).stats;
const { name } = await ida.refresh();

await backend.eraseProfile(ida.profile.id);
const erased = await tablet.refresh().catch((error) => error instanceof Unauthorized);
const listed = finished.game.id === seat.game.id;
console.log(JSON.stringify({ listed, name, won: stats.won, erased }));
