// The links of the tables that were laid in this browser. They are kept until they are forgotten.
import { address, byId, el } from "./dom.js";
import { lang, word } from "./words.js";

const KEY = `tables ${address("/")}`;
const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
const stored = () => JSON.parse(localStorage[KEY] ?? "[]");

function linkRow(name, path) {
  const url = address(path);
  const input = el("input", { value: url, readonly: true, "aria-label": name });
  const copy = el("button.quiet", {}, word("copy"));
  copy.onclick = () => {
    input.select();
    // The clipboard API is missing over plain HTTP, as on a home network.
    if (document.execCommand("copy")) copy.textContent = word("copied");
  };
  return el("div.link", {}, el("b", {}, name),
    el("div.row", {}, input, copy, el("a.button", { href: url, target: "_blank" }, word("open"))));
}

function tableSheet({ seats, watch, laid, names }, at) {
  const forget = el("button.quiet", {}, word("forget"));
  forget.onclick = () => {
    if (confirm(word("forgetSure"))) keep(stored().filter((table) => table.watch !== watch));
  };
  const date = new Date(laid).toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" });
  return el("details.sheet", { open: at === 0 },
    el("summary", {}, el("b", {}, names.join(", ")), el("small", {}, date)),
    el("div.stack", {},
      el("p", {}, word("linksHint")), isLocal && el("p.reason", {}, word("localLinks")),
      seats.map(({ name, link }) => linkRow(name, link)), linkRow(word("spectators"), watch),
      forget));
}

function keep(tables) {
  localStorage[KEY] = JSON.stringify(tables);
  showTables();
}

export function showTables() {
  const tables = stored();
  byId("links").replaceChildren(...tables.length ? [el("h2", {}, word("links"))] : [],
    ...tables.map(tableSheet));
}

export const remember = (table) => keep([{ ...table, laid: Date.now() }, ...stored()]);
