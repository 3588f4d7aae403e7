// The rests that take over the game's view: a component, a table or a video.
import {
  createMemo,
  Match,
  onMount,
  Show,
  Switch,
  untrack,
  type JSX,
} from "solid-js";
import { config, loadTables, type FetchedStory } from "../../delivery/index.ts";
import { Video } from "../../stage/video.tsx";
import type { Rest } from "../../story/state.ts";
import type { Json, Value } from "../../story/values.ts";
import { fetched } from "../fetched.ts";
import { useRuntime } from "../context.ts";
import { Dynamic } from "../dynamic.tsx";
import { narrowed } from "../narrowed.ts";

export function Activity(): JSX.Element {
  const runtime = useRuntime();
  const { narrative, session } = runtime;
  const components = runtime.views()!.sceneComponent;

  const restOf = narrowed(narrative.rest);

  /** Changes only when the story moves, so that a change of language starts nothing afresh. */
  const positionAt = (isThere: unknown): object | undefined =>
    isThere ? session.position() : undefined;

  function step(position: object): JSX.Element {
    const rest = createMemo((last?: Rest & { type: "component" }) =>
      session.position() === position ? restOf("component")! : last!,
    );
    const { name } = untrack(rest);
    const { file } = session.state().at;
    const component = createMemo(() => components(file, name), undefined, {
      equals: (before, now) => !before === !now,
    });
    let element!: HTMLDivElement;
    onMount(() => element.contains(document.activeElement) || element.focus());

    // A component may finish while it is being drawn, or long after the story has left it.
    const done = (value?: Value): void =>
      queueMicrotask(() => {
        const refusal =
          session.position() === position && narrative.answer(value);
        if (refusal)
          session.fault(`The component ${name} gave a wrong value. ${refusal}`);
      });
    return (
      <div
        ref={element}
        class="step"
        tabindex="-1"
        data-question
        data-own-input
        data-repeats
      >
        <Dynamic component={component()} {...rest().props} done={done} />
      </div>
    );
  }

  function table(name: string, story: FetchedStory): JSX.Element {
    // After a load, no step has asked for the table yet.
    const tables = fetched("table", async () => {
      await story.load({ type: "table", name });
      return loadTables!();
    });
    const state = createMemo<Json>(
      (last) => restOf("table")?.table ?? last,
      null,
    );
    return (
      <div class="cover" data-own-input>
        <Dynamic
          component={tables()?.TableView}
          data={story.tableData(name)}
          table={state()}
          functions={config.tableFunctions}
          act={narrative.act}
          paused={narrative.paused() || narrative.hidden()}
          animate={runtime.settings.get("animations")}
        />
      </div>
    );
  }

  return (
    <Switch>
      <Match when={positionAt(restOf("component"))} keyed>
        {step}
      </Match>
      <Match when={restOf("table")?.name} keyed>
        {(name) => (
          <Show when={runtime.story()} keyed>
            {(story) => table(name, story)}
          </Show>
        )}
      </Match>
      <Match
        when={positionAt(
          restOf("hold")?.command === "video" && runtime.stage(),
        )}
        keyed
      >
        {(position) => (
          <div class="layer">
            <Video
              stage={runtime.stage()!}
              name={String(untrack(() => restOf("hold")!.args.name))}
              paused={narrative.paused()}
              onEnd={() =>
                session.position() === position &&
                session.send({ type: "advance" })
              }
            />
          </div>
        )}
      </Match>
    </Switch>
  );
}
