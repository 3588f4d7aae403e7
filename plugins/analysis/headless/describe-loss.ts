import type { Loss } from "../../../src/saves/load/outcome.ts";

/** In a writer's words. */
export function describeLoss({ kind, name }: Loss): string {
  return {
    variable: `the value of \`${name}\``,
    visits: `the visits of ${name}`,
    once: "a used `once`, or its place in a `cycle`",
    asset: name,
    character: `the figure of \`${name}\``,
    table: `the game at the table \`${name}\``,
    backlog: "the backlog",
  }[kind];
}
