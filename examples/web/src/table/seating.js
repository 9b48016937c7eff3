// Taking a seat, and giving it up.

/** @import { Client, Game, Invitation, Player, ProfileHandle, SeatHandle } from "../meyer-sdk.js" */
/** @import { Referee } from "../main.js" */
/** @import { Table } from "./table.js" */
import { namedProfile } from "../api/profile.js";
import { guestName, guestTokenFor, pastTokenFor, seatNumberAt } from "../api/storage.js";
import { tokenFor, unfinishedGame } from "../api/storage.js";
import { Banned, Forbidden, TableFull, TableLocked } from "../meyer-sdk.js";
import { Unauthorized, WrongStatus } from "../meyer-sdk.js";
import { nameQuestion } from "../screens/question.js";
import { form } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { isLeaving } from "../ui/leaving.js";
import { Lookup } from "../ui/lookup.js";
import { HOME, moveOnTo, tableLink } from "../ui/routes.js";
import { words } from "../words/language.js";

/** The games that the player chose to leave, where losing the seat is no news. */
export const leftByChoice = new Set();

/** @param {SeatHandle} seat */
export function takeSeat({ token, game, seat }) {
  const isGuest = game.players.some((player) => player.seat === seat && !player.profile_id);
  if (isGuest) guestTokenFor(game.id, seat).set(token);
  tokenFor(game.id).set(token);
  leftByChoice.delete(game.id);
  moveOnTo(tableLink(game.id));
}

/**
 * Takes the seat that a request was after when a reload cut it off, a guest's or the profile's.
 * @param {Referee} referee
 * @param {(asker: Client | ProfileHandle) => Promise<SeatHandle | null>} resend
 */
export async function takeUp({ client, me }, resend) {
  const seat = (await resend(client)) ?? (me && (await resend(me)));
  if (seat) takeSeat(seat);
  return seat;
}

/** @param {string} id */
export function forgetSeat(id) {
  pastTokenFor(id).set(tokenFor(id).get() ?? pastTokenFor(id).get());
  tokenFor(id).set(null);
  if (unfinishedGame.get() === id) unfinishedGame.set(null);
}

/**
 * @param {Table} table
 * @param {{ onlyInLobby?: boolean, to?: string }} how `to` is the screen to go on to.
 */
export function leave(table, { onlyInLobby = false, to = HOME } = {}) {
  table.insist(async (seat) => {
    const { id } = seat.game;
    leftByChoice.add(id);
    await seat.leave({ onlyInLobby }).catch((error) => {
      if (error instanceof Unauthorized) return;
      leftByChoice.delete(id);
      throw error;
    });
    forgetSeat(id);
    if (onlyInLobby) seatNumberAt(id).set(null); // One may sit down there again.
    if (!isLeaving()) moveOnTo(to);
  });
}

/**
 * The viewer's player, also one who has left or been put out, and whose view is a spectator's.
 * @param {Referee} referee
 * @param {Game} game
 */
export function ownPlayer({ me }, { id, you, players }) {
  /** @param {Player} player */
  const wasMine = ({ seat, left, profile_id }) =>
    left && (profile_id ? profile_id === me?.profile.id : seat === seatNumberAt(id).get());
  return players.find((player) => (you === null ? wasMine(player) : player.seat === you));
}

/** A quick game has no host. @param {Game} game */
export const hasHost = ({ players }) => players.some(({ host }) => host);

/**
 * What keeps a newcomer out of a lobby, if anything does.
 * @param {Game} game
 * @param {Invitation[]} invitations The host's opens a locked table.
 */
export function whyNoSeat({ starts_at, settings, players }, invitations = []) {
  const host = players.find((player) => player.host);
  const hasKey = invitations.some(({ by }) => by.profile_id === host?.profile_id);
  if (starts_at) return words.quickTable;
  if (settings.locked && !hasKey) return words.tableLocked;
  return players.length === settings.max_players ? words.tableFull : "";
}

/**
 * The way to a seat, or why there is none.
 * @param {Referee} referee
 * @param {string} code
 * @param {string} barred Why this player can never sit here, if that is known.
 */
export function joinForm(referee, code, barred = "") {
  const name = nameQuestion(referee);
  /** @type {Lookup<Invitation[]>} */
  const lookup = new Lookup();
  const readInvitations = async () =>
    ((await referee.me?.invitations()) ?? []).filter(({ game_id }) => game_id === code);

  /** @param {string} typed */
  async function join(typed) {
    // A link without the app's key makes no profile, but still seats a guest.
    const me = await namedProfile(referee, typed).catch((error) => {
      if (referee.me || !(error instanceof Unauthorized)) throw error;
      guestName.set(typed);
    });
    try {
      takeSeat(await (me ? me.joinGame(code) : referee.client.joinGame(code, { name: typed })));
    } catch (error) {
      const mayPass = [TableLocked, TableFull, Banned].some((kind) => error instanceof kind);
      if (mayPass || !(error instanceof Forbidden || error instanceof WrongStatus)) throw error;
      barred = error.detail;
    }
  }

  /** @param {Game} [game] Unknown where there are no spectators. */
  return (game) => {
    const invitations = referee.me ? lookup.get([], readInvitations) : [];
    if (!invitations) return h("div.panel", {}, h("p.aside", {}, words.oneMoment));
    const obstacle = barred || (game && whyNoSeat(game, invitations));
    if (!obstacle) {
      const send = () => name.send(join);
      const by = invitations[0]?.by.name;
      const invited = by && h("p.notice", {}, words.invitedBy(`\u2068${by}\u2069`));
      return form(".panel", send, invited, ...name.field(), name.button(".primary", words.sitDown));
    }
    const home = h("a.button", { href: HOME }, words.home);
    return h("div.panel", {}, h("p.notice", { role: "status" }, obstacle), home);
  };
}
