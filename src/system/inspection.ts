// What playthrough tests read from the page, and the one thing that they can do to it and a player cannot.
import { createEffect } from "solid-js";
import type { Session } from "./session.ts";

export function exposeToTests(root: HTMLElement, session: Session): void {
  createEffect(() => {
    const state = session.playthrough() && session.state();
    const facts = {
      rest: state?.rest.type,
      steps: state?.steps,
      at: state && `${state.at.file}:${state.at.index}`,
      background: state?.screen.background?.name,
      figures: state?.screen.figures.map(({ name }) => name).join(" "),
      music: state?.screen.music?.name,
      ending: state?.rest.type === "ending" ? state.rest.id : undefined,
    };
    for (const [name, fact] of Object.entries(facts))
      if (fact === undefined) root.removeAttribute(`data-${name}`);
      else root.dataset[name] = String(fact);
  });
  // Stands in for playing a table or a component.
  root.addEventListener("paperstage:answer", (event) =>
    session.send({ type: "answer", value: (event as CustomEvent).detail }),
  );
}
