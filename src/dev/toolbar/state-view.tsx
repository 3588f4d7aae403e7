import { createResource, createSignal, For, Show, type JSX } from "solid-js";
import { ask } from "../ask.ts";
import type { SourcePlace } from "../protocol.ts";
import { currentState } from "../state.ts";

export function StateView(): JSX.Element {
  const [filter, setFilter] = createSignal("");
  const [places] = createResource(currentState, ({ at, stack }) => {
    const sites = stack.map(({ site }) => site).reverse();
    return ask("places", { positions: JSON.stringify([at, ...sites]) });
  });
  const names = (): string[] =>
    Object.keys(currentState()?.vars ?? {}).filter((name) =>
      name.toLowerCase().includes(filter().toLowerCase()),
    );

  return (
    <Show when={currentState()} fallback={<p>No game is in progress.</p>}>
      <h2>Call stack</h2>
      <ol aria-label="Call stack">
        <For each={places.latest}>
          {(place, depth) => (
            <li>
              {depth() === 0 ? "at " : "called from "}
              <Show when={place}>{(it) => <SourceLink place={it()} />}</Show>
            </li>
          )}
        </For>
      </ol>
      <h2>
        Variables
        <input
          type="search"
          aria-label="Filter variables"
          placeholder="Filter"
          on:input={(event) => setFilter(event.target.value)}
        />
      </h2>
      <table aria-label="Variables">
        <tbody>
          <For each={names()}>
            {(name) => (
              <tr>
                <th scope="row">{name}</th>
                <td>{JSON.stringify(currentState()?.vars[name])}</td>
              </tr>
            )}
          </For>
        </tbody>
      </table>
    </Show>
  );
}

/** Vite opens the file in the writer's editor. */
function SourceLink(props: { place: SourcePlace }): JSX.Element {
  const href = (): string =>
    `/__open-in-editor?file=${encodeURIComponent(`${props.place.absolute}:${props.place.line}`)}`;
  function open(event: Event): void {
    event.preventDefault();
    void fetch(href());
  }
  return (
    <a href={href()} on:click={open}>
      {props.place.file}:{props.place.line}
    </a>
  );
}
