// What has happened: the whole log, and the latest results as news.
import { el, when } from "./dom.js";
import { word } from "./words.js";

const GOOD = ["levels_gained", "killed", "escaped", "won", "prevented", "revived"];
const BAD = ["levels_lost", "died", "caught", "trap_hit", "timed_out"];
const RESULTS = [...GOOD, ...BAD, "rolled", "die_turned", "fight_decided"];
const PIPS = ["4", "08", "048", "0268", "02468", "023568"]; // their places in a grid of 3 by 3

const has = ({ events }, kinds) => events.some((event) => kinds.includes(event));

const die = (face) => el("span.die", { role: "img", "aria-label": word("die", face) },
  [..."012345678"].map((place) => el(`i${when({ pip: PIPS[face - 1]?.includes(place) })}`, {})));

// A link and not a button, because a button cannot wrap with the sentence around it.
const named = (text, id) =>
  el("a.named", { href: "#", "data-do": JSON.stringify(["open", "card", id]) }, text);

function row(line) {
  const classes = when({
    good: has(line, GOOD), bad: has(line, BAD), turn: has(line, ["turn_started"]),
    automatic: line.automatic,
  });
  return el(`li${classes}`, { "data-id": line.parts.join() }, line.rolls.map(die),
    el("span", {}, line.parts.map(([text, id]) => (id ? named(text, id) : text))));
}

export const log = (picture) => el("ol", {}, picture.log.map(row));

// The last line, and before it the last roll or other result, so that it stays long enough to read.
export function news({ log }) {
  const earlier = log.slice(-8, -1);
  const result = earlier.slice(-4).findLast(({ rolls }) => rolls.length)
    ?? earlier.findLast((line) => has(line, RESULTS)) ?? earlier.at(-1);
  return el("ol", {}, [result, log.at(-1)].filter(Boolean).map(row));
}
