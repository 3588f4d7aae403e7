import type { Story } from "../../../../src/story/story.ts";
import { storyOf, type Project } from "../../../compiler/project/project.ts";
import type { Parts } from "../proof/exits.ts";
import { buildFlow, type Flow } from "../proof/flow.ts";
import type { Node } from "../proof/graph.ts";
import { Lowering } from "../proof/lowering.ts";
import type { PlayState } from "./play-state.ts";
import { Walker } from "./walker.ts";
import { Blocks } from "../model/blocks.ts";
import { Registers } from "../model/registers.ts";

/** A story as the checker sees it. */
export interface Model extends Parts {
  readonly story: Story;
  readonly flow: Flow;
  readonly walker: Walker;
}

/** The project must have no errors. Without `followsAll`, a variable that steers nothing is left out. */
export function buildModel(project: Project, followsAll = false): Model {
  const story = storyOf(project);
  const blocks = new Blocks(project);
  const registers = new Registers(project, blocks, followsAll);
  const parts = {
    project,
    blocks,
    registers,
    lowering: new Lowering(registers),
  };
  const walker = new Walker(story, blocks, registers);
  return { ...parts, story, flow: buildFlow(parts), walker };
}

/** For the twin of a choice, the choice's own. */
export function nodeOf(
  { blocks, flow }: Model,
  { block, stack }: PlayState,
): Node {
  const own =
    block.kind === "restricted" ? blocks.after(block, block.first) : block;
  return flow.graph.locate(own, stack);
}
