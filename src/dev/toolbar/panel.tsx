import { createResource, createSignal, For, Show, type JSX } from "solid-js";
import { ask } from "../ask.ts";
import { isPreview } from "../preview.ts";
import { currentStage, currentState } from "../state.ts";
import { Region } from "./region.tsx";
import { StateView } from "./state-view.tsx";
import { StoryMap } from "./story-map.tsx";

export function Panel(): JSX.Element {
  const [isMeasuring, setMeasuring] = createSignal(false);
  return (
    <Show
      when={isMeasuring() && currentState() && currentStage()}
      fallback={<Tools onMeasure={() => setMeasuring(true)} />}
    >
      {(stage) => (
        <Region stage={stage()} onClose={() => setMeasuring(false)} />
      )}
    </Show>
  );
}

function Tools(props: { onMeasure(): void }): JSX.Element {
  const [mapShown, setMapShown] = createSignal(false);
  const [scenarios] = createResource(() => ask("scenarios", {}));
  const from = new URLSearchParams(location.search).get("from");

  return (
    <section aria-label="Story tools" classList={{ wide: mapShown() }}>
      <header>
        <form>
          <input
            name="from"
            aria-label="File and line"
            placeholder="start.md:12"
            value={from ?? ""}
            required
          />
          <button>Play from here</button>
        </form>
        <button
          aria-pressed={mapShown()}
          on:click={() => setMapShown(!mapShown())}
        >
          Map
        </button>
        <button
          disabled={!currentState()}
          title="Measure a spot on the picture"
          on:click={() => props.onMeasure()}
        >
          Region
        </button>
      </header>
      <Show when={isPreview()}>
        <p>
          This is a preview, and nothing is saved.{" "}
          <a href={location.pathname}>Leave it</a>
        </p>
      </Show>
      <Show when={!mapShown()} fallback={<StoryMap />}>
        <StateView />
        <Show when={scenarios()?.length}>
          <h2>Scenarios</h2>
          <ul aria-label="Scenarios">
            <For each={scenarios()}>
              {(scenario) => (
                <li>
                  <a href={`?${new URLSearchParams({ scenario })}`}>
                    {scenario}
                  </a>
                </li>
              )}
            </For>
          </ul>
        </Show>
      </Show>
    </section>
  );
}
