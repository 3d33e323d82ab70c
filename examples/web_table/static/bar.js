// The bar: what the game waits for, and the buttons that answer.
import { button, el, when } from "./dom.js";
import { namesOf, tableOf } from "./seats.js";
import { word } from "./words.js";

const ONWARD = ["pass", "kick_door", "loot_room", "end_turn", "run_away", "accept"];
const IN_FORMS = ["ask_help", "sell", "offer_trade"];

const isQuestion = ({ view }) => view.prompt?.kind !== view.phase;

// A harmful choice is confirmed, unless the player must pick a card and every one is a loss.
export const needsConfirming = (picture, choice) => choice.harmful
  && !(isQuestion(picture) && picture.choices.every(({ harmful, card }) => harmful && card));

export function choiceButton({ action, label, harmful }) {
  return button(`.move${when({ harmful, primary: ONWARD.includes(action.type) })}`,
    ["choose", action], label);
}

export function prompt(picture) {
  const { view, prompt: text, is_asked } = picture;
  const seats = view.prompt?.seats ?? [];
  const unnamed = !is_asked && seats.some((seat) => !text.includes(view.players[seat].name));
  const absent = seats.filter((seat) => picture.not_joined.includes(seat));
  return [text, unnamed && word("waiting", namesOf(picture, seats)),
    absent.length > 0 && word("absent", namesOf(picture, absent))].filter(Boolean).join(" ");
}

// A move with one of the player's own cards is on that card, unless it answers a question.
function barChoices(picture) {
  const { seat, hand } = picture.view;
  const own = [...hand, ...tableOf(picture, seat).map(([id]) => id)];
  return picture.choices.filter(({ action, card }) => !IN_FORMS.includes(action.type)
    && (isQuestion(picture) || !own.includes(card) || action.type === "look_for_trouble"));
}

function ending({ view, rematch }) {
  if (view.seat === null) return rematch && button(".primary", ["rematch"], word("watchNext"));
  return button(".move.primary", ["rematch"], word(rematch ? "joinNext" : "again"));
}

export function actions(picture) {
  const { view, choices, is_asked } = picture;
  if (view.is_over) return ending(picture);
  if (view.seat === null) return [];
  const form = (name) => button(".minor", ["form", name], `${word(name)}…`);
  const answers = barChoices(picture).map(choiceButton);
  const onCards = is_asked && !answers.length && el("b.how", {}, word("pickCard"));
  // The same button is a new one when the question is new, as after a rival's card.
  return el("div", { "data-id": is_asked && view.prompt.since }, answers, onCards,
    picture.can_sit_out && button(".move.minor", ["sitOut", true], word("sitOut")),
    picture.sitting_out && [el("span.sitting-out", {}, word("sittingOut")),
      button(".move.minor", ["sitOut", false], word("askAgain"))],
    picture.help && form("help"),
    choices.some(({ action }) => action.type === "sell") && form("sell"));
}

export const hint = ({ is_asked, choices }) =>
  is_asked && choices.length > 1 && button(".minor", ["hint"], word("hint"));
