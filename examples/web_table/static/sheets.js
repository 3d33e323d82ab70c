// The dialogs that follow the game: each is drawn again from every picture, or closes on null.
import { choiceButton } from "./bar.js";
import { chip, chips, choicesOf, largeCard } from "./cards.js";
import { address, button, el } from "./dom.js";
import { log as logLines } from "./log.js";
import { limitsOf, status, tableOf } from "./seats.js";
import { fighters, list, pilesOf } from "./stage.js";
import { word } from "./words.js";

const title = (text) => el("h2", {}, text);
const isPlaying = ({ view }) => view.seat !== null && !view.is_over && !view.players[view.seat].left;

export function card(picture, id) {
  const choices = choicesOf(picture, id).toSorted((a, b) => a.harmful - b.harmful);
  const targets = choices.filter(({ action }) => action.type === "play");
  const reasons = new Set([picture.why_not[id], picture.why_no_ability[id]].filter(Boolean));
  const swap = picture.swaps[id];
  return [
    largeCard(picture.faces[id]),
    chips(picture, word("attached"), picture.attachments[id] ?? []),
    [...reasons].map((reason) => el("p.reason", {}, reason)),
    targets.length > 1 && el("h3", {}, word("target")),
    swap && button(".move.primary", ["swap", id], swap.label),
    choices.map(choiceButton),
  ];
}

export function confirm({ choices, faces, view }, { action, since }) {
  const choice = choices.find((one) => JSON.stringify(one.action) === JSON.stringify(action));
  if (!choice || (since !== null && since !== view.prompt.since)) return null;
  return [
    title(word("sure")), el("p.reason", {}, word("harms")),
    choice.card && largeCard(faces[choice.card]),
    button(".move.harmful.confirm", ["confirm", action], word("yes", choice.label)),
  ];
}

export function hints(picture, { ranked, since }) {
  if (since !== picture.view.prompt?.since) return null;
  return [title(word("hints")), ranked.map(({ choice, reason }) =>
    el("div.stack.tight", {}, choiceButton(choice), el("small", {}, reason)))];
}

export function player(picture, seat) {
  const { name, level, strength, sex } = picture.view.players[seat];
  const cards = tableOf(picture, seat);
  return [
    title(name),
    el("p", {}, [`${word("level")} ${level}`, `${word("strength")} ${strength}`, word(sex),
      word(status(picture, seat))].join(" · ")),
    limitsOf(picture, seat),
    el("div.chips", {}, cards.map(([id, spare]) => chip(picture, id, spare))),
    cards.some(([, spare]) => spare) && el("small", {}, word("spareHint")),
    picture.trade?.partners.some((one) => one.seat === seat)
      && button("", ["form", "trade", seat], `${word("trade")}…`),
  ];
}

export function score(picture) {
  const { combat, standing } = picture.view;
  return combat && [
    title(`${fighters(picture)}: ${standing.players}`), list(picture.player_lines),
    title(`${word("monsters")}: ${standing.monsters}`), list(picture.monster_lines),
    chips(picture, "", combat.cards), list(picture.escapes.map(({ text }) => text)),
  ];
}

export function piles(picture, only) {
  const shown = pilesOf(picture).filter(([name]) => !only || name === only);
  return [
    shown.map(([, name, { draw, discard }]) => [
      title(name), el("p", {}, word("pileCount", draw, discard.length)),
      chips(picture, "", discard.toReversed()),
    ]),
    chips(picture, word("out"), picture.view.out),
  ];
}

export const log = (picture) => [title(word("log")), el("div.log", {}, logLines(picture))];

export function menu(picture) {
  const option = (name) => el("label.tick", {},
    el("input", { type: "radio", name: "passing", value: name, checked: name === picture.passing }),
    word(`passing_${name}`));
  const form = (name) => button("", ["form", name], `${word(name)}…`);
  return [
    title(word("menu")),
    isPlaying(picture) && el("fieldset", {}, el("legend", {}, word("passing")),
      ["never", "idle", "mostly"].map(option)),
    button("", ["open", "piles"], word("discards")),
    picture.trade && form("trade"), picture.sale && form("sell"),
    isPlaying(picture) && form("leave"),
    el("a", { href: address(picture.watch), target: "_blank" }, word("watchLink")),
  ];
}
