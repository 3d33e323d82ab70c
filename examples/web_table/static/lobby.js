// Laying a table, and handing out its links.
import { byId, el, fill } from "./dom.js";
import { lang, word } from "./words.js";

const form = byId("order");

function addSeat(bot) {
  const names = word("names").split(" ");
  const taken = [...form.querySelectorAll("[name=name]")].map((input) => input.value);
  const at = names.findIndex((name) => !taken.includes(name));
  if (taken.length === names.length) return;
  const remove = el("button.quiet", { type: "button", "aria-label": word("removeSeat") }, "×");
  const row = el("div.row", {},
    el("input", { name: "name", value: names[at], maxlength: 30, required: true,
      "aria-label": word("name") }),
    el("select", { name: "sex", "aria-label": word("sex") }, ["female", "male"].map((sex, odd) =>
      el("option", { value: sex, selected: at % 2 === odd }, word(sex)))),
    el("label", {}, el("input", { name: "bot", type: "checkbox", checked: bot }), word("bot")),
    remove);
  remove.onclick = () => row.remove();
  byId("seats").append(row);
}

function linkRow(name, path) {
  const url = new URL(path, location).href;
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

function showLinks({ seats, watch }) {
  byId("links").replaceChildren(
    el("h2", {}, word("links")), el("p", {}, word("linksHint")),
    ...seats.map(({ name, link }) => linkRow(name, link)), linkRow(word("spectators"), watch));
  byId("links").hidden = false;
  scrollTo(0, 0);
}

form.onsubmit = async (event) => {
  event.preventDefault();
  const fields = new FormData(form);
  const order = {
    seats: [...byId("seats").children].map((row) => ({
      name: row.querySelector("[name=name]").value.trim(),
      sex: row.querySelector("[name=sex]").value,
      bot: row.querySelector("[name=bot]").checked,
    })),
    sets: fields.getAll("set"),
    winning_level: Number(fields.get("level")),
    timeout: Number(fields.get("timeout")),
  };
  try {
    const headers = { "Content-Type": "application/json" };
    const body = JSON.stringify(order);
    const response = await fetch(`/tables?lang=${lang}`, { method: "POST", headers, body });
    const reply = await response.json();
    fill("problem", reply.detail);
    if (!response.ok) return;
    sessionStorage.links = JSON.stringify(reply);
    showLinks(reply);
  } catch {
    fill("problem", word("noServer"));
  }
};

byId("add").onclick = () => addSeat(true);
[false, true, true].forEach(addSeat);
if (sessionStorage.links) showLinks(JSON.parse(sessionStorage.links));
const sets = await (await fetch(`/set-names?lang=${lang}`)).json();
fill("sets", sets.map(([name, words]) => el("label.tick", {},
  el("input", { type: "checkbox", name: "set", value: name, checked: true }),
  words)));
