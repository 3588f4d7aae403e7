// The second step of a load: the player's answers and luck, given again to a changed story.
import type { Position, State } from "../../story/state.ts";
import { ADVANCE } from "../../story/step.ts";
import type { Story } from "../../story/story.ts";
import type { Answer, Drawn, Opened } from "../format.ts";
import { callsOf, positionKey } from "../places/anchor.ts";
import { isList, type Ops } from "../places/flow.ts";
import { isWithdrawn, questionOf, replyTo } from "../trace/answers.ts";
import { Luck } from "../trace/luck.ts";
import { lapOf } from "../trace/path.ts";
import { MAX_STEPS } from "../trace/trace.ts";
import { Walk, type Bookmark } from "./walk.ts";

/** A stretch of the trace: an answer (but for the first), and the reading up to the next. */
interface Leg {
  answer?: Answer;
  drawn: Drawn[];
  start: number;
}

export interface Replay {
  /** Up to the saved line, if it was reached on the right lap and under the same calls. */
  arrival?: Bookmark;
  /** Up to the saved line under other calls. */
  nearMiss?: Bookmark;
  /** As far as the player is known to have come, and the old playthrough's step at its last answer. */
  furthest: { history: Bookmark; step: number };
  /** One of the answers was matched by nothing but its place. */
  guessed: boolean;
  /** It also passed the saved line before the last answer, so that is in a loop. */
  looped: boolean;
  /** The last answer is gone, and `target` is under one of the options that the player passed over. */
  astray?: boolean;
}

function legsOf({ events }: Opened, start: number): Leg[] {
  const legs: Leg[] = [{ drawn: [], start }];
  for (const { step, answer, drawn = [] } of events) {
    if (step <= start) continue;
    if (answer) legs.push({ answer, drawn: [], start: step });
    for (const draw of drawn) legs.at(-1)!.drawn.push(draw);
  }
  return legs;
}

/** `base` is the settled form of the base that stood at step `start`. `target` has the saved line's new place and calls. */
export async function replay(
  save: Opened,
  story: Story,
  base: State,
  start: number,
  target: State | undefined,
): Promise<Replay> {
  const end = save.snapshot.state.steps;
  const legs = legsOf(save, start);
  const lap = lapOf(save.path, end - start);
  const walk = new Walk(story, base);
  const asked = new Map<string, string>();
  const result: Replay = {
    furthest: { history: walk.bookmark(), step: start },
    guessed: false,
    looped: false,
  };

  for (const [number, leg] of legs.entries()) {
    const isLast = number === legs.length - 1;
    const length = (legs[number + 1]?.start ?? end + 1) - leg.start - 1;
    const luck = new Luck(story, leg.drawn);
    if (leg.answer) {
      const { at } = walk.state;
      // A new question that looks like an old one would use up its answers, and lose laps of a loop.
      const [old, now] = [questionOf(leg.answer), positionKey(at)];
      if ((asked.get(old) ?? now) !== now || (asked.get(now) ?? old) !== old)
        break;
      asked.set(old, now).set(now, old);
      const { ops } = story.scene(at.file)!;
      const reply = replyTo(ops, at.index, leg.answer);
      if (!reply && isLast && target && isUnder(ops, at, target.at))
        result.astray = isWithdrawn(ops, at.index, leg.answer);
      if (!reply || !(await walk.send(reply.input, luck))) break;
      result.guessed ||= reply.guessed;
    }

    const laps = { same: 0, other: 0 };
    let furthest: Bookmark | undefined;
    for (let read = 0; ; read++) {
      const { state } = walk;
      if (target && restsAt(state, target.at)) {
        const calls = callsOf(state) === callsOf(target) ? "same" : "other";
        if (read > 0 || leg.answer) laps[calls]++;
        if (!isLast) result.looped = true;
        else if (laps[calls] === lap && calls === "same")
          return { ...result, arrival: walk.bookmark() };
        else if (laps[calls] === lap) result.nearMiss ??= walk.bookmark();
      }
      if (isLast && read === length) furthest = walk.bookmark();

      // A patch may add lines, and it may add a loop that never ends.
      const isReading = /^(start|line|hold)$/.test(state.rest.type);
      if (!isReading || read > Math.min(length, MAX_STEPS) + MAX_STEPS) break;
      const sent = walk.send(ADVANCE, luck);
      if (sent !== true && !(await sent)) break;
    }
    if (!result.guessed) {
      const history = result.nearMiss ?? furthest ?? walk.bookmark();
      result.furthest = { history, step: leg.start };
    }
  }
  return result;
}

function restsAt({ at, rest }: State, { file, index }: Position): boolean {
  return at.index === index && at.file === file && rest.type !== "start";
}

function isUnder(ops: Ops, list: Position, { file, index }: Position): boolean {
  const op = ops[list.index];
  return (
    isList(op) && file === list.file && index > list.index && index < op.end
  );
}
