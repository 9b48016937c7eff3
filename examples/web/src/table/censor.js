/** @import { Event as GameEvent, Game, Player } from "../meyer-sdk.js" */
import { blocks, isBlocked } from "../api/blocks.js";
import { shownName } from "../pieces/players.js";
import { words } from "../words/language.js";

/**
 * Keeps blocked players' names out of the referee's sentences. If a name is also a word of the game,
 * such as "53", that word goes too.
 */
export class Censor {
  /** By each name that they have gone by, since sentences outlast seats. @type {Map<string, Player>} */
  #players = new Map();
  #game;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    this.see(game);
  }

  /** @param {Game} game */
  see(game) {
    this.#game = game;
    for (const player of game.players) this.#players.set(player.display_name, player);
  }

  /**
   * A copy whose `text` is censored as it is read, so a block takes effect at the next redraw.
   * @param {GameEvent} event
   * @returns {GameEvent}
   */
  event(event) {
    let { text } = event;
    const censored = () => this.#sentence(text, "seat" in event ? event.seat : null);
    return {
      ...event,
      get text() {
        return censored();
      },
      set text(reworded) {
        text = reworded;
      },
    };
  }

  /**
   * @param {string} text
   * @param {number | null} seat Whose event it is.
   */
  #sentence(text, seat) {
    const players = [...this.#players.values()];
    // An event names no profile, so one who left the lobby unseen is known only by their name.
    const isUnseen = seat !== null && !players.some((player) => player.seat === seat);
    if (!isUnseen && !players.some(isBlocked)) return text;
    const shown = new Map(players.map((one) => [one.display_name, shownName(this.#game, one)]));
    if (isUnseen) for (const { name } of blocks) shown.set(name, words.blockedPlayer);
    return replaceNames(text, shown);
  }
}

/**
 * Replaces whole names, the longest first, so that "Bo" is not found in "Bolette" or "Bo 2".
 * @param {string} text
 * @param {Map<string, string>} shown
 */
function replaceNames(text, shown) {
  const names = [...shown.keys()]
    .filter((name) => text.includes(name))
    .sort((one, other) => other.length - one.length)
    .map((name) => name.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  const whole = new RegExp(`(?<![\\p{L}\\p{N}])(?:${names.join("|")})(?![\\p{L}\\p{N}])`, "gu");
  return text.replace(whole, (name) => shown.get(name) ?? name);
}
