// As ../optional.ts, for what the game screen draws.
export { Bag } from "./bag.tsx";
export { AnnounceEarned } from "./earned.ts";
export { Gauges } from "./gauges.tsx";
export { ItemName } from "./pick.tsx";
export { Term } from "./term.tsx";
