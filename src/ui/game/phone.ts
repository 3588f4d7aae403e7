import type { BacklogEntry, Narrative } from "../../system/narrative-handle.ts";

/** The chat on screen, if there is one, with each reply that the player picked. */
export function withReplies(
  narrative: Narrative,
): Pick<BacklogEntry, "message" | "answer">[] | undefined {
  const messages = narrative.messages();
  if (messages.at(-1)?.page !== "phone") return undefined;
  const history = narrative.history();
  return messages.flatMap((message) => {
    const index = history.findIndex((entry) => entry.message === message);
    const next = index < 0 ? undefined : history[index + 1];
    return [{ message, answer: false }, ...(next?.answer ? [next] : [])];
  });
}
