import { createMemo, For, Index, Show, type JSX } from "solid-js";
import { counter } from "../reading.ts";
import { useSeat } from "./seat.ts";
import { words } from "./words.ts";

/** The title, the phases and the counters. */
export function Status(): JSX.Element {
  const { perspective, board } = useSeat();
  const phases = createMemo(() => board().data.phases.filter((it) => it.label));
  const counters = (each: boolean): string[] =>
    Object.entries(board().data.counters)
      .filter(([, it]) => it.label && !!it.each === each)
      .map(([name]) => name);

  function Counters(props: { me: string; each: boolean }): JSX.Element {
    return (
      <For each={counters(props.each)}>
        {(name) => (
          <span class="table-counter">
            <span>
              {perspective().text(board().data.counters[name]!.label)}{" "}
            </span>
            <b>{counter(board(), props.me, name)}</b>{" "}
          </span>
        )}
      </For>
    );
  }

  return (
    <div class="table-status">
      <h2>{perspective().text(board().data.title)}</h2>
      <Show when={phases().length > 0}>
        <ol class="table-phases" aria-label={words("table.phases")}>
          <For each={phases()}>
            {({ name, label }) => (
              <li aria-current={name === board().state.phase && "step"}>
                {perspective().text(label)}
              </li>
            )}
          </For>
        </ol>
      </Show>
      <div
        class="table-scores"
        role="group"
        aria-label={words("table.scores")}
        aria-live="polite"
      >
        <For each={counters(true).length > 0 ? board().table.players : []}>
          {(me) => (
            <p aria-atomic="true" data-acts={me === board().actor || undefined}>
              <strong>{perspective().player(me)} </strong>
              <Counters me={me} each />
            </p>
          )}
        </For>
        <Show when={counters(false).length > 0}>
          <p aria-atomic="true">
            <Counters me={perspective().me} each={false} />
          </p>
        </Show>
      </div>
    </div>
  );
}

/** What to do now, or why the last thing could not be done. */
export function Prompt(): JSX.Element {
  const seat = useSeat();
  const { perspective, board } = seat;
  const said = (): string =>
    seat
      .state()
      .log.filter(({ type }) => type === "say" || type === "restart")
      .map((event) => perspective().narrate(event))
      .join(" ");

  function instruction(): string | undefined {
    const { data, phase, actor } = board();
    const { result } = seat.state();
    if (result !== null) return perspective().text(data.outcomes[result]!.text);
    if (!seat.isMine())
      return words("table.toMove", { player: perspective().player(actor) });
    const question = seat.question();
    if (question)
      return perspective().text(question.effect.prompt, question.frame);
    return (
      perspective().text(phase.prompt ?? data.prompt) ?? words("table.yourMove")
    );
  }

  return (
    <p
      class="table-prompt"
      role="status"
      data-refused={seat.notice() ? "" : undefined}
    >
      <Show when={!seat.notice()} fallback={seat.notice()}>
        <strong>{said()}</strong> {instruction()}
      </Show>
    </p>
  );
}

export function Waiting(): JSX.Element {
  const { perspective } = useSeat();
  const lines = createMemo(() => perspective().waiting());
  return (
    <Show when={lines().length > 0}>
      <div class="table-waiting">
        <h3>{words("table.waiting")}</h3>
        <ol aria-label={words("table.waiting")}>
          <Index each={lines()}>{(line) => <li>{line()}</li>}</Index>
        </ol>
      </div>
    </Show>
  );
}
