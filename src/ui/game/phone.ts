import type { BacklogEntry, Narrative } from "../../system/narrative-handle.ts";

/** The chat on screen, if there is one, with each reply that the player picked and that the writer has not worded as a message. */
export function withReplies(
  narrative: Narrative,
): Pick<BacklogEntry, "message" | "answer">[] | undefined {
  const messages = narrative.messages();
  if (messages.at(-1)?.page !== "phone") return undefined;
  const history = narrative.history();
  return messages.flatMap((message, at) => {
    const index = history.findIndex((entry) => entry.message === message);
    const next = index < 0 ? undefined : history[index + 1];
    const isEchoed = next?.answer && !messages[at + 1]?.sent;
    return [{ message, answer: false }, ...(isEchoed ? [next] : [])];
  });
}
