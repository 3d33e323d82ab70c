// What a client does with the types. Each @ts-expect-error would be unused if a type were `any`.
import type { Action } from "./action";
import type { Event } from "./event";
import type { PileView, PromptKind, Screen, Side } from "./screen";
import type { View } from "./view";

export function tell(event: Event): string {
  switch (event.type) {
    case "rolled":
      return `Seat ${event.seat.toFixed()} rolls ${event.face.toFixed()}`;
    case "locations/arrived":
      return event.card.toUpperCase();
    default:
      return event.type;
  }
}

export function draw(screen: Screen): string[] {
  const lines = [screen.prompt, ...screen.summary, ...screen.view.events.map(tell)];
  for (const [name, pile] of screen.view.piles) {
    lines.push(`${screen.names[name].trim()}: ${pile.draw.toFixed()}, ${pile.discard.join()}`);
  }
  for (const [side, line] of screen.view.combat?.boosts ?? []) {
    lines.push(side.toUpperCase() + line.amount.toFixed());
  }
  for (const card of screen.view.hand) {
    const face = screen.faces[card];
    lines.push(face.name.trim(), face.level?.toFixed() ?? "", screen.why_not[card]);
  }
  for (const data of screen.view.data) {
    if (data.type === "locations/journey") lines.push(...data.visited);
  }
  return lines;
}

export function press(screen: Screen, key: string): Action {
  const choice = screen.choices.find((one) => one.key === key && !one.harmful);
  if (choice?.action.type === "play") return { type: "play", card: choice.action.card };
  return choice?.action ?? { type: "pass" };
}

export function pairs({ view }: Screen) {
  const pile: [string, PileView] = view.piles[0];
  const link: [string, string] = view.attached[0];
  const left: number | undefined = new Map(view.piles).get("dungeons")?.draw;
  const count: number = Object.fromEntries(view.players[0].counters)["seals"];
  return [pile, link, left, count];
}

export const known: [PromptKind, Side] = ["combat", "monsters"];
export const ofASet: NonNullable<View["prompt"]>["kind"] = "vote";
export const viewOf = (screen: Screen): View => screen.view;

export function mistakes(screen: Screen, view: View, event: Event) {
  // @ts-expect-error: a pile's name comes first
  const name: PileView = screen.view.piles[0][0];
  // @ts-expect-error: and the pile second
  const pile: string = view.piles[0][1];
  // @ts-expect-error: a pair has no third place
  view.piles[0] = ["dungeons", view.doors, view.doors];
  // @ts-expect-error: a pair is not empty
  view.piles[0] = [];
  // @ts-expect-error: its places cannot be swapped
  view.players[0].counters[0] = [1, "seals"];
  // @ts-expect-error: a link is two cards
  const host: number = view.attached[0][1];
  // @ts-expect-error: only some events have a face
  const face: number = event.face;
  // @ts-expect-error: no event has this type
  event.type === "rollled";
  // @ts-expect-error: a card that is no monster has no level
  const level: number = screen.faces["a"].level;
  // @ts-expect-error: a finished game has no prompt
  screen.view.prompt.kind;
  // @ts-expect-error: not a kind that the core has
  const kind: PromptKind = "vote";
  // @ts-expect-error: a play needs its card
  const play: Action = { type: "play" };
  // @ts-expect-error: an incoming action has no other keys
  const pass: Action = { type: "pass", please: true };
}
