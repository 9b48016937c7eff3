/** @import { Ruleset, RulesetInfo, SeatHandle } from "../meyer-sdk.js" */
/** @import { Referee } from "../main.js" */
import { listGames, namedProfile } from "../api/profile.js";
import { botsFill, Stored } from "../api/storage.js";
import { AlreadyWaiting } from "../meyer-sdk.js";
import { hasHost, takeSeat } from "../table/seating.js";
import { setting } from "../table/settings.js";
import { form, stepper, toggle } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { seeThrough } from "../ui/leaving.js";
import { toast } from "../ui/notices.js";
import { words } from "../words/language.js";
import { gamePage } from "./game-page.js";
import { nameQuestion } from "./question.js";

const TABLE_SIZES = { min: 2, max: 6 };

/** @type {Stored<{ players: number, bots: boolean }>} */
const kept = new Stored("quick game");
const wishes = () => kept.get() ?? { players: TABLE_SIZES.min, bots: true };

/**
 * The seat in the profile's present quick game. The list can also hold older ones that it is out of.
 * @param {Referee} referee
 */
async function newestQuickGame(referee) {
  let newest = { openedAt: 0, seat: /** @type {SeatHandle | null} */ (null) };
  for (const { game, handle } of await listGames(referee)) {
    const created = hasHost(game) ? undefined : (await handle?.events().next())?.value;
    const openedAt = created ? Date.parse(created.at) : 0;
    if (openedAt > newest.openedAt) newest = { openedAt, seat: handle };
  }
  return newest.seat;
}

/**
 * @param {Referee} referee
 * @param {RulesetInfo} ruleset
 */
export function quickGameScreen(referee, ruleset) {
  const name = nameQuestion(referee);

  /** @param {string} typed */
  async function ask(typed) {
    const asked = wishes();
    const me = await namedProfile(referee, typed);
    try {
      // If leaving the screen cut this off, it could start a search that no screen shows.
      const seat = await seeThrough(me.quickGame(/** @type {Ruleset} */ (ruleset.id), asked));
      botsFill(seat.game.id).set(asked.bots);
      takeSeat(seat);
    } catch (error) {
      if (!(error instanceof AlreadyWaiting)) throw error;
      const seat = await newestQuickGame(referee);
      toast(error.detail);
      if (seat) takeSeat(seat); // It can be cancelled there, or played out.
    }
  }

  return () => {
    const { players, bots } = wishes();
    return gamePage(
      referee,
      ruleset,
      { tab: "quick" },
      form(
        ".stack",
        () => name.send(ask),
        h(
          "div.panel",
          {},
          h("small", {}, words.quickHint),
          name.field(),
          setting(
            words.players,
            "",
            stepper(words.players, players, TABLE_SIZES, (players) => kept.set({ players, bots })),
          ),
          setting(
            words.botsFillUp,
            "",
            toggle(words.botsFillUp, bots, (bots) => kept.set({ players, bots })),
          ),
        ),
        name.button(".primary.floating", words.playNow),
      ),
    );
  };
}
