/** @import { Event as GameEvent } from "../meyer-sdk.js" */
/** @import { Table } from "./table.js" */
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Lookup } from "../ui/lookup.js";
import { openSheet } from "../ui/sheet.js";
import { words } from "../words/language.js";
import { isWorthShowing, line } from "./story.js";

const PAGE_VERSIONS = 100;

/**
 * The whole game in sentences. It opens at the newest, and is fetched backwards a page at a time.
 * @param {Table} table
 */
export function openHistory(table) {
  const opened = table.game.version;
  /** @type {Lookup<GameEvent[]>} */
  const lookup = new Lookup();
  /** The last version of each page that has been asked for, the earliest first. */
  const ends = [opened];

  /** @param {number} end */
  const page = (end) =>
    lookup.get([end, table.erasures], () => table.events(Math.max(0, end - PAGE_VERSIONS), end));

  openSheet(words.history, () => {
    const pages = ends.map(page);
    const since = table.log.filter(({ version }) => version > opened);
    const events = [...pages.flatMap((events) => events ?? []), ...since];
    const earlier = opened - ends.length * PAGE_VERSIONS;
    const isBusy = pages.includes(null);
    const turnBack = () => ends.includes(earlier) || ends.unshift(earlier);
    return h(
      "div.history",
      {},
      isBusy && h("p.aside", {}, words.oneMoment),
      !isBusy && earlier > 0 && button("", words.earlier, turnBack),
      h("ol", { "aria-label": words.history }, events.filter(isWorthShowing).map(line)),
    );
  });
}
