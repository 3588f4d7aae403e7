// A rest of the story, as `play --json` prints it.
import type { Resumed } from "../../../src/saves/load/outcome.ts";
import type { State } from "../../../src/story/state.ts";
import { plainText } from "../../../src/story/text.ts";
import type { Json } from "../../../src/story/values.ts";
import { describeLoss } from "./describe-loss.ts";

export type PlayEvent =
  | { type: "line"; speaker: string | null; text: string; join?: true }
  | {
      type: "choice";
      options: { text: string; enabled: boolean; reason?: string }[];
      timeout?: number;
    }
  | { type: "input"; prompt: string }
  | { type: "hold"; command: string; args: Json }
  | { type: "component"; name: string; props: Json }
  | { type: "table"; name: string }
  | { type: "ending"; id: string; title?: string }
  | ({ type: "load" } & Omit<Resumed, "history">);

/** The last message on screen. */
export function lineEvent({ messages }: State): PlayEvent | undefined {
  const message = messages.at(-1);
  if (!message) return undefined;
  const { speaker = null, text, join } = message;
  return {
    type: "line",
    speaker,
    text: plainText(text),
    ...(join && { join }),
  };
}

export function eventOf(state: State): PlayEvent | undefined {
  const { rest } = state;
  switch (rest.type) {
    case "start":
      return undefined;
    case "line":
      return lineEvent(state);
    case "choice": {
      const options = rest.options.map(({ id, text, spot, ...option }) => ({
        text: plainText(text),
        ...option,
      }));
      return { ...rest, options };
    }
    case "input":
      return { type: "input", prompt: rest.prompt };
    case "table":
      return { type: "table", name: rest.name };
    default:
      return rest;
  }
}

/** For a person to read. */
export function describeEvent(event: PlayEvent): string | undefined {
  switch (event.type) {
    case "line":
      return event.speaker ? `${event.speaker}: ${event.text}` : event.text;
    case "choice":
      return event.options
        .map(({ text, enabled, reason = "not available" }, at) =>
          enabled ? `  ${at + 1}. ${text}` : `     ${text} (${reason})`,
        )
        .join("\n");
    case "input":
      return event.prompt;
    case "hold":
      return (event.args as { text?: string }).text;
    case "component":
    case "table":
      return `[${event.name}] Type its outcome.`;
    case "load":
      return event.outcome === "resumed" ? undefined : describeLoad(event);
    case "ending":
      return `The end: ${event.title ?? event.id}`;
  }
}

function describeLoad({
  outcome,
  changed,
  lost,
}: Omit<Resumed, "history">): string {
  const others = changed.filter((name) => !lost.some((it) => it.name === name));
  const sentences = [
    outcome === "moved" &&
      "The saved line is gone or rewritten. This is the nearest one.",
    outcome === "earlier" &&
      "The saved place is gone. This is the furthest point that is left.",
    others.length > 0 &&
      `The story has changed, and so have: ${others.join(", ")}.`,
    lost.length > 0 &&
      `Lost or uncertain: ${lost.map(describeLoss).join(", ")}.`,
  ];
  return `[${sentences.filter(Boolean).join(" ")}]`;
}
