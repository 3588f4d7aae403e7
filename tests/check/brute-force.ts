// The truth about a small story, from the players' machine alone: every state, answer, draw and `meta`.
import {
  storyOf,
  type Project,
} from "../../plugins/compiler/project/project.ts";
import { begin, type State } from "../../src/story/state.ts";
import { step } from "../../src/story/step.ts";
import { countsOf } from "../../src/story/tally.ts";
import type { Input } from "../../src/story/story.ts";

const ANSWERS = [
  "calm",
  "tense",
  "angry",
  "open",
  "other",
  "-2",
  "-1",
  "0",
  "1",
  "2",
];

function inputsAt({ rest }: State): Input[] {
  if (rest.type === "ending") return [];
  if (rest.type === "input") {
    const fitting = rest.prompt === "Word?" ? ["open", "other"] : ANSWERS;
    return fitting.map((value) => ({ type: "answer", value }));
  }
  if (rest.type !== "choice") return [{ type: "advance" }];
  return [
    ...rest.options.map(({ id }): Input => ({ type: "choose", id })),
    { type: "timeout" },
  ];
}

/** The random stories never ask about more than two visits. */
export function keyOf({ at, rest, stack, duties, vars, marks }: State) {
  const counted = countsOf(marks)
    .map(([name, count]) => [
      name,
      name.includes("#") ? Math.min(count, 2) : count,
    ])
    .sort();
  const all = {
    "aside.md:depth": 1,
    ...vars,
    word: vars.word === "open",
  };
  return JSON.stringify([
    at,
    rest.type === "input" ? "input" : rest,
    stack,
    duties,
    all,
    counted,
  ]);
}

/** Undefined when the story has more than `limit` states. */
export function bruteForce(project: Project, limit: number) {
  const story = storyOf(project);
  const truth = {
    /** `file:index` of each op that runs, and of each choice that runs empty. */
    ops: new Set<string>(),
    empty: new Set<string>(),
    endings: new Set<string>(),
    faults: false,
    /** The states from which the game cannot end. */
    doomed: new Set<string>(),
    /** Whether one of those cannot fault either. */
    trap: false,
  };
  const states = new Map<string, { state: State; sources: string[] }>();
  const exits = new Set<string>();
  const faulting: string[] = [];
  const reach = (state: State) => {
    const key = keyOf(state);
    if (!states.has(key)) states.set(key, { state, sources: [] });
    return states.get(key)!;
  };
  const stores = new Map<string, [boolean, number]>();
  const store = (seen: boolean, runs: number) => {
    if (stores.has(`${seen}${runs}`)) return;
    stores.set(`${seen}${runs}`, [seen, runs]);
    reach(
      begin(project.game, {
        seed: 1,
        vars: { "meta.seen": seen, "meta.runs": runs },
      }),
    );
    for (const [otherSeen, otherRuns] of stores.values())
      store(seen || otherSeen, Math.max(runs, otherRuns));
  };
  store(false, 0);

  for (const [key, { state }] of states) {
    if (states.size > limit) return undefined;
    store(
      state.vars["meta.seen"] as boolean,
      state.vars["meta.runs"] as number,
    );
    if (state.rest.type === "ending") {
      truth.endings.add(state.rest.id);
      exits.add(key);
    }
    for (const input of inputsAt(state)) {
      const scripts: number[][] = [[]];
      for (const script of scripts) {
        const drawn: number[] = [];
        let choice: { at: string; end: string } | undefined;
        const result = step(story, state, input, {
          draw({ low, high }) {
            if (drawn.length >= script.length)
              for (let other = low + 1; other <= high; other++)
                scripts.push([...drawn, other]);
            drawn.push(script[drawn.length] ?? low);
            return drawn.at(-1)!;
          },
          visit(file, index) {
            const at = `${file}:${index}`;
            const op = story.scene(file)!.ops[index]!;
            truth.ops.add(at);
            if (choice?.end === at) truth.empty.add(choice.at);
            choice =
              op.op === "choice" ? { at, end: `${file}:${op.end}` } : undefined;
          },
        });
        if (result.type === "rest") reach(result.state).sources.push(key);
        if (result.type === "fault") {
          truth.faults = true;
          faulting.push(key);
        }
      }
    }
  }

  const spread = () => {
    for (const key of exits)
      for (const source of states.get(key)!.sources) exits.add(source);
  };
  spread();
  for (const key of states.keys()) if (!exits.has(key)) truth.doomed.add(key);
  for (const key of faulting) exits.add(key);
  spread();
  truth.trap = exits.size < states.size;
  return truth;
}
