import { t } from "../../locale/first-words.ts";
import { pageWords } from "../../locale/words.ts";
import type { Moment } from "../../story/playthrough.ts";
import type { State } from "../../story/state.ts";
import type { Value } from "../../story/values.ts";
import type { BacklogEntry } from "../narrative-handle.ts";

/** A game words a component's answers in its `strings`, by keys such as `Chart.wreck`. */
function describeAnswer(component: string, value?: Value): string {
  const plain = /string|number/.test(typeof value) ? String(value) : "";
  return pageWords()[`${component}.${value}`] ?? (plain || t("continue"));
}

/** `wasRead` says whether a line or an option had been met before the state that showed it. */
export function backlogOf(
  history: readonly Moment[],
  wasRead: (state: State, id: string) => boolean,
): BacklogEntry[] {
  return history.flatMap(({ state }, index): BacklogEntry | [] => {
    const { rest, steps: step } = state;
    const input = history[index + 1]?.input;
    const entry = (message: BacklogEntry["message"]): BacklogEntry => ({
      step,
      message,
      answer: rest.type !== "line",
      read: wasRead(state, message.id),
    });

    if (rest.type === "line") return entry(state.messages.at(-1)!);
    if (rest.type === "choice" && input?.type === "choose") {
      const picked = rest.options.find(({ id }) => id === input.id);
      if (picked) return entry(picked);
    }
    if (rest.type === "input" && input?.type === "answer")
      return entry({ id: "", text: String(input.value || rest.value) });
    if (rest.type === "component" && input?.type === "answer")
      return entry({ id: "", text: describeAnswer(rest.name, input.value) });
    return [];
  });
}
