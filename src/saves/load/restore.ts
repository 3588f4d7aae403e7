// The first step of a load: the story is the same.
import { HISTORY_LENGTH, type Moment } from "../../story/playthrough.ts";
import type { State } from "../../story/state.ts";
import { ADVANCE } from "../../story/step.ts";
import type { Story } from "../../story/story.ts";
import type { Opened } from "../format.ts";
import { differing } from "../marks/differing.ts";
import { callsOf, positionKey } from "../places/anchor.ts";
import { sameInput } from "../trace/answers.ts";
import { sameValue, type Notes } from "../trace/checkpoint.ts";
import { noteDraws } from "../trace/luck.ts";
import { decodePath } from "../trace/path.ts";
import { attach, linkOf, weightOf, type Link } from "../trace/trace.ts";
import { settle } from "./settle.ts";
import { Walk } from "./walk.ts";

/**
 * The snapshot, with its backlog. The backlog's text would be most of a save,
 * so it is played again from the last base, which is never far back.
 */
export async function restore(
  save: Opened,
  story: Story,
): Promise<Moment[] | undefined> {
  const { snapshot, bases } = save;
  const anchors = [snapshot, ...bases].flatMap((it) => it.anchors);
  const notes: Notes = {
    calls: new Map(anchors.map((anchor) => [positionKey(anchor), anchor])),
    sites: save.sites,
  };
  await Promise.all(
    [snapshot, bases.at(-1)!].map(({ state }) =>
      story.load({ type: "op", ...state.at }),
    ),
  );

  const history = await playBacklog(save, story, notes);
  if (history && isSame(history.at(-1)!.state, snapshot.state)) return history;
  // The game's own commands are no part of the hash, and may have changed.
  const state = await settle(story, snapshot.state, notes, snapshot.drawn);
  return state && [{ state }];
}

async function playBacklog(
  save: Opened,
  story: Story,
  notes: Notes,
): Promise<Moment[] | undefined> {
  const base = save.bases.at(-1)!;
  const end = save.snapshot.state.steps;
  if (end - base.state.steps > 2 * HISTORY_LENGTH) return undefined;
  const state = await settle(story, base.state, notes, base.drawn);
  if (!state) return undefined;
  rejoin(save, state);

  const events = new Map(save.events.map((event) => [event.step, event]));
  const walk = new Walk(story, state);
  for (let step = state.steps + 1; step <= end; step++) {
    const { answer, drawn } = events.get(step) ?? {};
    const { file, index } = walk.state.at;
    const input = answer
      ? sameInput(story.scene(file)?.ops[index], answer)
      : ADVANCE;
    const values = drawn?.map((draw) => draw[4]);
    const sent = walk.send(
      input,
      values && { hooks: () => noteDraws(story, values, []) },
    );
    if (sent !== true && !(await sent)) return undefined;
  }
  return walk.bookmark()();
}

/** Hangs the older part of the trace before the last base, so that the next save reaches as far back as this one. */
function rejoin(save: Opened, state: State): void {
  const [first, second] = save.bases;
  if (!second) return;
  const start = linkOf(state)!;
  const stops = decodePath(save.path);
  const pathStart = save.snapshot.state.steps - stops.length + 1;
  const events = new Map(save.events.map((event) => [event.step, event]));
  const steps = new Set([...events.keys(), state.steps]);
  stops.forEach((_, at) => steps.add(pathStart + at));

  let link: Link = { ...start, step: first!.state.steps, checkpoint: first };
  for (const step of Float64Array.from(steps).sort()) {
    if (step > state.steps) break;
    const event = events.get(step);
    const { context, index } = stops[step - pathStart] ?? start;
    const weight = link.weight + (event ? weightOf(event) : 0);
    const { notes, latest } = start;
    link = {
      previous: link,
      step,
      event,
      context,
      index,
      weight,
      notes,
      latest,
    };
  }
  attach(state, {
    ...link,
    checkpoint: second,
    latest: { step: link.step, weight: link.weight },
  });
}

/** Leaving out what depends on the language. */
function isSame(a: State, b: State): boolean {
  const names = Object.keys(a.vars);
  return (
    positionKey(a.at) === positionKey(b.at) &&
    callsOf(a) === callsOf(b) &&
    names.length === Object.keys(b.vars).length &&
    names.every((name) => sameValue(a.vars[name], b.vars[name])) &&
    differing(a.marks, b.marks).length === 0
  );
}
