// A state as a save stores it, with what is needed to find its places again.
import type { Position, State } from "../../story/state.ts";
import type { Story } from "../../story/story.ts";
import type { Span } from "../../story/text.ts";
import { own } from "../../story/values.ts";
import type { Anchor, Checkpoint, Drawn } from "../format.ts";
import type { Origins } from "../marks/origins.ts";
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

/** What a checkpoint needs besides its state. */
export interface Standing {
  readonly notes: Notes;
  /** In the step that led here. */
  readonly drawn?: readonly Drawn[];
  /** At a table: the variables as they were before the first move. */
  readonly seated?: Values;
}

export function sameValue(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

function anchorIn(story: Story, at: Position, reach: number): Anchor[] {
  const scene = story.scene(at.file);
  return scene?.ops[at.index] ? [anchorAt(scene, at.index, reach)] : [];
}

/** The anchors of every position that a state will go back to. */
export function noteCalls(story: Story, state: State, notes: Notes): Anchor[] {
  const queued = [...state.stack, state].flatMap((it) => it.duties.queue ?? []);
  const sites = state.stack.flatMap(({ site, back }) => [site, back ?? site]);
  const anchors = sites
    .concat(queued.map(({ site }) => site))
    .flatMap((site) => {
      const key = positionKey(site);
      const anchor =
        notes.calls.get(key) ?? anchorIn(story, site, REACH.call)[0];
      if (anchor) notes.calls.set(key, anchor);
      return anchor ?? [];
    });
  return [...new Set(anchors)];
}

export function checkpointOf(
  story: Story,
  state: State,
  { notes, drawn = [], seated }: Standing,
): Checkpoint {
  const { rest, at, vars } = state;
  const atStart = rest.type === "start";
  const here = atStart ? [] : anchorIn(story, at, REACH.rest);
  // A load runs the op again, which gives the other rests their contents.
  const kept = atStart || rest.type === "table" ? rest : { type: rest.type };
  const messages = state.messages.map((it) =>
    typeof it.text === "string" ? it : { ...it, text: storedSpans(it.text) },
  );
  const isDefault = (name: string): boolean =>
    sameValue(vars[name], own(story.game.vars, name)?.default);
  const usual = atStart && at.file === story.game.start && !rest.section;
  return {
    state: { ...state, messages, rest: kept as State["rest"] },
    anchors: [...here, ...noteCalls(story, state, notes)],
    drawn: drawn.slice(-DRAWS_KEPT),
    seated,
    fresh: atStart
      ? { usual, defaults: Object.keys(vars).filter(isDefault) }
      : undefined,
  };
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
