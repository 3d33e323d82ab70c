// With the generator's defaults, a message may have keys that the schema does not list.
import type { Event } from "./event";
import type { Screen } from "./screen";

export const event: Event = { type: "passed", seat: 0, later: true };
export const grown = (screen: Screen): Screen => ({ ...screen, later: true });
