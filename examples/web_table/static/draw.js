// The parts of the table, each drawn from the server's latest picture.
import { el, icon } from "./dom.js";
import { word } from "./words.js";

const HOUSEKEEPING = ["unequip", "discard"];
const ONWARD = ["pass", "kick_door", "loot_room", "end_turn", "run_away", "accept"];
const FORMS = { ask_help: "help", sell: "sell", offer_trade: "trade" };

export const signed = (number) => (number > 0 ? `+${number}` : number ? `−${-number}` : "");
export const attachedTo = (view, id) => view.players
  .flatMap((player) => player.attached).filter(([, host]) => host === id)
  .flatMap(([card]) => [card, ...attachedTo(view, card)]);
const namesOf = (view, seats) => seats.map((seat) => view.players[seat].name).join(", ");
const count = ({ doors, treasures, others }) =>
  others.reduce((sum, [, more]) => sum + more, doors + treasures);

export const moves = ({ view, labels }) =>
  view.legal_actions.map((action, at) => ({ action, label: labels[at] }));
export const movesOf = (picture, id) =>
  moves(picture).filter(({ action }) => (action.card ?? action.option) === id);
const glows = (picture, id) =>
  movesOf(picture, id).some(({ action }) => !HOUSEKEEPING.includes(action.type));

export function moveButton({ action, label }) {
  const style = ONWARD.includes(action.type) ? "primary" : "";
  return el(`button.${style}`, { "data-action": JSON.stringify(action) }, label);
}

export function card(picture, id) {
  const { name, text, flavor, kind, level, bonus } = picture.cards[id];
  const host = new Map(picture.view.attached).get(id);
  return el(`button.card.${kind}.${glows(picture, id) ? "glow" : ""}`, { "data-card": id },
    el("span.name", {}, name),
    el("span.art", {}, icon(kind), el("b", {}, level ?? signed(bonus))),
    host && el("span.host", {}, word("attachedTo", picture.cards[host].name)),
    el("span.text", {}, text, flavor && el("i", {}, flavor)));
}

function chip(picture, id, spare = false, note = false) {
  const { name, kind, bonus } = picture.cards[id];
  const classes = `${kind}.${spare ? "spare" : ""}.${glows(picture, id) ? "glow" : ""}`;
  return el(`button.chip.${classes}`, { "data-card": id }, `${name} ${signed(bonus)}`.trim(),
    note && el("i", {}, ` · ${note}`));
}

function chips(picture, title, ids) {
  return ids.length > 0 && el("div.chips", {}, title, ids.map((id) => chip(picture, id)));
}

function noteOn({ cards }, player, id) {
  const carrier = new Map(player.carried).get(id);
  if (carrier) return word("carriedBy", cards[carrier].name);
  const left = player.in_play.includes(id) ? [] : player.lasting.filter(({ card }) => card === id);
  return left.length > 0 && left.every(({ span }) => span === "turn") && word("thisTurn");
}

function group(picture, title, ids, style = "") {
  return ids.length > 0 && el(`div.group.${style}`, {}, el("h2", {}, title),
    el("div.cards", {}, ids.map((id) => card(picture, id))));
}

export function players(picture) {
  const { view, cards, names, bots, online } = picture;
  return view.players.map((player, seat) => {
    const presence = seat === view.seat ? "you" : bots.includes(seat) ? "bot"
      : !online.includes(seat) && "offline";
    const notes = [presence, player.left ? "left" : player.alive ? player.sex : "dead"];
    const classes = [seat === view.turn && "turn", !player.alive && "out",
      view.prompt?.seats.includes(seat) && "awaited"];
    const lasting = player.lasting.map((rule) => rule.card).filter((id) => id in cards);
    return el(`article.player.${classes.filter(Boolean).join(".")}`, {},
      el("div.level", { title: word("level") }, player.level,
        el("small", {}, `/${player.winning_level}`)),
      el("h3", {}, el("bdi", {}, player.name),
        el("small", {}, notes.filter(Boolean).map((note) => word(note)).join(" · "))),
      el("p", {}, `${word("strength")} `, el("b", {}, player.strength),
        ` · ${word("inHand")} `, el("b", {}, count(player.hand)),
        player.stats.map(([name, value]) => [` · ${names[name]}\u00a0`, el("b", {}, value)])),
      el("div.chips", {}, [...new Set([...player.in_play, ...lasting])].map((id) => {
        const spare = cards[id].item && !player.equipped.includes(id);
        return [id, ...attachedTo(view, id)]
          .map((part) => chip(picture, part, spare, noteOn(picture, player, part)));
      })));
  });
}

