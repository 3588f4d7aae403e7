// A state as a save stores it, with what is needed to find its places again.
import type { LeftToDo, Message, Position, State } from "../../story/state.ts";
import type { Story } from "../../story/story.ts";
import type { Span } from "../../story/text.ts";
import { own } from "../../story/values.ts";
import type { Anchor, Checkpoint, Drawn } from "../format.ts";
import { Origins } from "../marks/origins.ts";
import { anchorAt, positionKey, REACH } from "../places/anchor.ts";

/** No line or choice draws more than this by itself. */
const DRAWS_KEPT = 100;

export type Values = State["vars"];

/** What was noted while a scene was at hand, shared by all the states of a playthrough. */
export interface Notes {
  /** By `positionKey`. */
  readonly calls: Map<string, Anchor>;
  readonly origins: Origins;
  /** For each variable that has been written: see writes.ts. */
  readonly writes: Map<string, string>;
}

export const newNotes = (): Notes => ({
  calls: new Map(),
  origins: new Origins(),
  writes: new Map(),
});

/** Every position that a state will go back to. */
function callSites({ stack, duties }: State): Position[] {
  const queued = ({ queue = [] }: LeftToDo): Position[] =>
    queue.map(({ site }) => site);
  return [
    ...stack.flatMap(({ site, back, duties }) => [
      site,
      back ?? site,
      ...queued(duties),
    ]),
    ...queued(duties),
  ];
}

export function sameValue(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

function anchorIn(
  story: Story,
  { file, index }: Position,
  reach: number,
): Anchor | undefined {
  const scene = story.scene(file);
  return scene?.ops[index] && anchorAt(scene, index, reach);
}

export function noteCalls(story: Story, state: State, notes: Notes): Anchor[] {
  const anchors = new Set<Anchor>();
  for (const site of callSites(state)) {
    const key = positionKey(site);
    const anchor = notes.calls.get(key) ?? anchorIn(story, site, REACH.call);
    if (!anchor) continue;
    notes.calls.set(key, anchor);
    anchors.add(anchor);
  }
  return [...anchors];
}

export function checkpointOf(
  story: Story,
  state: State,
  notes: Notes,
  drawn: readonly Drawn[] = [],
  seated?: Values,
): Checkpoint {
  const { rest, at, vars } = state;
  const atStart = rest.type === "start";
  const here = atStart ? undefined : anchorIn(story, at, REACH.rest);
  const checkpoint: Checkpoint = {
    state: {
      ...state,
      rest: (atStart || rest.type === "table"
        ? rest
        : { type: rest.type }) as State["rest"],
      messages: state.messages.map(storedMessage),
    },
    anchors: [...(here ? [here] : []), ...noteCalls(story, state, notes)],
    drawn: drawn.slice(-DRAWS_KEPT),
    seated:
      seated &&
      Object.fromEntries(
        Object.entries(seated).filter(
          ([name, value]) => !sameValue(value, vars[name]),
        ),
      ),
  };
  if (atStart) {
    checkpoint.fresh = {
      usual: at.file === story.game.start && rest.section === undefined,
      defaults: Object.keys(vars).filter((name) =>
        sameValue(vars[name], own(story.game.vars, name)?.default),
      ),
    };
  }
  return checkpoint;
}

function storedMessage(message: Message): Message {
  const { text } = message;
  return typeof text === "string"
    ? message
    : { ...message, text: storedSpans(text) };
}

function storedSpans(spans: readonly Span[]): Span[] {
  return spans.flatMap((span): Span | Span[] => {
    if (typeof span === "string") return span;
    if (span.type === "ruby" || span.type === "style") return span;
    if (!("children" in span)) return [];
    const children = storedSpans(span.children);
    return span.type === "emphasis" || span.type === "strong"
      ? { type: span.type, children }
      : children;
  });
}
