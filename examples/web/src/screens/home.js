/** @import { RulesetInfo } from "../meyer-sdk.js" */
/** @import { Referee } from "../main.js" */
import { serverUrl } from "../api/server.js";
import { GameNotFound, NotFound, Unauthorized } from "../meyer-sdk.js";
import { emblem } from "../pieces/emblem.js";
import { form } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { howToPlay } from "../ui/how-to-play.js";
import { codeIn, gameLink, MY_GAMES, PROFILE, tableLink } from "../ui/routes.js";
import { words } from "../words/language.js";
import { followOpenGames, gameList } from "./my-games.js";
import { CODE_FIELD, jotting, Question } from "./question.js";
import { languageButton } from "./top-bar.js";

const GAMES_SHOWN = 2;

const typedCode = jotting();

/** @param {Referee} referee */
export async function homeScreen(referee) {
  const openGames = await followOpenGames(referee);
  const props = { ...CODE_FIELD, placeholder: words.codeOrLink };
  const code = new Question(words.haveCode, typedCode, props, NotFound);

  return () =>
    h(
      "main.column.home",
      {},
      h(
        "nav.corners",
        {},
        h("a.button.ghost", { href: PROFILE }, words.profile),
        referee.me && h("a.button.ghost", { href: MY_GAMES }, words.myGames),
        languageButton(),
      ),
      h("header.hero", {}, h("h1", {}, "Meyer"), h("p", {}, words.tagline)),
      openGames().length > 0 &&
        h("div.panel", {}, gameList(referee, words.unfinished, openGames().slice(0, GAMES_SHOWN))),
      h(
        "nav.games",
        {},
        referee.rulesets.map((ruleset) => tile(referee, ruleset)),
      ),
      form(
        ".panel.beside",
        () => code.send((typed) => findTable(referee, typed)),
        ...code.field(),
        code.button("", words.findTable),
      ),
      serverUrl !== location.origin && h("p.footnote", {}, words.playingOn(String(serverUrl))),
    );
}

/**
 * Looks before it goes, so that a mistyped code stays where it can be mended.
 * @param {Referee} referee
 * @param {string} typed A code, or a link.
 */
async function findTable({ client }, typed) {
  const code = codeIn(typed);
  // A link that names a server is followed there.
  const [, query = ""] = typed.match(/(\?[^#\s]*server=[^#\s]*)#/) ?? [];
  if (!code) throw new GameNotFound(words.noCode, "game_not_found");
  if (!query) {
    await client.getGame(code).catch((error) => {
      if (!(error instanceof Unauthorized)) throw error; // It is there, but has no spectators.
    });
  }
  typedCode.set("");
  location.assign(query + tableLink(code));
}

/**
 * @param {Referee} referee
 * @param {RulesetInfo} ruleset
 */
function tile({ client }, ruleset) {
  const { id, name, description } = ruleset;
  return h(
    "div",
    { role: "group", "aria-label": name },
    h(
      "a.tile",
      { href: gameLink("new", id) },
      emblem(id),
      h("div", {}, h("h2", {}, name), h("p", {}, description)),
    ),
    howToPlay(client, ruleset, undefined, ".icon"),
  );
}