function fight(picture) {
  const { view: { combat, standing, players }, lines } = picture;
  const names = [combat.fighter, combat.helper].filter((seat) => seat !== null)
    .map((seat) => players[seat].name);
  const lead = standing.players - standing.monsters;
  const winning = combat.outcome ? combat.outcome !== "lost" : lead > 0;
  const verdict = combat.outcome ? word(combat.outcome)
    : winning ? word("lead", lead) : word("need", 1 - lead);
  const side = (style, title, total, rows) => el(`div.side.${style}`, {},
    el("h2", {}, title), el("b", {}, total), el("ul", {}, rows.map((row) => el("li", {}, row))));
  const played = combat.cards.filter((id) => ![...combat.monsters, ...combat.slain].includes(id));
  return el(`div.fight.${winning ? "winning" : "losing"}`, {},
    el("div.score", {},
      side("heroes", names.join(" + "), standing.players, lines[0]),
      side("foes", word("monsters"), standing.monsters, lines[1]),
      el("p.verdict", {}, el("b", {}, verdict), word("stakes", standing.levels, standing.treasures),
        combat.share > 0 && ` · ${word("share")}: ${combat.share}`),
      chips(picture, "", played), chips(picture, word("slain"), combat.slain)),
    el("div.cards", {}, combat.monsters.map((id) => card(picture, id))));
}

function piles(picture) {
  const { doors, treasures, piles: further } = picture.view;
  const discards = [doors, treasures, ...further.map(([, pile]) => pile)]
    .flatMap((pile) => pile.discard);
  const back = (kind, title, count) =>
    el(`div.back.${kind}`, {}, icon(kind), el("b", {}, title), count);
  return [
    el("div.decks", {}, back("door", word("doors"), doors.draw),
      back("treasure", word("treasures"), treasures.draw),
      el("div.further", {}, further.filter(([, pile]) => pile.draw + pile.discard.length > 0)
        .map(([name, pile]) => back("pile", picture.names[name], pile.draw)))),
    el("div.discards", {}, group(picture, word("discards"), discards)),
  ];
}

// What cards have changed about the order of play, and the face-up cards that are not in play.
function notes(picture) {
  const { view, names, skips } = picture;
  const { backwards, extra_turns } = view.course;
  const parts = [
    ...[backwards && word("backwards"),
      extra_turns.length > 0 && word("nextTurns", namesOf(view, extra_turns)),
      ...skips.map(([seat, text]) => `${namesOf(view, [seat])}: ${text}`),
    ].map((text) => text && el("p", {}, text)),
    ...view.piles.map(([name, pile]) => chips(picture, word("faceUp", names[name]), pile.face_up)),
    chips(picture, word("out"), view.out),
  ];
  return parts.some(Boolean) && el("div.notes", {}, parts);
}

export function stage(picture) {
  const { view, cards } = picture;
  if (view.is_over) {
    return el("div.victory", {}, icon("treasure"), word("victory", namesOf(view, view.winners)));
  }
  const { card: cause, options, offer } = view.prompt;
  const offered = ["items", "give", "take"].flatMap((part) => offer?.[part] ?? []);
  const drawn = [...view.hand, ...view.shared, ...(view.combat?.monsters ?? [])];
  const asked = [...new Set([cause, ...options, ...offered, ...view.peek, ...view.aside])]
    .filter((id) => Object.hasOwn(cards, id) && !drawn.includes(id));
  return [
    group(picture, word("inQuestion"), asked, "question"),
    view.combat ? fight(picture) : !asked.length && piles(picture),
    group(picture, word("shared"), view.shared, "shared"),
    notes(picture),
  ];
}

export function hand(picture) {
  const { seat, hand, players } = picture.view;
  if (seat === null) return el("h2", {}, word("watching"));
  return group(picture, word("hand", hand.length, players[seat].hand_limit), hand);
}

export function log({ log }) {
  return el("ol", {}, log.map(([event, text]) => el("li", { "data-event": event }, text)));
}

// A question to several players at once does not say whose answers are missing.
export function prompt({ view, prompt: text }) {
  const seats = view.prompt?.seats ?? [];
  const unnamed = seats.some((seat) => !text.includes(view.players[seat].name));
  return unnamed && !seats.includes(view.seat)
    ? `${text} ${word("waiting", namesOf(view, seats))}` : text;
}

export function isBystander({ prompt, combat, seat }) {
  return prompt?.kind === "combat" && ![combat.fighter, combat.helper].includes(seat);
}

// A move with a card is on that card, except for abilities and the answers to a question.
export function actions(picture) {
  const { view } = picture;
  const question = view.prompt?.kind !== view.phase;
  const all = moves(picture);
  const onBar = ({ action }) => !(action.type in FORMS)
    && (question || !action.card || ["use", "look_for_trouble"].includes(action.type));
  const forms = Object.keys(FORMS).filter((type) => all.some(({ action }) => action.type === type));
  const playable = question ? []
    : [...view.hand, ...view.players[view.seat]?.in_play ?? []].filter((id) => glows(picture, id));
  const tooMany = all.some(({ action }) => action.type === "give");
  return [
    all.filter(onBar).map(moveButton),
    isBystander(view) && view.prompt.seats.includes(view.seat)
      && el("button", { "data-sit-out": true }, word("sitOut")),
    forms.filter((type) => type !== "offer_trade")
      .map((type) => el("button", { "data-form": FORMS[type] }, `${word(FORMS[type])}…`)),
    tooMany ? el("b", {}, word("tooMany"))
      : playable.length > 0 && el("small.how", {}, word("pickCard")),
    el("div.chips", {}, playable.map((id) => chip(picture, id))),
  ];
}
