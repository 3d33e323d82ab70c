// The dialogs that put together any sale, trade or offer for help. The server judges the result.
import { el } from "./dom.js";
import { attachedTo, signed } from "./draw.js";
import { word } from "./words.js";

const worth = ({ view, cards }, id) =>
  [id, ...attachedTo(view, id)].reduce((sum, part) => sum + cards[part].gold, 0);
const held = ({ players, seat, hand }) => [...players[seat].in_play, ...hand];

function items(picture, name, ids, ticked = []) {
  const { view, cards } = picture;
  const rows = ids.filter((id) => cards[id].item).map((id) => {
    const worn = view.players.some((player) => player.equipped.includes(id));
    const notes = [signed(cards[id].bonus), word("gold", worth(picture, id)), worn && word("equipped")];
    return el("label.tick", {},
      el("input", { type: "checkbox", name, value: id, checked: ticked.includes(id) }),
      el("span", {}, cards[id].name, el("small", {}, notes.filter(Boolean).join(" · "))));
  });
  return el("fieldset", {}, el("legend", {}, word(name)), rows.length ? rows : word("noItems"));
}

function partner({ players, seat }) {
  const options = players.map((player, other) => player.alive && other !== seat
    && el("option", { value: other }, `${player.name} · ${word("strength")} ${player.strength}`));
  return el("label", {}, word("partner"), el("select", { name: "other", required: true }, options));
}

function form(title, send, toAction, ...fields) {
  const node = el("form", {}, el("h2", {}, word(title)), ...fields,
    el("button.primary", {}, word(title)));
  node.onsubmit = (event) => {
    event.preventDefault();
    send({ action: toAction(new FormData(node)) });
  };
  return node;
}

export function sell(picture, send) {
  const suggested = picture.view.legal_actions.find((action) => action.type === "sell");
  const total = el("p", {});
  const node = form("sell", send, (data) => ({ type: "sell", cards: data.getAll("give") }),
    items(picture, "give", held(picture.view), suggested?.cards), total);
  node.onchange = () => {
    const gold = new FormData(node).getAll("give").reduce((sum, id) => sum + worth(picture, id), 0);
    total.textContent = word("total", gold);
  };
  node.onchange();
  return node;
}

export function trade(picture, send) {
  const { players, seat } = picture.view;
  const theirs = el("div", {});
  const node = form("trade", send,
    (data) => ({ type: "offer_trade", to: Number(data.get("other")),
      give: data.getAll("give"), take: data.getAll("take") }),
    partner(picture.view), items(picture, "give", players[seat].in_play), theirs);
  const { other } = node.elements;
  other.onchange = () =>
    theirs.replaceChildren(items(picture, "take", players[other.value]?.in_play ?? []));
  other.onchange();
  return node;
}

export function help(picture, send) {
  return form("help", send,
    (data) => ({ type: "ask_help", helper: Number(data.get("other")), items: data.getAll("give"),
      treasures: Number(data.get("share")), picks_first: data.has("first") }),
    partner(picture.view),
    el("label", {}, word("share"), el("input", { type: "number", name: "share", value: 1, min: 0 })),
    el("label.tick", {}, el("input", { type: "checkbox", name: "first" }), word("picksFirst")),
    items(picture, "give", held(picture.view)));
}

export function leave(picture, send) {
  return form("leave", send, () => ({ type: "leave" }), el("p", {}, word("leaveSure")));
}

export function menu({ view, watch, auto_pass }, send) {
  const playing = view.seat !== null && !view.is_over && !view.players[view.seat].left;
  const passing = el("input", { type: "checkbox", checked: auto_pass });
  passing.onchange = () => send({ auto_pass: passing.checked });
  return el("div.stack", {}, el("h2", {}, word("menu")),
    playing && el("label.tick", {}, passing, word("autoPass")),
    playing && ["trade", "sell", "leave"].map((name) =>
      el("button", { "data-form": name }, `${word(name)}…`)),
    el("a", { href: watch, target: "_blank" }, word("watchLink")));
}
