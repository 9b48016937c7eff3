// Taking a seat, and giving it up.

/** @import { JoinRequest, Seat } from "openapi" */
/** @import { Referee } from "../main.js" */
/** @import { Table } from "./table.js" */
import { Refusal } from "../api/http.js";
import { Outbox } from "../api/outbox.js";
import { randomSeed } from "../api/random.js";
import { Stored, tokenFor } from "../api/storage.js";
import { form, input } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Errand } from "../ui/errand.js";
import { HOME, moveOnTo, tableLink } from "../ui/routes.js";
import { words } from "../words/language.js";

/** @type {Stored<string>} */
export const myName = new Stored("name");

/** The id of the game that the player is in the middle of. @type {Stored<string>} */
export const unfinishedGame = new Stored("unfinished");

/** @param {Seat} seat */
export function takeSeat({ token, game }) {
  tokenFor(game.id).set(token);
  moveOnTo(tableLink(game.id));
}

/** @param {string} id */
export function forgetSeat(id) {
  tokenFor(id).set(null);
  if (unfinishedGame.get() === id) unfinishedGame.set(null);
}

/**
 * @param {Table} table
 * @param {number} seat
 */
export function leave(table, seat) {
  table.ask(async (client, id) => {
    await client.remove(id, seat).catch((error) => {
      if (!(error instanceof Refusal && error.code === "unauthorized")) throw error;
    });
    forgetSeat(id);
    moveOnTo(HOME);
  });
}

/** @param {Referee} referee */
export function nameField({ service }) {
  const props = { required: true, maxlength: service.limits.name_length, autocomplete: "nickname" };
  return h(
    "label.field",
    {},
    words.yourName,
    input(myName.get() ?? "", (name) => myName.set(name), props),
  );
}

/**
 * @param {Referee} referee
 * @param {string} code
 */
export function joinForm(referee, code) {
  const errand = new Errand();
  /** @type {Outbox<JoinRequest>} */
  const outbox = new Outbox(`join ${code}`, (body, key) =>
    referee.client.join(code, body, key).then(takeSeat),
  );
  const join = () =>
    errand.run(() => outbox.send({ name: myName.get() ?? "", seed: randomSeed() }));
  errand.run(() => outbox.resume());

  return () =>
    form(
      ".panel",
      join,
      nameField(referee),
      h("button.button.primary", { "aria-disabled": errand.busy }, words.sitDown),
    );
}
