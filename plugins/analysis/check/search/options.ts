// Each answer to a question, as a way on the graph.
import { StoryFault } from "../../../../src/story/fault.ts";
import type { OpOf } from "../../../../src/story/program.ts";
import type { Input } from "../../../../src/story/story.ts";
import { answersAt } from "./answers.ts";
import type { Model } from "./model.ts";
import { picksAt } from "./new-options.ts";
import { measureIn, type PlayState } from "./play-state.ts";
import type { Way } from "../proof/graph.ts";

export interface Option extends Way {
  readonly input: Input;
}

export function optionsAt(model: Model, state: PlayState): Option[] {
  const { graph } = model.flow;
  if (state.rest!.type === "choice")
    return picksAt(model, state).map(({ input, body }) => ({
      input,
      to: graph.locate(body, state.stack),
      sets: [],
    }));

  const { into } = state.block.op as OpOf<"input" | "component" | "table">;
  const register =
    into === undefined ? undefined : model.registers.variable(into);
  const parts = register ? [...model.lowering.partsOf(register).values()] : [];
  const to = graph.locate(model.blocks.after(state.block), state.stack);
  return answersAt(model, state).inputs.map((input) => {
    const next = model.walker.reply(state, input);
    const { values } = next && !(next instanceof StoryFault) ? next : state;
    return {
      input,
      to,
      sets: parts.map((part) => [part, measureIn(values, part)[0]]),
    };
  });
}
