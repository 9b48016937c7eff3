// Opens the screen that the address names, and stops whatever the last one was doing.

/** @import { RulesetInfo, ServiceInfo } from "openapi" */
import { Client } from "./api/client.js";
import { Refusal } from "./api/http.js";
import { serverUrl } from "./api/server.js";
import { canDraw } from "./boards/boards.js";
import { homeScreen } from "./screens/home.js";
import { loadingScreen, troubleScreen } from "./screens/message.js";
import { setupScreen } from "./screens/setup.js";
import { openTable } from "./screens/table.js";
import { report } from "./ui/notices.js";
import { show } from "./ui/page.js";
import { currentRoute } from "./ui/routes.js";
import { words } from "./words/language.js";

/** @typedef {{ client: Client, service: ServiceInfo, rulesets: RulesetInfo[] }} Referee */

let visit = new AbortController();

/** @param {Client} client */
async function open(client) {
  if (!serverUrl) return show(() => troubleScreen(words.badServer));
  show(loadingScreen);
  const [service, list] = await Promise.all([client.service(), client.rulesets()]);
  if (!list?.rulesets) return show(() => troubleScreen(words.badServer));
  const referee = { client, service, rulesets: list.rulesets.filter(({ id }) => canDraw(id)) };

  const { ruleset, code } = currentRoute();
  const chosen = referee.rulesets.find(({ id }) => id === ruleset);
  if (code) await openTable(referee, code);
  else show(chosen ? setupScreen(referee, chosen) : homeScreen(referee));
}

function navigate() {
  visit.abort();
  visit = new AbortController();
  document.documentElement.lang = words.language;
  document.title = "Meyer";
  open(new Client(words.language, visit.signal)).catch((error) =>
    error instanceof Refusal ? show(() => troubleScreen(error.message)) : report(error),
  );
}

addEventListener("hashchange", navigate);
navigate();
