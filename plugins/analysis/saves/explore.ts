// Wanders through a story, to stand on as many different lines as it can.
import { record } from "../../../src/saves/trace/trace.ts";
import { luck } from "../../../src/story/hash.ts";
import { begin, type State } from "../../../src/story/state.ts";
import { ADVANCE, step } from "../../../src/story/step.ts";
import type { Input, Story } from "../../../src/story/story.ts";
import { own, type Value } from "../../../src/story/values.ts";

/** A walk ends after this many steps with no new line. */
const PATIENCE = 200;
/** Games started afresh, for the lines that hang on luck or on a run of answers. */
const GAMES = 20;

/** Calls `found` with the first state that rests on each op. The same story always gives the same states. */
export function explore(story: Story, found: (state: State) => void): void {
  const seen = new Set<string>();
  const untried: [State, Input][] = [];
  let turns = 0;

  function walk(state: State, input: Input | undefined): void {
    for (let idle = 0; input && idle < PATIENCE; idle++) {
      const result = step(story, state, input);
      if (result.type !== "rest") return;
      record({ ...result, previous: state, input }, story);
      state = result.state;

      const { file, index } = state.at;
      const isNew = (what: unknown): boolean =>
        seen.size < seen.add(`${index} ${JSON.stringify(what)} ${file}`).size;
      const inputs = inputsAt(story, state);
      if (inputs.length > 0 && isNew(0)) {
        idle = 0;
        found(state);
      }
      const fresh = inputs.length > 1 ? inputs.filter(isNew) : [];
      for (const other of fresh.slice(1)) untried.push([state, other]);
      input = fresh[0] ?? inputs[luck(0, "", turns++, 0, inputs.length - 1)];
    }
  }

  for (let seed = 1; seed <= GAMES; seed++) {
    untried.push([begin(story.game, { seed }), ADVANCE]);
    for (let next; (next = untried.pop());) walk(...next);
  }
}

function inputsAt(story: Story, { rest, at }: State): Input[] {
  const answers = (values: readonly Value[]): Input[] =>
    values.map((value) => ({ type: "answer", value }));
  switch (rest.type) {
    case "ending":
      return [];
    case "choice":
      return [
        ...rest.options.flatMap(({ id, enabled }): Input[] =>
          enabled ? [{ type: "choose", id }] : [],
        ),
        ...(rest.timeout === undefined ? [] : [{ type: "timeout" } as const]),
      ];
    case "table":
      return answers(story.table(rest.name)!.outcomes);
    case "input":
    case "component": {
      const scene = story.scene(at.file)!;
      const { into = "" } = scene.ops[at.index] as { into?: string };
      const variable = own(story.game.vars, into) ?? own(scene.vars, into);
      if (variable?.type === "boolean") return answers([false, true]);
      return answers(variable?.values ?? [variable?.default ?? ""]);
    }
    default:
      return [ADVANCE];
  }
}
