// Gives the player's answers and luck again, in silence. The backlog's text would be most of a save, so this is also how it comes back.
import { HISTORY_LENGTH, type Moment } from "../../story/playthrough.ts";
import type { State } from "../../story/state.ts";
import { ADVANCE, step, stepLoading } from "../../story/step.ts";
import type { Input, Step, Story } from "../../story/story.ts";
import type { Answer, Drawn } from "../format.ts";
import { positionKey } from "../places/anchor.ts";
import { questionOf, replyTo } from "../trace/answers.ts";
import { Luck } from "../trace/luck.ts";
import { extend, MAX_STEPS, traces } from "../trace/trace.ts";
import type { Opened } from "./opened.ts";

/** The saved line's place and calls, and the test of whether a state there has the snapshot's values. */
export interface Target {
  state: State;
  matches(state: State): boolean;
}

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

/** `base` is the settled form of the base that stood at step `start`. */
export async function replay(
  save: Opened,
  story: Story,
  base: State,
  start: number,
  target?: Target,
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
  // Most states of a long replay are soon forgotten, so only those of a history are given their traces.
  const walked = [traces.get(base)!];
  let state = base;
  function keep(input: Input, result: Step): boolean {
    if (result.type !== "rest") return false;
    const moment = {
      previous: state,
      state: result.state,
      input,
      draws: result.draws,
    };
    walked.push(extend(walked.at(-1)!, moment, story));
    state = result.state;
    return moments.push({ state, input, draws: result.draws }) > 0;
  }
  /** False when the story faults or refuses. It is a promise only if something must be downloaded. */
  function send(input: Input, luck: Luck): boolean | Promise<boolean> {
    const hooks = luck.forStep();
    const result = step(story, state, input, hooks());
    if (result.type !== "need") return keep(input, result);
    return stepLoading(story, state, input, hooks).then((it) =>
      keep(input, it),
    );
  }

  const asked = new Map<string, string>();
  const arrivals: number[] = [];
  const isMatch = (end: number): boolean =>
    target!.matches(moments[end - 1]!.state);
  let [guessed, looped, furthest] = [false, false, 1];
  for (const [number, leg] of legs.entries()) {
    const next = legs[number + 1];
    const end = next ? next.start - 1 : save.snapshot.state.steps;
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
      const isThere = !!target && restsAt(state, target.state);
      if (next) looped ||= isThere;
      else if (isThere) {
        // In a loop with no choice, only the values say which lap the player was on.
        guessed ||= luck.guessed || save.repeated || arrivals.length > 0;
        guessed ||= length - read >= HISTORY_LENGTH;
        if (arrivals.push(moments.length) === 1)
          last = 2 * length + HISTORY_LENGTH;
      }
      if (
        !next &&
        (read === length
          ? arrivals.findLast(isMatch)
          : read > length && isThere && isMatch(moments.length))
      )
        break;
      const isReading = /^(start|line|hold)$/.test(state.rest.type);
      const sent = isReading && send(ADVANCE, luck);
      if (sent !== true && !(await sent)) break;
    }
    guessed ||= !!next && luck.guessed;
  }

  function history(end: number): Moment[] {
    const first = Math.max(end - HISTORY_LENGTH, 0);
    for (let at = first; at < end; at++)
      traces.set(moments[at]!.state, walked[at]!);
    return moments.slice(first, end);
  }
  const end = arrivals.findLast(isMatch) ?? arrivals[0];
  const arrival = end ? history(end) : undefined;
  const last = arrival && furthest === end ? arrival : history(furthest);
  return { arrival, furthest: last, guessed, looped };
}

function restsAt({ at, rest, stack }: State, target: State): boolean {
  return (
    at.index === target.at.index &&
    at.file === target.at.file &&
    rest.type !== "start" &&
    target.stack.every(
      ({ site }, depth) =>
        stack[depth] && positionKey(stack[depth].site) === positionKey(site),
    )
  );
}
