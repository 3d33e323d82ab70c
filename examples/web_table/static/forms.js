// The dialogs that put together a sale, a trade or a request for help, within the server's terms.
import { signed } from "./cards.js";
import { byId, el } from "./dom.js";
import { isStray } from "./guard.js";
import { request } from "./socket.js";
import { word } from "./words.js";

function items({ view, faces }, name, ids, prices = {}, ticked = []) {
  const rows = ids.map((id) => {
    const worn = view.players.some((player) => player.equipped.includes(id));
    const gold = word("gold", prices[id] ?? faces[id].gold);
    const notes = [signed(faces[id].bonus), gold, worn && word("equipped")];
    return el("label.tick", {},
      el("input", { type: "checkbox", name, value: id, checked: ticked.includes(id) }),
      el("span", {}, faces[id].name, el("small", {}, notes.filter(Boolean).join(" · "))));
  });
  return el("fieldset", {}, el("legend", {}, word(name)), rows.length ? rows : word("noItems"));
}

const select = (name, options, chosen) => el("label", {}, word(name), el("select", { name },
  options.map(([value, text]) => el("option", { value, selected: value === chosen }, text))));

// After each change the server says what the action would do, or why it is not legal.
function form(title, submit, toAction, ...fields) {
  const result = el("output", {});
  const send = el("button.primary", { disabled: true }, word(title));
  const node = el("form.stack", {}, el("h2", {}, word(title)), fields,
    el("div.result", {}, result, send));
  const action = () => toAction(new FormData(node));
  node.onchange = async () => {
    const reply = await request({ preview: action() });
    result.textContent = reply.text ?? reply.message ?? word("noServer");
    send.disabled = reply.type === "refused";
  };
  node.onsubmit = (event) => {
    event.preventDefault();
    submit(action());
  };
  return node;
}

function sell(picture, submit) {
  const { prices, level_price } = picture.sale;
  const suggested = picture.choices.find(({ action }) => action.type === "sell")?.action.cards;
  return form("sell", submit, (data) => ({ type: "sell", cards: data.getAll("give") }),
    el("p", {}, word("levelPrice", level_price)),
    items(picture, "give", Object.keys(prices), prices, suggested));
}

function trade(picture, submit, chosen) {
  const { partners, items: own } = picture.trade;
  const partner = select("partner",
    partners.map(({ seat }) => [seat, picture.view.players[seat].name]), chosen);
  const theirs = el("div", {});
  partner.onchange = () => theirs.replaceChildren(
    items(picture, "take", partners[partner.control.selectedIndex].items));
  partner.onchange();
  return form("trade", submit,
    (data) => ({ type: "offer_trade", to: Number(data.get("partner")),
      give: data.getAll("give"), take: data.getAll("take") }),
    partner, items(picture, "give", own), theirs);
}

function help(picture, submit) {
  const { helpers, most_treasures: most, items: own } = picture.help;
  const best = helpers.toSorted((a, b) => b.brings - a.brings);
  const shares = Array.from({ length: most + 1 }, (_, count) => [count, word("of", count, most)]);
  return form("help", submit,
    (data) => ({ type: "ask_help", helper: Number(data.get("partner")), items: data.getAll("give"),
      treasures: Number(data.get("share")), picks_first: data.has("first") }),
    select("partner", best.map(({ seat, brings }) =>
      [seat, word("brings", picture.view.players[seat].name, signed(brings) || 0)])),
    select("share", shares, 1),
    el("label.tick", {}, el("input", { type: "checkbox", name: "first" }), word("picksFirst")),
    items(picture, "give", own));
}

function leave(picture, submit) {
  const sure = el("button.move.harmful", {}, word("leave"));
  sure.onclick = (event) => !isStray(event, sure) && submit({ type: "leave" });
  return el("div.stack", {}, el("h2", {}, word("sure")), el("p", {}, word("leaveSure")), sure);
}

const FORMS = { sell, trade, help, leave };
const termsOf = ({ sale, trade, help, view }, name) =>
  ({ sell: sale, trade, help, leave: !view.is_over })[name];

function copyEntries(from, to) {
  const entries = new FormData(from);
  for (const field of to.querySelectorAll("select, input")) {
    const values = entries.getAll(field.name);
    if (field.type === "checkbox") field.checked = values.includes(field.value);
    else if ([...field.options].some(({ value }) => value === values[0])) field.value = values[0];
  }
}

// Return a function that keeps the dialog's form in step with a picture. It builds the form again
// when its terms change, with what the player has entered, and returns false once there are none.
export function formKeeper(name, submit, partner) {
  let node, shownTerms;
  return (picture) => {
    const terms = termsOf(picture, name);
    if (!terms) return false;
    if (JSON.stringify(terms) === shownTerms) return true;
    shownTerms = JSON.stringify(terms);
    const old = node;
    node = FORMS[name](picture, submit, old ? Number(old.partner?.value) : partner);
    if (old) copyEntries(old, node);
    byId("dialog").replaceChildren(node);
    node.onchange?.();
    return true;
  };
}
