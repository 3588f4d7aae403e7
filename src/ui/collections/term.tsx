import { Show, type JSX } from "solid-js";
import { useRuntime } from "../context.ts";
import { openOverStory } from "./open-over-story.ts";
import "./term.css";

/** Words that open their entry in the glossary. A real button could not break across lines. */
export function Term(props: {
  key: string;
  plain?: boolean;
  children: JSX.Element;
}): JSX.Element {
  const { system } = useRuntime();
  const open = (): void =>
    openOverStory(system, "glossary", { term: props.key });
  function press(event: KeyboardEvent): void {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (!event.repeat) open();
  }
  return (
    <Show when={!props.plain} fallback={<span>{props.children}</span>}>
      <span
        class="term"
        role="button"
        tabindex="0"
        aria-haspopup="dialog"
        onClick={open}
        onKeyDown={press}
      >
        {props.children}
      </span>
    </Show>
  );
}
