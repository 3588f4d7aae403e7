// Sorts a step's commands into beats: those of one beat start together.
import type { Screen, Transition } from "../story/screen.ts";
import type { Effect } from "../story/story.ts";
import type { Json } from "../story/values.ts";
import { sceneryParts } from "./picture.ts";

export interface Beat {
  effects: Effect[];
  /** What the next beat waits for: so many milliseconds, or the end of the animations. */
  wait?: number | "animations";
}

const isFigureCommand = ({ command }: Effect): boolean =>
  command === "show" || command === "hide";

/** These can bring one figure on or off. */
const suitsFigure = ({ name, motion }: Transition): boolean =>
  !!motion || /^(cut|dissolve|slide)$/.test(name);

/** These change the whole stage wherever they are written. A game's own does what the command that it is written on does. */
const needsStage = ({ name, motion }: Transition): boolean =>
  !motion && /^(fade|wipe|blinds|mask)$/.test(name);

export function transitionOf({
  command,
  args,
}: Effect): Transition | undefined {
  if (command === "with") return args.transition as unknown as Transition;
  const takesOne = /^(bg|cg|show|hide)$/.test(command);
  return takesOne ? (args.with as unknown as Transition) : undefined;
}

/** The transition of the whole stage that this command asks for, if any. */
export function stageTransitionOf(effect: Effect): Transition | undefined {
  const transition = transitionOf(effect);
  return transition && isFigureCommand(effect) && !needsStage(transition)
    ? undefined
    : transition;
}

/** A `with` that follows only `show` and `hide` becomes theirs, so that `with slide` moves them and not the scenery. */
function shareTransitions(effects: readonly Effect[]): Effect[] {
  const shared: Effect[] = [];
  let figures: number[] = [];
  let wholeStage = false;
  for (const effect of effects) {
    const { command } = effect;
    const transition = transitionOf(effect);
    if (isFigureCommand(effect) && !transition) figures.push(shared.length);
    wholeStage ||=
      /^(bg|cg|interject|restore)$/.test(command) ||
      sceneryParts.some((part) => part.command === command);

    const isTheirs =
      command === "with" &&
      (!wholeStage || transition!.motion) &&
      figures.length > 0 &&
      suitsFigure(transition!);
    if (!isTheirs) shared.push(effect);
    for (const index of isTheirs ? figures : []) {
      const { args, ...figure } = shared[index]!;
      const own = transition as unknown as Json;
      shared[index] = { ...figure, args: { ...args, with: own } };
    }
    if (command === "with" || command === "wait") {
      figures = [];
      wholeStage = false;
    }
  }
  return shared;
}

export function planBeats(effects: readonly Effect[]): Beat[] {
  const beats: Beat[] = [{ effects: [] }];
  /** How many of the last beat's effects lead up to its transition of the whole stage. */
  let transitionEnd = 0;
  for (const effect of shareTransitions(effects)) {
    let beat = beats.at(-1)!;
    if (effect.command === "wait") {
      beat.wait = (effect.args.duration as number | undefined) ?? "animations";
      beats.push({ effects: [] });
      transitionEnd = 0;
      continue;
    }
    const changesStage = stageTransitionOf(effect);
    // The stage can make only one such transition at a time, so a second follows the first.
    if (changesStage && transitionEnd > 0) {
      beat.wait = "animations";
      beat = { effects: beat.effects.splice(transitionEnd) };
      beats.push(beat);
    }
    beat.effects.push(effect);
    if (changesStage) transitionEnd = beat.effects.length;
  }
  return beats;
}

/** What a step shows first, unless that has to move. `last` is the screen that the step ends on. */
export function firstScreenOf(
  effects: readonly Effect[],
  last: Screen,
): Screen | undefined {
  const uncued = effects.filter(({ cue }) => cue === undefined);
  const [first, second] = planBeats(uncued) as [Beat, Beat?];
  if (
    first.effects.some(({ command }) => /^(move|motion|camera)$/.test(command))
  )
    return undefined;
  return second || uncued.length < effects.length
    ? first.effects.at(-1)?.screen
    : last;
}
