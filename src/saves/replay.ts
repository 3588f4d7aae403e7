// The second step of a load: the player's answers and luck, given again to a changed story.
import { HISTORY_LENGTH, type Moment } from "../story/playthrough.ts";
import type { State } from "../story/state.ts";
import { ADVANCE, step, stepLoading } from "../story/step.ts";
import type { Input, Story } from "../story/story.ts";
import { positionKey } from "./anchor.ts";
import { questionOf, replyTo } from "./answers.ts";
import type { Answer, Drawn, Save } from "./format.ts";
import { Luck } from "./luck.ts";
import { lapOf } from "./path.ts";
import { MAX_STEPS, record } from "./trace.ts";

/** A stretch of the trace: an answer (but for the first), and the reading up to the next. */
interface Leg {
  answer?: Answer;
  drawn: Drawn[];
  start: number;
}

export interface Replay {
  /** Up to the saved line if it `arrived`, and otherwise as far as the player is known to have come. */
  history: Moment[];
  arrived: boolean;
  /** It passed the saved line, but under other calls; `history` ends there. */
  otherCalls: boolean;
  /** One of its answers was matched by nothing but its place. */
  guessed: boolean;
  /** It also passed the saved line before the last answer, so that is in a loop. */
  looped: boolean;
  /** The step of the old playthrough at which its last leg began. */
  reached: number;
}

function legsOf({ events }: Save, start: number): Leg[] {
  const legs: Leg[] = [{ drawn: [], start }];
  for (const { step, answer, drawn = [] } of events) {
    if (step <= start) continue;
    if (answer) legs.push({ answer, drawn: [], start: step });
    for (const draw of drawn) legs.at(-1)!.drawn.push(draw);
  }
  return legs;
}

export function callsOf({ stack }: State): string {
  return stack.map(({ site }) => `${positionKey(site)}\n`).join("");
}

/** `base` is the settled form of the base that stood at step `start`. `target` has the saved line's new place and calls. */
export async function replay(
  save: Save,
  story: Story,
  base: State,
  start: number,
  target: State | undefined,
): Promise<Replay> {
  const end = save.snapshot.state.steps;
  const legs = legsOf(save, start);
  const lap = lapOf(save.path, end - start);
  let history: Moment[] = [{ state: base }];
  let state = base;
  let luck: Luck;
  const asked = new Map<string, string>();
  const result: Replay = {
    history,
    arrived: false,
    otherCalls: false,
    guessed: false,
    looped: false,
    reached: start,
  };

  /** False when the story faults or refuses. It is a promise only if something must be downloaded. */
  function send(input: Input): boolean | Promise<boolean> {
    const take = (taken: ReturnType<typeof step>): boolean => {
      if (taken.type !== "rest") return false;
      const moment = { state: taken.state, input, draws: taken.draws };
      luck.keep();
      record({ ...moment, previous: state }, story);
      state = taken.state;
      if (history.length >= 2 * HISTORY_LENGTH)
        history = history.slice(-HISTORY_LENGTH);
      history.push(moment);
      return true;
    };
    const taken = step(story, state, input, luck.hooks());
    return taken.type === "need"
      ? stepLoading(story, state, input, () => luck.hooks()).then(take)
      : take(taken);
  }
  const soFar = (): Moment[] => history.slice(-HISTORY_LENGTH);

  for (const [number, leg] of legs.entries()) {
    const isLast = number === legs.length - 1;
    const length = (legs[number + 1]?.start ?? end + 1) - leg.start - 1;
    luck = new Luck(story, leg.drawn);
    if (leg.answer) {
      const { ops } = story.scene(state.at.file)!;
      const reply = replyTo(ops, state.at.index, leg.answer);
      // A new question that looks like an old one would use up its answers, and lose laps of a loop.
      const [old, now] = [questionOf(leg.answer), positionKey(state.at)];
      if ((asked.get(old) ?? now) !== now || (asked.get(now) ?? old) !== old)
        break;
      asked.set(old, now).set(now, old);
      if (!reply || !(await send(reply.input))) break;
      result.guessed ||= reply.guessed;
      result.reached = leg.start;
    }

    let laps = 0;
    let otherLaps = 0;
    let furthest: Moment[] | undefined;
    for (let read = 0; ; read++) {
      const { file, index } = state.at;
      const started = state.rest.type !== "start";
      const isThere =
        started && index === target?.at.index && file === target.at.file;
      if (isThere && !isLast) result.looped = true;
      if (isThere && isLast) {
        const counts = read > 0 || leg.answer ? 1 : 0;
        if (callsOf(state) === callsOf(target)) {
          if ((laps += counts) === lap)
            return {
              ...result,
              history: soFar(),
              arrived: true,
              otherCalls: false,
            };
        } else if ((otherLaps += counts) === lap) {
          furthest = soFar();
          result.otherCalls = true;
        }
      }
      if (read === length && isLast) furthest ??= soFar();

      // A patch may add lines, and it may add a loop that never ends.
      const reading = /^(start|line|hold)$/.test(state.rest.type);
      if (!reading || read > Math.min(length, MAX_STEPS) + MAX_STEPS) break;
      const sent = send(ADVANCE);
      if (!(sent === true || (await sent))) break;
    }
    result.history = furthest ?? soFar();
  }
  return result;
}
