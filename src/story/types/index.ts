// Every value type. Only Node loads this list: a player gets the `type` of those that the game uses, and no `declared`.
export * as boolean from "./boolean.ts";
export * as decimal from "./decimal.ts";
export * as integer from "./integer.ts";
export * as list from "./list.ts";
export * as map from "./map.ts";
export * as set from "./set.ts";
export * as string from "./string.ts";
