// Renders the manual's line on a server, hydrates that in jsdom, and lets the game change.

import { JSDOM } from "jsdom";
import { Client } from "meyer-sdk";
import { act, createElement, useSyncExternalStore } from "react";
import { renderToString } from "react-dom/server";

const [url, line] = process.argv.slice(2);
const seat = await new Client(url).createGame("snyd", { name: "Ida" });
const useGame = new Function("useSyncExternalStore", "seat", `return ${line}`);
const table = createElement(() => `${useGame(useSyncExternalStore, seat).players.length} seated`);

const html = renderToString(table);
console.log(html);

const { window } = new JSDOM(`<main>${html}</main>`);
Object.assign(globalThis, { window, document: window.document, IS_REACT_ACT_ENVIRONMENT: true });
globalThis.navigator ??= window.navigator;
const { hydrateRoot } = await import("react-dom/client");
const main = window.document.querySelector("main");
await act(() => hydrateRoot(main, table, { onRecoverableError: console.log }));
await act(() => seat.addBot());
console.log(main.textContent);
