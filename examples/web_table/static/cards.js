// A card in its three sizes: whole, as a chip with its name, and as a token.
import { button, el, icon, when } from "./dom.js";
import { word } from "./words.js";

// The colour and the icon of each kind of card. Any other kind looks like the back of its deck.
const LOOKS = {
  monster: "monster", trap: "trap", one_shot: "one_shot", item: "item", enhancer: "enhancer",
  class: "class", race: "class", identity: "class", power: "power", level_up: "level_up",
};
export const deckLook = (deck) => ({ doors: "door", treasures: "treasure" })[deck] ?? "pile";
export const look = ({ kind, deck }) => LOOKS[kind] ?? deckLook(deck);

export const signed = (number) => (number > 0 ? `+${number}` : number ? `−${-number}` : "");
export const choicesOf = ({ choices }, id) => choices.filter(({ card }) => card === id);
export const isPlayable = (picture, id) =>
  choicesOf(picture, id).some(({ minor }) => !minor) || id in picture.swaps;

const marks = (picture, id) => when({
  glow: isPlayable(picture, id),
  moved: picture.view.moves.some(({ card }) => card === id),
});

function print({ name, text, flavor, level, bonus, ...face }, note) {
  return [
    el(`span.name${when({ long: /\p{L}{12}/u.test(name) })}`, {}, name),
    el("span.art", {}, icon(look(face)), el("b", {}, level ?? signed(bonus)),
      note && el("span.badge", {}, note)),
    el("span.text", {}, text, flavor && el("i", {}, flavor)),
  ];
}

export function card(picture, id) {
  const face = picture.faces[id];
  const isNew = picture.newCards.has(id);
  return button(`.card.${look(face)}${marks(picture, id)}${when({ new: isNew })}`,
    ["open", "card", id], print(face, isNew && word("new")));
}

export const largeCard = (face) => el(`div.card.large.${look(face)}`, {}, print(face));

export function chip(picture, id, spare = false) {
  const face = picture.faces[id];
  const note = picture.card_notes[id];
  return button(`.chip.${look(face)}${marks(picture, id)}${when({ spare })}`, ["open", "card", id],
    `${face.name} ${signed(face.bonus)}`.trim(), note && el("i", {}, ` · ${note}`));
}

export function token(picture, id, spare) {
  const face = picture.faces[id];
  return el(`span.token.${look(face)}${when({ spare })}`, { title: face.name },
    signed(face.bonus) || icon(look(face)));
}

export const chips = (picture, title, ids) =>
  ids.length > 0 && el("div.chips", {}, title, ids.map((id) => chip(picture, id)));
