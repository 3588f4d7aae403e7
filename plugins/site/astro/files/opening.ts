// Chooses the ops that go in the page, so that the first lines wait on no download.
import type { OpeningScene } from "../../../../src/delivery/format.ts";
import { lookAhead } from "../../../../src/delivery/look-ahead.ts";
import type { Target } from "../../../../src/story/program.ts";
import { begin, type Position } from "../../../../src/story/state.ts";
import { ADVANCE, step } from "../../../../src/story/step.ts";
import type { Story } from "../../../../src/story/story.ts";
import { storyOf, type Project } from "../../../compiler/project/project.ts";
import { asSent } from "./sent-ops.ts";

/** In bytes of JSON: what the way to the first line may take, and up to where the lines after it are added. */
const MOST_BYTES = 16_000;
const USUAL_BYTES = 3_000;
/** An opening may branch on luck. */
const SEEDS = 8;

export function openingOf(project: Project): OpeningScene[] {
  const story = storyOf(project);
  const scenes = new Map<string, OpeningScene>();
  let bytes = 0;

  function sceneFor(file: string): OpeningScene {
    if (!scenes.has(file)) {
      const { vars } = story.scene(file)!;
      scenes.set(file, { file, vars, ops: {}, labels: {}, partial: true });
      bytes += sizeOf(scenes.get(file));
    }
    return scenes.get(file)!;
  }

  function addLabel({ file, section }: Target): void {
    const { labels } = sceneFor(file);
    if (section !== undefined)
      labels![section] = story.scene(file)!.labels![section]!;
  }

  function add({ file, index }: Position, limit: number): boolean {
    const op = asSent(story.scene(file)!.ops[index]!);
    if (scenes.get(file)?.ops[index]) return true;
    if (bytes + sizeOf(op) > limit) return false;
    bytes += sizeOf(op);
    sceneFor(file).ops[index] = op;
    // Of the places that a `switch` or a `draw` may lead to, only those that go in the page themselves.
    if ("target" in op) addLabel(op.target);
    if (op.op === "section") addLabel({ file, section: op.name });
    return true;
  }

  for (const way of waysToFirstLine(story))
    way.every((at) => add(at, MOST_BYTES));
  for (const next of lookAhead(story, [{ file: story.game.start, index: 0 }]))
    if ("op" in next && !add(next, USUAL_BYTES)) break;
  return [...scenes.values()];
}

export const waysToFirstLine = (story: Story): Position[][] =>
  Array.from({ length: SEEDS }, (_, seed) => wayToFirstLine(story, seed));

/** It goes on through pauses and the like, which show no text. */
function wayToFirstLine(story: Story, seed: number): Position[] {
  const way: Position[] = [];
  const visit = (file: string, index: number): void =>
    void way.push({ file, index });
  let state = begin(story.game, { seed });
  do {
    const result = step(story, state, ADVANCE, { visit });
    if (result.type !== "rest") break;
    state = result.state;
  } while (state.rest.type === "hold" && way.length < MOST_BYTES);
  return way;
}

const sizeOf = (data: unknown): number =>
  Buffer.byteLength(JSON.stringify(data));
