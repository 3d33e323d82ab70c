// The middle of the table: the fight, the cards that a question is about, the piles, the winner.
import { card, chips, deckLook } from "./cards.js";
import { button, el, icon } from "./dom.js";
import { namesOf } from "./seats.js";
import { word } from "./words.js";

export const fighters = (picture) => {
  const { fighter, helper } = picture.view.combat;
  return namesOf(picture, helper === null ? [fighter] : [fighter, helper]);
};
export const list = (rows) => el("ul", {}, rows.map((row) => el("li", {}, row)));

export const pilesOf = ({ view, names }) => [
  ["doors", word("doors"), view.doors],
  ["treasures", word("treasures"), view.treasures],
  ...view.piles.map(([name, pile]) => [name, names[name], pile]),
];

function group(picture, title, ids, style) {
  return ids.length > 0 && el(`div.group.${style}`, { "data-id": style }, el("h2", {}, title),
    el("div.cards", {}, ids.map((id) => card(picture, id))));
}

function fight(picture) {
  const { view: { combat, standing }, score: { players, monsters, needed } } = picture;
  const winning = combat.outcome ? combat.outcome !== "lost" : !needed;
  const verdict = combat.outcome ? word(combat.outcome)
    : winning ? word("lead", players - monsters) : word("need", needed);
  const side = (style, title, total) =>
    el(`span.side.${style}`, {}, el("small", {}, title), el("b", {}, total));
  const played = combat.cards.filter((id) => ![...combat.monsters, ...combat.slain].includes(id));
  const escapes = winning ? [] : picture.escapes.map(({ text }) => text);
  return el(`div.fight.${winning ? "winning" : "losing"}`, { "data-id": "fight" },
    button(".score", ["open", "score"],
      side("heroes", fighters(picture), players),
      el("span.verdict", {}, el("b", {}, verdict),
        word("stakes", standing.levels, standing.treasures),
        combat.share > 0 && el("span", {}, `${word("share")}: ${combat.share}`)),
      side("foes", word("monsters"), monsters)),
    el("div.cards", {}, combat.monsters.map((id) => card(picture, id))),
    el("div.detail", {},
      chips(picture, "", played), chips(picture, word("slain"), combat.slain),
      el("div.escapes", {}, list(escapes)),
      el("div.lines", {}, list(picture.player_lines), list(picture.monster_lines))));
}

function piles(picture) {
  const used = pilesOf(picture).filter(([, , pile], at) => at < 2 || pile.draw + pile.discard.length);
  return el("div.piles", { "data-id": "piles" }, used.map(([name, title, { draw, discard }]) =>
    button(`.back.${deckLook(name)}`, ["open", "piles", name], icon(deckLook(name)),
      el("b", {}, title), el("span", {}, draw), el("small", {}, word("discarded", discard.length)))));
}

// The card that was last shown to everyone in this turn, such as the one behind the door.
function lastShown({ log }) {
  const shows = ["turn_started", "door_kicked", "played", "used", "revealed"];
  const line = log.findLast(({ events }) => shows.includes(events[0]));
  return line?.parts.map(([, id]) => id).filter(Boolean).slice(0, 1) ?? [];
}

function notes(picture) {
  const { view, names } = picture;
  const parts = [
    chips(picture, `${word("shared")}:`, view.shared),
    ...view.piles.map(([name, pile]) => chips(picture, word("faceUp", names[name]), pile.face_up)),
    ...picture.notes.map((note) => el("p", {}, note)),
  ];
  return parts.some(Boolean) && el("div.notes", { "data-id": "notes" }, parts);
}

function victory(picture) {
  return el("div.victory", { "data-id": "victory" }, icon("treasure"),
    el("h2", {}, word("victory", namesOf(picture, picture.view.winners))));
}

export function stage(picture) {
  const { view, faces } = picture;
  if (view.is_over) return victory(picture);
  const { card: cause, options, offer } = view.prompt;
  const offered = ["items", "give", "take"].flatMap((part) => offer?.[part] ?? []);
  const drawn = [...view.hand, ...view.combat?.monsters ?? []];
  const asked = [...new Set([cause, ...options, ...offered, ...view.peek, ...view.aside])]
    .filter((id) => faces[id] && !drawn.includes(id));
  return [
    el("div.middle", {},
      view.combat && fight(picture),
      group(picture, word("inQuestion"), asked, "question"),
      !view.combat && !asked.length
        && [piles(picture), group(picture, word("lastShown"), lastShown(picture), "shown")]),
    notes(picture),
  ];
}
