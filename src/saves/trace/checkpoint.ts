// A state as a save stores it, with what is needed to find its places again.
import type { Message, Position, State } from "../../story/state.ts";
import type { Story } from "../../story/story.ts";
import type { Span } from "../../story/text.ts";
import { own, type Value } from "../../story/values.ts";
import type { Anchor, Checkpoint, Drawn } from "../format.ts";
import type { SiteBook } from "../marks/site-book.ts";
import { anchorAt, callSites, positionKey, REACH } from "../places/anchor.ts";

/** No line or choice draws more than this by itself. */
const DRAWS_KEPT = 100;

/** Anchors taken while their scene was at hand, shared by all the states of a playthrough. */
export interface Notes {
  /** By `positionKey`. */
  readonly calls: Map<string, Anchor>;
  readonly sites: SiteBook;
}

export function sameValue(a: Value | undefined, b: Value | undefined): boolean {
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
