/** @import { Game, Player, RulesetInfo } from "../meyer-sdk.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Company } from "./company.js" */
/** @import { People } from "./people.js" */
/** @import { Table } from "./table.js" */
import { nameAt, playerAt, playersIn } from "../pieces/players.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { openSheet, sheetButton } from "../ui/sheet.js";
import { words } from "../words/language.js";
import { eveningScore, hearStragglers, stragglers } from "./evening.js";
import { Hosting, starterOf } from "./hosting.js";
import { houseRulesSummary, rulesInWords } from "./house-rules.js";
import { invitation } from "./invitation.js";
import { reactButton } from "./reactions.js";
import { isSlow, turnTimeSummary } from "./settings.js";
import { waitingRoom } from "./waiting-room.js";

/** What those at the table are told of, since it could pass unnoticed. */
const NEWS = ["host_changed", "table_changed", "player_left"];

/**
 * @param {Table} table
 * @param {People} people
 * @param {Company | null} company Null without a profile.
 * @param {RulesetInfo} ruleset
 * @param {(game: Game) => Child} joinForm
 */
export function lobby(table, people, company, ruleset, joinForm) {
  const hosting = new Hosting(table, ruleset);
  hearStragglers(table);
  const roomAt = (/** @type {Game} */ game) => game.settings.max_players ?? ruleset.max_players;

  /** @param {() => string} doubt What to ask first, if anything. */
  function start(doubt) {
    const go = () => table.insist((seat) => seat.start({ firstSeat: starterOf(seat.game) }));
    const question = doubt();
    if (!question) return go();
    openSheet(
      words.startQuestion,
      () => h("p", {}, question),
      () => sheetButton(".primary", words.start, go),
      () => table.game.status === "lobby" && doubt() === question,
    );
  }

  /** @param {Player} me */
  function startButton(me) {
    const { game, errand } = table;
    const busy = { "aria-disabled": errand.busy };
    if (me.host || startsWithoutHost(game)) {
      const doubt = () => stragglers(table) && words.leftOut(stragglers(table));
      return button(".primary.floating", words.start, () => start(doubt), busy);
    }
    const startAnyway = () => start(() => words.startAnywayHint);
    return game.settings.anyone_starts && button(".ghost", words.startAnyway, startAnyway, busy);
  }

  /** The rules that the host has changed since this guest sat down, as they now are. */
  function changedRules() {
    const { game, log } = table;
    const came = log.findLastIndex((e) => e.type === "player_joined" && e.seat === game.you);
    const names = log
      .slice(came + 1)
      .flatMap((event) => (event.type === "table_changed" ? event.changed : []));
    const rows = rulesInWords(ruleset, game)
      .filter(({ name }) => names.includes(name))
      .map(({ title, value }) => h("li", {}, `${title}: `, h("b", {}, value)));
    const props = { "aria-label": words.changedRules, "aria-live": "polite" };
    return (
      rows.length > 0 &&
      h("div.panel.changes", {}, h("h3", {}, words.changedRules), h("ul", props, rows))
    );
  }

  /** @param {boolean} isHost */
  function playersPanel(isHost) {
    const { game } = table;
    const players = playersIn(game, game.order);
    const room = roomAt(game);
    const host = players.find((player) => player.host);
    const canStart = players.length >= ruleset.min_players;
    const yetToCome = stragglers(table);
    const rows = players.map((player, place) =>
      h(
        "li",
        { key: player.seat },
        people.plate(player),
        isHost && hosting.toolsFor(player, place),
      ),
    );
    return h(
      "section.panel.players",
      { key: "players", "data-landing": true, tabindex: -1 },
      h("h2", {}, words.players, h("small", {}, `${players.length} / ${room}`), reactButton(table)),
      // Above the list, which would push it away as it grows.
      isHost && players.length < room && hosting.botAdder(),
      h("ol.roster", { "aria-label": words.players }, rows),
      yetToCome && h("p.notice", {}, words.yetToCome(yetToCome)),
      isHost && (canStart ? hosting.starterField(players) : h("p.aside", {}, words.needPlayers)),
      !isHost && canStart && h("p.aside", {}, whoStarts(game)),
      !isHost &&
        host &&
        !startsWithoutHost(game) &&
        h("p.aside", {}, words.waitingForHost(nameAt(game, host.seat))),
    );
  }

  return () => {
    const { game } = table;
    const me = playerAt(game, game.you);
    if (me && game.starts_at) return waitingRoom(table, people, game.starts_at);
    const isHost = Boolean(me?.host);
    const news = table.log.findLast(({ type }) => NEWS.includes(type));
    const score = eveningScore(table);
    return h(
      "main.column",
      {},
      table.reactions.draw(),
      me ? invitation(game.id) : joinForm(game),
      me && h("p.footnote.news", {}, news?.text),
      me && !isHost && changedRules(),
      score && h("div.panel", { key: "score" }, score),
      game.order.length < roomAt(game) && company?.invitePanel(),
      company?.turnOffer(),
      me && startsWithoutHost(game) && h("p.footnote", {}, words.slowLobby.anyoneStarts),
      isHost &&
        isSlow(game.settings) &&
        !startsWithoutHost(game) &&
        h("p.footnote", {}, words.slowLobby.youStart),
      playersPanel(isHost),
      h(
        "section.panel",
        { key: "rules" },
        h("h2", {}, words.theTable),
        turnTimeSummary(game.settings),
        isHost && hosting.lock(),
        me && !isHost && game.settings.locked && h("p.aside", {}, words.tableLocked),
        houseRulesSummary(ruleset, game),
        isHost && button("", words.changeRules, () => hosting.changeRules()),
      ),
      me && game.order.length >= ruleset.min_players && startButton(me),
    );
  };
}

/**
 * Whether a guest is offered the start, since a slow game's host has most likely closed the app.
 * @param {Game} game
 */
const startsWithoutHost = ({ settings }) => isSlow(settings) && settings.anyone_starts;

/** @param {Game} game */
function whoStarts(game) {
  const seat = starterOf(game);
  if (seat === undefined) return words.gamePicksStarter;
  return seat === game.you ? words.youGoFirst : words.goesFirst(nameAt(game, seat));
}
