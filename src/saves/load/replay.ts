// Gives the player's answers and luck again, in silence. The backlog's text would be most of a save, so this is also how it comes back.
import { HISTORY_LENGTH, type Moment } from "../../story/playthrough.ts";
import type { State } from "../../story/state.ts";
import { ADVANCE, stepLoading } from "../../story/step.ts";
import type { Input, Story } from "../../story/story.ts";
import { own } from "../../story/values.ts";
import type { Answer, Drawn } from "../format.ts";
import { differing } from "../marks/counts.ts";
import { positionKey } from "../places/anchor.ts";
import { questionOf, replyTo } from "../trace/answers.ts";
import { sameValue } from "../trace/checkpoint.ts";
import { Luck } from "../trace/luck.ts";
import { MAX_STEPS, record } from "../trace/trace.ts";
import { declarationOf } from "./adapt.ts";
import type { Opened } from "./opened.ts";

export interface Replay {
  /** Up to the saved line after the last answer, under the same calls or more. */
  arrival?: Moment[];
  /** As far as the player is known to have come. */
  furthest: Moment[];
  /** An answer, a draw or the lap of a loop may not be the player's. */
  guessed: boolean;
  /** It also passed the saved line before the last answer, so that is in a loop. */
  looped: boolean;
}

/** The variables and marks that differ. */
export function differences(story: Story, old: State, now: State): string[] {
  const valueIn = ({ vars }: State, name: string): unknown =>
    own(vars, name) ?? declarationOf(story, name)?.default;
  return Object.keys({ ...old.vars, ...now.vars })
    .filter((it) => !sameValue(valueIn(old, it), valueIn(now, it)))
    .concat(differing(old.marks, now.marks));
}

/** `base` is the settled form of the base that stood at step `start`, and `saved` that of the snapshot. */
export async function replay(
  save: Opened,
  story: Story,
  base: State,
  start: number,
  saved?: State,
): Promise<Replay> {
  // Each leg is an answer (but for the first), and the reading up to the next.
  const legs: { answer?: Answer; drawn: Drawn[]; start: number }[] = [
    { drawn: [], start },
  ];
  for (const { step, answer, drawn = [] } of save.events) {
    if (step <= start) continue;
    if (answer) legs.push({ answer, drawn: [], start: step });
    for (const draw of drawn) legs.at(-1)!.drawn.push(draw);
  }

  const moments: Moment[] = [{ state: base }];
  let state = base;
  /** False when the story faults or refuses. */
  async function send(input: Input, luck: Luck): Promise<boolean> {
    const result = await stepLoading(story, state, input, luck.forStep());
    if (result.type !== "rest") return false;
    record({ ...result, previous: state, input }, story);
    state = result.state;
    return moments.push({ state, input, draws: result.draws }) > 0;
  }

  const asked = new Map<string, string>();
  let [guessed, looped] = [false, false];
  // Counts of moments: up to the first arrival, to the one with the snapshot's values, and as far as is sure.
  let [first, match, furthest] = [0, 0, 1];
  for (const [number, leg] of legs.entries()) {
    const next = legs[number + 1];
    const end = next ? next.start - 1 : save.points[0]!.state.steps;
    const length = Math.min(end - leg.start, MAX_STEPS);
    const luck = new Luck(story, leg.drawn);
    if (leg.answer) {
      // A new question that looks like an old one would use up its answers, and lose laps of a loop.
      const [old, now] = [questionOf(leg.answer), positionKey(state.at)];
      if ((asked.get(old) ?? now) !== now || (asked.get(now) ?? old) !== old)
        break;
      asked.set(old, now).set(now, old);
      const { ops } = story.scene(state.at.file)!;
      const reply = replyTo(ops, state.at.index, leg.answer);
      if (!reply || !(await send(reply.input, luck))) break;
      guessed ||= reply.guessed;
    }

    // A patch may add lines, and it may add a loop that never ends.
    for (let read = 0, last = length + MAX_STEPS; read <= last; read++) {
      if (!guessed && (next || read <= length)) furthest = moments.length;
      const isThere = !!saved && restsAt(state, saved);
      if (next) looped ||= isThere;
      else if (isThere) {
        // In a loop with no choice, only the values say which lap the player was on.
        guessed ||= luck.guessed || save.repeated || first > 0;
        guessed ||= length - read >= HISTORY_LENGTH;
        first ||= moments.length;
        if (!differences(story, saved, state)[0]) match = moments.length;
        last = 2 * length + HISTORY_LENGTH;
      }
      if (match && read >= length) break;
      const isReading = /^(start|line|hold)$/.test(state.rest.type);
      if (!isReading || !(await send(ADVANCE, luck))) break;
    }
    guessed ||= !!next && luck.guessed;
  }

  const upTo = (end: number): Moment[] =>
    moments.slice(0, end).slice(-HISTORY_LENGTH);
  const arrival = first ? upTo(match || first) : undefined;
  return { arrival, furthest: upTo(furthest), guessed, looped };
}

function restsAt(state: State, saved: State): boolean {
  const [is, was] = [state, saved].map(({ at, stack }) =>
    [at, ...stack.map(({ site }) => site)].map(positionKey),
  );
  return state.rest.type !== "start" && was!.every((it, at) => it === is![at]);
}
