import type { Moment } from "../../story/playthrough.ts";
import type { State } from "../../story/state.ts";
import type { BacklogEntry } from "../narrative-handle.ts";

/** `wasNew` says whether a line or an option had not been met before the state that showed it. */
export function backlogOf(
  history: readonly Moment[],
  wasNew: (state: State, id: string) => boolean,
): BacklogEntry[] {
  return history.flatMap(({ state }, index): BacklogEntry | [] => {
    const { rest, steps: step } = state;
    const input = history[index + 1]?.input;
    const entry = (message: BacklogEntry["message"]): BacklogEntry => ({
      step,
      message,
      answer: rest.type !== "line",
      read: rest.type !== "input" && !wasNew(state, message.id),
    });

    if (rest.type === "line") return entry(state.messages.at(-1)!);
    if (rest.type === "choice" && input?.type === "choose") {
      const picked = rest.options.find(({ id }) => id === input.id);
      if (picked) return entry(picked);
    }
    if (rest.type === "input" && input?.type === "answer")
      return entry({ id: "", text: String(input.value || rest.value) });
    return [];
  });
}
