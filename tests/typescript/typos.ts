// With --additionalProperties=false, a misspelt key is an error.
import type { Screen } from "./screen";

// @ts-expect-error
export const asked = (screen: Screen) => screen.isAsked;
// @ts-expect-error
export const left = (screen: Screen) => screen.view.piles[0][1].drawn;
