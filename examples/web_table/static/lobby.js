// The lobby: the form that lays a table.
import { address, byId, el, fill } from "./dom.js";
import { remember, showTables } from "./links.js";
import { lang, word } from "./words.js";

const form = byId("order");

function addSeat(bot) {
  const names = word("names").split(" ");
  const taken = [...form.querySelectorAll("[name=name]")].map((input) => input.value);
  const at = names.findIndex((name) => !taken.includes(name));
  if (taken.length === names.length) return;
  const remove = el("button.quiet", { type: "button", "aria-label": word("removeSeat") }, "×");
  const row = el("div.row", {},
    el("input", { name: "name", value: names[at], maxlength: 30, "aria-label": word("name") }),
    el("select", { name: "sex", "aria-label": word("sex") }, ["female", "male"].map((sex, odd) =>
      el("option", { value: sex, selected: at % 2 === odd }, word(sex)))),
    el("label", {}, el("input", { name: "bot", type: "checkbox", checked: bot }), word("bot")),
    remove);
  remove.onclick = () => row.remove();
  byId("seats").append(row);
}

function newTable() {
  const fields = new FormData(form);
  return {
    seats: [...byId("seats").children].map((row) => ({
      name: row.querySelector("[name=name]").value.trim(),
      sex: row.querySelector("[name=sex]").value,
      bot: row.querySelector("[name=bot]").checked,
    })),
    sets: fields.getAll("set"),
    winning_level: Number(fields.get("level")),
    timeout: Number(fields.get("timeout")),
  };
}

function showForm(wanted) {
  form.hidden = !wanted;
  byId("another").hidden = wanted;
}

async function lay(table) {
  const response = await fetch(address(`/tables?lang=${lang}`), {
    method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(table),
  });
  const reply = await response.json();
  fill("problem", reply.detail);
  if (!response.ok) return;
  remember({ ...reply, names: table.seats.map(({ name }) => name) });
  showForm(false);
  byId("links").focus();
}

async function showSets() {
  const sets = await (await fetch(address(`/set-names?lang=${lang}`))).json();
  fill("sets", sets.map(([name, words]) => el("label.tick", {},
    el("input", { type: "checkbox", name: "set", value: name, checked: true }), words)));
}

const noServer = () => fill("problem", word("noServer"));

form.onsubmit = async (event) => {
  event.preventDefault();
  byId("deal").disabled = true; // so that a double click lays one table
  await lay(newTable()).catch(noServer);
  byId("deal").disabled = false;
};
byId("add").onclick = () => addSeat(true);
byId("another").onclick = () => showForm(true);
[false, true, true].forEach(addSeat);
showTables();
showSets().catch(noServer);
