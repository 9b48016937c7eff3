// What the host can do in a lobby. Each change goes to the referee at once, for all to see.

/** @import { BotLevel, Player, RulesetInfo } from "../meyer-sdk.js" */
/** @import { Table } from "./table.js" */
import { Stored } from "../api/storage.js";
import { nameAt } from "../pieces/players.js";
import { button, iconButton, picker, toggle } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { confirmSheet, openSheet, sheetButton } from "../ui/sheet.js";
import { words } from "../words/language.js";
import { houseRulesForm } from "./house-rules.js";
import { setting, settingsForm } from "./settings.js";

/** @type {BotLevel[]} */
const LEVELS = ["easy", "normal", "expert"];

export class Hosting {
  /** @type {BotLevel} */
  #level = "normal";
  /** The referee hears of the starter only at the start. @type {Stored<number>} */
  #starter;

  /**
   * @param {Table} table
   * @param {RulesetInfo} ruleset
   */
  constructor(table, ruleset) {
    this.table = table;
    this.ruleset = ruleset;
    this.#starter = new Stored("starter", table.game.id);
  }

  /** Undefined if it is left to chance. */
  get starter() {
    return this.table.game.order.find((seat) => seat === this.#starter.get());
  }

  /**
   * @param {Player} player
   * @param {number} place
   */
  toolsFor({ seat, bot, display_name: name }, place) {
    const { game } = this.table;
    const remove = () => this.table.insist((host) => host.removePlayer(seat));
    const askFirst = () => confirmSheet(words.removeQuestion(nameAt(game, seat)), remove);
    // Each tool keeps its column, so that none takes another's place when the rows change.
    return [
      place > 0
        ? iconButton("↑", words.moveUp(name), () => this.#moveUp(seat), { key: "up" })
        : h("span.no-tool"),
      seat === game.you
        ? h("span.no-tool")
        : iconButton("×", words.remove(name), bot ? remove : askFirst, { key: "remove" }),
    ];
  }

  botAdder() {
    const levels = LEVELS.map((value) => ({ value, face: words.levels[value] }));
    const add = () => this.table.ask((host) => host.addBot(this.#level));
    return h(
      "div.bot-adder",
      {},
      picker(".segments", words.botLevel, levels, this.#level, (level) => (this.#level = level)),
      button("", words.addBot, add, { "aria-disabled": this.table.errand.busy }),
    );
  }

  /** @param {Player[]} players */
  starterField(players) {
    /** @param {{ target: HTMLSelectElement }} event */
    const oninput = ({ target }) => this.#chooseStarter(target.value ? Number(target.value) : null);
    const choices = players.map(({ seat, display_name }) =>
      h("option", { key: seat, value: `${seat}` }, display_name),
    );
    const select = h(
      "select",
      { oninput, value: `${this.starter ?? ""}` },
      h("option", { value: "" }, words.byChance),
      choices,
    );
    const mayBeLost = this.starter !== undefined && this.table.game.settings.anyone_starts;
    return [
      h("label.field", {}, words.whoStarts, select),
      mayBeLost && h("small", {}, words.starterHint),
    ];
  }

  lock() {
    /** @param {boolean} locked */
    const change = (locked) =>
      this.table.insist((host) => host.changeTable({ settings: { locked } }));
    const isLocked = Boolean(this.table.game.settings.locked);
    return setting(words.lock, words.lockHint, toggle(words.lock, isLocked, change));
  }

  changeRules() {
    const { game } = this.table;
    const { turn_seconds = null, bot_delay_seconds, advice, anyone_starts } = game.settings;
    const isAlone = !game.series.previous_id && !this.#hasHadCompany();
    // Advice cannot be turned on once another person has sat down.
    const offered = (advice || isAlone) && { advice };
    const settings = { turn_seconds, bot_delay_seconds, ...offered, anyone_starts };
    const options = { ...game.options };
    const save = () => {
      // Null would leave a limit as it is, and 0 turns it off.
      const noLimit = !settings.turn_seconds && { turn_seconds: 0, forfeit_after: 0 };
      const change = { options, settings: { ...settings, ...noLimit } };
      this.table.insist((host) => host.changeTable(change));
    };
    openSheet(
      words.changeRules,
      () => [
        ...houseRulesForm(this.ruleset, options, (name, value) =>
          Reflect.set(options, name, value),
        ),
        ...settingsForm(settings, (name, value) => Reflect.set(settings, name, value)),
      ],
      () => sheetButton(".primary", words.save, save),
    );
  }

  #hasHadCompany() {
    const { game, log } = this.table;
    const joined = log.filter((event) => event.type === "player_joined");
    return [...game.players, ...joined].some(({ seat, bot }) => !bot && seat !== game.you);
  }

  /** @param {number} seat */
  #moveUp(seat) {
    this.#arrange(seat, (order, place) =>
      order.toSpliced(place, 1).toSpliced(Math.max(0, place - 1), 0, seat),
    );
  }

  /**
   * Turns the list so that everyone sees the starter at its top. All keep their neighbours.
   * @param {number | null} seat
   */
  #chooseStarter(seat) {
    this.#starter.set(seat);
    if (seat === null) return;
    this.#arrange(seat, (order, place) => [...order.slice(place), ...order.slice(0, place)]);
  }

  /**
   * @param {number} seat
   * @param {(order: number[], place: number) => number[]} rearrange Given where that seat is.
   */
  #arrange(seat, rearrange) {
    this.table.insist(async (host) => {
      const { order, version } = await host.refresh();
      if (!order.includes(seat)) return;
      const change = { order: rearrange(order, order.indexOf(seat)), expectedVersion: version };
      await host.changeTable(change);
    });
  }
}
