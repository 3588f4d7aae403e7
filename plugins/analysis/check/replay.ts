import { isDeepStrictEqual } from "node:util";
import { HISTORY_LENGTH, type Moment } from "../../../src/story/playthrough.ts";
import { begin, type State } from "../../../src/story/state.ts";
import { ADVANCE, step } from "../../../src/story/step.ts";
import type { Fault, Input } from "../../../src/story/story.ts";
import { plainText } from "../../../src/story/text.ts";
import type { Value } from "../../../src/story/values.ts";
import { inputFor, TIMEOUT } from "../headless/answers.ts";
import { placeOfBlock, QUESTIONS, type Block } from "./model/blocks.ts";
import type { Model } from "./search/model.ts";
import { read } from "./model/vector.ts";
import type { PlayState } from "./search/play-state.ts";

/** What to give `paperstage play`. */
export interface Route {
  route: string[];
  seed: number;
  /** By name, without `meta.`. Absent when a new player can take the route. */
  meta?: Record<string, Value>;
  /** The route's answers that no player gives. Absent when there are none. */
  assumes?: Assumption[];
}

/** The checker cannot play a table or run a component, and takes it on trust that one can give this value. */
export interface Assumption {
  kind: "table" | "component";
  name: string;
  value: string;
  file: string;
  line: number;
}

export interface Replay {
  route: Route;
  /** The last moments, ending on the first rest at or after the op that was aimed at. */
  history: Moment[];
  /** Those that ran, in order. */
  blocks: Block[];
  /** Set when the step that runs that op faults. */
  fault?: Fault;
}

/** Only the steps in this many last ops are kept, so only those need copy the state. */
const REMEMBERED_OPS = 2 * HISTORY_LENGTH;

/**
 * Plays the answers that led to a state on the machine that players get, up to an op of its block.
 * Undefined if that goes anywhere else, as it may when a game's own command reads the stage.
 */
export function replay(
  model: Model,
  target: PlayState,
  offset = 0,
): Replay | undefined {
  const { block, seed } = target;
  const { story } = model;
  const stored = storedMeta(model, target);
  const route: Route = { route: [], seed };
  if (stored.length > 0) {
    route.meta = Object.fromEntries(
      stored.map(([name, value]) => [name.slice("meta.".length), value]),
    );
  }
  const inputs: Input[] = [];
  for (let trail = target.trail; trail; trail = trail.before)
    inputs.push(trail.input);

  // A block with no op stands for what the op before it did.
  const last = block.length > 0 ? target.ops + offset : target.ops - 1;
  let ops = 0;
  let onCourse = false;
  const blocks: Block[] = [];
  const visit = (file: string, index: number): void => {
    const entered = model.blocks.at({ file, index });
    if (entered.first === index) blocks.push(entered);
    if (ops++ !== last) return;
    onCourse =
      block.kind === "end" ||
      (file === block.scene.scene.file && index === block.first + offset);
  };

  let state = firstState(model, target);
  const history: Moment[] = [];
  let fault: Fault | undefined;
  while (ops <= last) {
    const input = asks(state) ? inputs.pop() : ADVANCE;
    if (!input) return undefined;
    if (asks(state)) route.route.push(answerText(state, input));
    const assumption = assumptionAt(model, state, input);
    if (
      assumption &&
      !route.assumes?.some((one) => isDeepStrictEqual(one, assumption))
    )
      (route.assumes ??= []).push(assumption);
    const inPlace = ops < last - REMEMBERED_OPS;
    const result = step(story, state, input, { visit, inPlace });
    if (result.type === "fault") fault = result.fault;
    if (result.type !== "rest") break;
    state = result.state;
    if (!inPlace || ops > last)
      history.push({ state, input, draws: result.draws });
  }
  if (!onCourse || inputs.length > 0) return undefined;
  return { route, history: history.slice(-HISTORY_LENGTH), blocks, fault };
}

/** The machine as the playthrough that led to `target` began. */
export function firstState(model: Model, target: PlayState): State {
  const vars = Object.fromEntries(storedMeta(model, target));
  return begin(model.story.game, { seed: target.seed, vars });
}

function storedMeta(
  { registers }: Model,
  { meta }: PlayState,
): [string, Value][] {
  return registers.metas.flatMap(({ id, name }) => {
    const value = read(meta, id);
    return value === undefined ? [] : [[name, value]];
  });
}

/** None where nothing depends on the value. */
function assumptionAt(
  { blocks, registers }: Model,
  { at }: State,
  input: Input,
): Assumption | undefined {
  if (input.type !== "answer") return undefined;
  const block = blocks.at(at);
  const { op } = block;
  if (op?.op !== "table" && op?.op !== "component") return undefined;
  if (op.into === undefined || !registers.variable(op.into).matters)
    return undefined;
  const { file, line } = placeOfBlock(block);
  return { kind: op.op, name: op.name, value: String(input.value), file, line };
}

/** An option goes by its text, unless that would mean something else. */
function answerText(state: State, input: Input): string {
  if (input.type === "answer") return String(input.value);
  if (input.type !== "choose" || state.rest.type !== "choice") return TIMEOUT;
  const { options } = state.rest;
  const index = options.findIndex(({ id }) => id === input.id);
  const text = plainText(options[index]?.text ?? "");
  const isClear =
    options[index]?.enabled &&
    /^[^#\p{Cc}]\P{Cc}*$/u.test(text) &&
    isDeepStrictEqual(inputFor(state, text), input);
  return isClear ? text : `#${index + 1}`;
}

export function asks({ rest }: State): boolean {
  return QUESTIONS.includes(rest.type);
}
