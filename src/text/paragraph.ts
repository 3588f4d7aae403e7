import type { Message } from "../story/state.ts";

/** The last message, after those that it is joined to. */
export function lastParagraph(messages: readonly Message[]): Message[] {
  const start = messages.findLastIndex(({ join }) => !join);
  return messages.slice(Math.max(start, 0));
}
