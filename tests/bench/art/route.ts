// A seeded way through a game, with the files that each of its steps shows and speaks.
import { readFileSync } from "node:fs";
import { buildAssets } from "../../../plugins/compiler/assets/build.ts";
import { loadProject } from "../../../plugins/compiler/load/load-project.ts";
import { storyOf } from "../../../plugins/compiler/project/project.ts";
import { artOf, pictureOf } from "../../../src/stage/picture.ts";
import { lineOf } from "../../../src/stage/speakers.ts";
import { artIn, findPortrait } from "../../../src/stage/sprites.ts";
import { begin, type State } from "../../../src/story/state.ts";
import { ADVANCE, step } from "../../../src/story/step.ts";
import type { Input } from "../../../src/story/story.ts";
import { seeded } from "../../support/seeded.ts";

export interface Stop {
  state: State;
  /** What the player does there. */
  input: Input;
  urls: string[];
}

export async function routeOf(dir: string, seed: number, count: number) {
  const project = await loadProject(dir);
  const { manifest, files } = await buildAssets(project);
  const voices = manifest.voices
    ? JSON.parse(readFileSync(files.get(manifest.voices)!, "utf8"))
    : {};
  const story = storyOf(project);
  const random = seeded(seed);

  function inputFor({ rest }: State): Input {
    if (rest.type === "input") return { type: "answer", value: "Sam" };
    if (rest.type !== "choice") return ADVANCE;
    const open = rest.options.filter(({ enabled }) => enabled);
    return { type: "choose", id: open[random.int(0, open.length - 1)].id };
  }

  const stops: Stop[] = [];
  let [state, input] = [begin(story.game, { seed }), ADVANCE as Input];
  while (stops.length < count) {
    const result = step(story, state, input);
    if (result.type !== "rest") break;
    ({ state } = result);
    if (/ending|table|component/.test(state.rest.type)) break;
    const { who, voice } = lineOf(state) ?? {};
    const art = [
      ...artOf(pictureOf(manifest, state.screen)),
      ...artIn(
        who ? findPortrait(manifest, who, state.screen.looks[who]) : undefined,
      ),
      ...(voice ? [voices[`voice/${voice}`]] : []),
    ];
    input = inputFor(state);
    stops.push({ state, input, urls: art.map(({ url }) => url) });
  }
  return stops;
}
