// The players: a tile for each, the cards on their tables, and the hand.
import { card, chip, isPlayable, look, token } from "./cards.js";
import { button, el, icon, when } from "./dom.js";
import { word } from "./words.js";

export const namesOf = ({ view }, seats) => seats.map((seat) => view.players[seat].name).join(", ");

// The cards on a player's table, each with whether it is an item that is not equipped.
export function tableOf({ view, faces, attachments }, seat) {
  const { in_play, equipped, lasting } = view.players[seat];
  const ids = new Set([...in_play, ...lasting.map((rule) => rule.card).filter((id) => faces[id])]);
  return [...ids].flatMap((id) => {
    const spare = faces[id].kind === "item" && in_play.includes(id) && !equipped.includes(id);
    return [id, ...attachments[id] ?? []].map((part) => [part, spare]);
  });
}

const handLimit = ({ limits }, seat) =>
  limits.find((limit) => limit.seat === seat && limit.stat === "hand_limit");

function usage({ name, used, allowed }) {
  return el(`span.limit${when({ over: allowed !== null && used > allowed })}`, {},
    `${name} `, el("b", {}, `${used}/${allowed ?? "∞"}`));
}

export const limitsOf = ({ limits, stats }, seat) => el("div.limits", {},
  limits.filter((limit) => limit.seat === seat).map(usage),
  stats[seat].map((stat) => el("span.limit", {}, stat)));

export function status({ view, bots, online, not_joined }, seat) {
  const { left, alive } = view.players[seat];
  if (left || !alive) return left ? "left" : "dead";
  if (seat === view.seat) return "you";
  if (bots.includes(seat)) return "bot";
  if (not_joined.includes(seat)) return "notJoined";
  return online.includes(seat) ? "online" : "offline";
}

function tile(picture, player, seat) {
  const { view, faces } = picture;
  const cards = tableOf(picture, seat);
  const isIdentity = ([id]) => look(faces[id]) === "class";
  const classes = when({
    turn: seat === view.turn && !view.is_over, awaited: view.prompt?.seats.includes(seat),
    winner: view.winners.includes(seat), [status(picture, seat)]: true,
  });
  const fact = (name, symbol, value) =>
    el("span", { title: word(name) }, icon(symbol), el("span.unseen", {}, word(name)), value);
  return button(`.player${classes}`, ["open", "player", seat],
    el("span.level", { title: word("level") }, el("span.unseen", {}, word("level")),
      el("b", {}, player.level), el("small", {}, `/${player.winning_level}`)),
    el("span.who", {}, el("bdi", {}, player.name), el("small", {}, word(status(picture, seat)))),
    el("span.facts", {}, fact("strength", "item", player.strength),
      fact("inHand", "pile", handLimit(picture, seat).used)),
    el("span.about", {},
      [...cards.filter(isIdentity).map(([id]) => faces[id].name), ...picture.stats[seat]]
        .join(" · ")),
    el("span.tokens", { "aria-hidden": "true" },
      cards.filter((one) => !isIdentity(one)).map(([id, spare]) => token(picture, id, spare))));
}

export const players = (picture) =>
  picture.view.players.map((player, seat) => tile(picture, player, seat));

export function own(picture) {
  const { seat } = picture.view;
  if (seat === null) return [];
  const cards = tableOf(picture, seat);
  const playable = cards.filter(([id]) => isPlayable(picture, id));
  return [
    el("div.chips", {}, [...new Set([...playable, ...cards])]
      .map(([id, spare]) => chip(picture, id, spare))),
    limitsOf(picture, seat),
  ];
}

export function hand(picture) {
  const { seat, hand } = picture.view;
  if (!hand.length) return el("p.empty", {}, word(seat === null ? "watching" : "emptyHand"));
  return hand.map((id) => card(picture, id));
}
