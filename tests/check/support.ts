import { analyse } from "../../plugins/analysis/check/analyse.ts";
import { EFFORT, type Effort } from "../../plugins/analysis/check/effort.ts";
import { Player } from "../../plugins/analysis/headless/player.ts";
import { projectFromSources } from "../../plugins/compiler/load/from-sources.ts";
import { stopsPlay } from "../../plugins/compiler/project/project.ts";
import type { GameConfig } from "../../src/config/index.ts";
import { expect } from "vitest";
import { GAME_YAML } from "../support/game.ts";

export type Source = string[] | Record<string, string[]>;

export function compile(source: Source, config?: GameConfig) {
  const files = Array.isArray(source) ? { "start.md": source } : source;
  const texts = Object.entries(files).map(([name, lines]) => [
    name,
    `${lines.join("\n")}\n`,
  ]);
  const project = projectFromSources(
    { "game.yaml": GAME_YAML, ...Object.fromEntries(texts) },
    config,
  );
  expect(project.diagnostics.filter(stopsPlay)).toEqual([]);
  return project;
}

/** Each ending's verdict, and `code@line` for each finding. The route to every reached ending is played. */
export async function judge(
  source: Source,
  { effort, config }: { effort?: Effort; config?: GameConfig } = {},
) {
  const project = compile(source, config);
  const analysis = await analyse(project, effort);
  const { endings, diagnostics } = analysis;
  for (const ending of endings) {
    if (ending.status === "reached")
      expect(new Player(project, ending).walk(ending.route).rest).toMatchObject(
        { id: ending.id },
      );
  }
  return {
    ...analysis,
    verdicts: Object.fromEntries(endings.map(({ id, status }) => [id, status])),
    findings: diagnostics.map(({ code, line }) => `${code}@${line}`),
  };
}

/** Counting, and so many steps of steering, with none of the searches that come before them. */
export const steeringOnly = (steps: number): Effort => ({
  ...EFFORT,
  exhaustion: [0, 0],
  playouts: [0, 0],
  targets: [0, 0],
  steering: [steps, 0],
});

/** A loop of days with one menu. */
export const days = (
  vars: string,
  count: number,
  body: string[],
  endings: string[],
  {
    finale = [],
    sections = [],
  }: { finale?: string[]; sections?: string[] } = {},
) => ({
  "game.yaml": [`vars: { day: 0, ${vars} }`],
  "start.md": [
    "# Day",
    "Well?",
    ...body,
    `\`day += 1\` \`if day < ${count}\` [on](#day)`,
    ...finale,
    ...endings.map((guard, at) => `\`if ${guard}\` \`ending e${at}\``),
    "`ending plain`",
    ...sections,
  ],
});
