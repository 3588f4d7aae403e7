// A whole generated game, with endings on both sides of what can be done.
import { seeded } from "../../support/seeded.ts";
import { compile } from "../../support/story.ts";
import { designGame, type Stat } from "./design.ts";
import { gameFiles, type Guards } from "./markdown.ts";
import { ceiling, MONEY, play, rateOf, valueOf, type Style } from "./player.ts";

/**
 * `within`: asks for 50 to 100% of what the generator's player got, and half the time for over 95%.
 * `beyond`: asks for 101 to 140% of the ceiling, and half the time for under 105%.
 * `between`: anywhere between the two, where the generator does not know the truth. Much of that needs a run of luck that no seed has.
 */
export type Band = "within" | "between" | "beyond";

export interface Expectation {
  band: Band;
  guard: string;
  /** Missing where the generator does not know, as when an earlier ending takes its player. */
  truth?: "reached" | "impossible";
}

export function raisingGame(seed: number, longest?: number) {
  const design = designGame(seed, longest);
  const { int, chance, pick } = seeded(seed + 1e6);
  const between = (low: number, high: number) =>
    low + ((high - low) * int(0, 1000)) / 1000;
  const bare = compile(gameFiles(design, []));

  const endings = Array.from({ length: int(10, 29) }, (_, index) => {
    const shape = pick([
      "one",
      "one",
      "all",
      "all",
      "all",
      "sum",
      "mean",
      "least",
      "either",
      "favourite",
      "rank",
      "rich",
    ] as const)!;
    const count =
      { one: 1, rank: 1, favourite: 1, rich: 1, all: int(2, 4) }[
        shape as string
      ] ?? 2;
    const first = design.dating && chance(0.6) ? design.people : design.stats;
    const chosen = new Set<Stat>(shape === "rich" ? [MONEY] : [pick(first)!]);
    while (chosen.size < count + Number(shape === "rich" && index % 2))
      chosen.add(pick(design.stats)!);
    const wanted = [...chosen];
    const calm = chance(0.15);

    const progress = (state: Parameters<typeof valueOf>[0]) =>
      Math.min(
        ...wanted.map((stat) => valueOf(state, stat) / rateOf(design, stat)),
      );
    const [style, state] = [0, 0.02, 0.06]
      .map((thrift): Style => ({ wanted, thrift, calm, seed: int(1, 1000) }))
      .map((one) => [one, play(design, bare, one)] as const)
      .reduce((a, b) => (progress(b[1]) > progress(a[1]) ? b : a));
    const got = wanted.map((stat) => Math.max(valueOf(state, stat), 1));

    // The guard's weighted sum, in which it asks for `scale` times what the player got.
    const adds = shape === "sum" || shape === "mean" || shape === "least";
    const weights = new Map(
      wanted.map((stat) => [stat, adds ? 1 : 1 / rateOf(design, stat)]),
    );
    if (shape === "least") got.fill(Math.min(...got));
    const total = wanted.reduce(
      (sum, stat, at) => sum + weights.get(stat)! * got[at]!,
      0,
    );
    const caps = wanted.reduce(
      (sum, stat) => sum + weights.get(stat)! * (stat.max ?? Infinity),
      0,
    );
    const top = Math.min(ceiling(design, weights), caps) / total;
    const band = pick<Band>([
      "within",
      "within",
      "beyond",
      "beyond",
      "between",
    ])!;
    const near = chance(0.5);
    const scale = {
      within: between(near ? 0.95 : 0.5, 1),
      between: between(1, top),
      beyond: top * between(1.01, near ? 1.05 : 1.4),
    }[band];
    const ask = (value: number) =>
      (band === "beyond" ? Math.ceil : Math.floor)(value * scale);

    const codes = wanted.map(({ code }) => code);
    const each = codes.map((code, at) =>
      pick([
        `${code} >= ${ask(got[at]!)}`,
        `${code} > ${ask(got[at]!) - (wanted[at]!.decimal ? 0 : 1)}`,
        `not (${code} < ${ask(got[at]!)})`,
      ])!,
    );
    const rival = pick(design.stats.filter((stat) => !chosen.has(stat)));
    const core =
      {
        sum: `${codes.join(" + ")} >= ${ask(total)}`,
        mean: `(${codes.join(" + ")}) / 2 >= ${ask(total / 2)}`,
        least: `min(${codes.join(", ")}) >= ${ask(got[0]!)}`,
        either: `(${each.join(" and ")} or ${codes[0]} >= ${Math.ceil(1.05 * ceiling(design, new Map([[wanted[0]!, 1]])))})`,
        favourite: `${each[0]} and ${codes[0]} > ${rival?.code}`,
        rank: `rank(${codes[0]}, ${ask(got[0]!)}) == "high"`,
      }[shape as string] ?? each.join(" and ");
    const flag = pick(
      design.events.filter(({ name, once }) => once && state.vars[name]),
    );
    const guard = [
      core,
      ...(calm
        ? [`stress <= ${Math.max(state.vars.stress as number, 10)}`]
        : []),
      ...(flag && chance(0.2) ? [flag.name] : []),
      ...(rival && chance(0.1)
        ? [`${rival.code} < ${Math.ceil(valueOf(state, rival)) + int(1, 30)}`]
        : []),
    ].join(" and ");
    return {
      id: `ending-${index}`,
      band,
      guard,
      style,
      order: wanted.length + scale,
    };
  });

  // As a writer would, put the more demanding first.
  endings.sort((a, b) => b.order - a.order);
  const files = gameFiles(
    design,
    endings.map(({ id, guard }): Guards[number] => [id, guard]),
  );
  const project = compile(files);
  const expected = new Map<string, Expectation>(
    endings.map(({ id, band, guard, style }) => {
      const { rest } = band === "within" ? play(design, project, style) : {};
      const reached = rest?.type === "ending" && rest.id === id;
      return [
        id,
        {
          band,
          guard,
          truth:
            band === "beyond" ? "impossible" : reached ? "reached" : undefined,
        },
      ];
    }),
  );
  return { design, files, project, expected };
}
