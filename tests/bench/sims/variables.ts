import type { Draft } from "./draft.ts";

/** Declares the numbers that the game runs on, and gives its characters. */
export function declareVariables(draft: Draft): Record<string, object> {
  const { design, estimates, vars } = draft;
  const { style, stats, cast, start } = design;
  const bounds = (targets: string[], max: number | undefined): object => {
    if (max === undefined) return {};
    if (style.clamp === "declared") return { min: 0, max };
    for (const target of targets) draft.ranges.set(target, [0, max]);
    return {};
  };
  const each = <T>(
    names: string[],
    value: (name: string) => T,
  ): Record<string, T> =>
    Object.fromEntries(names.map((name) => [name, value(name)]));

  vars[design.unit] = 1;
  const statBounds = bounds(
    stats.map((name) => draft.stat(name)),
    estimates.statCap,
  );
  if (style.stats === "map")
    vars.stats = {
      type: "map",
      default: each(stats, () => start),
      ...statBounds,
    };
  else for (const name of stats) vars[name] = { default: start, ...statBounds };

  const love = {
    default: 0,
    ...bounds(
      cast.map((who) => draft.love(who)),
      estimates.loveCap,
    ),
  };
  if (style.love === "map" && cast.length > 0)
    vars.love = { type: "map", ...love, default: each(cast, () => 0) };
  if (style.love === "variables")
    for (const who of cast) vars[draft.love(who)] = love;

  if (design.hasMoney) vars.money = design.wage * draft.dice.pick([2, 5, 10]);
  if (design.hasGifts) vars.gifts = 0;
  if (design.fatigue !== "none")
    vars[design.fatigue] = {
      default: design.fatigue === "energy" ? 100 : 0,
      ...bounds([design.fatigue], 100),
    };
  if (design.growth === "mood")
    vars.mood = { type: "decimal", default: 1, min: 0.5, max: 1.5 };
  if (design.jealousy === "neglect")
    for (const who of cast) vars[`${who}_last_seen`] = 0;

  return each(cast, (who) => ({
    name: who[0]!.toUpperCase() + who.slice(1),
    ...(style.love === "character" && { vars: { love } }),
  }));
}
