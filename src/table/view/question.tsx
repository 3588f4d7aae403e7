import { For, Show, type JSX } from "solid-js";
import type { Answer, Question } from "../questions.ts";
import { describeCost } from "../reading.ts";
import { CardFace } from "./card.tsx";
import { Dialog } from "./dialog.tsx";
import { useSeat } from "./seat.ts";
import { describeFace, type Face } from "./perspective.ts";
import { words } from "./words.ts";
import { Waiting } from "./status.tsx";

/** The view of a pending question. Closing it leaves the question standing. */
export function QuestionDialog(props: { question: Question }): JSX.Element {
  const seat = useSeat();
  const { perspective } = seat;
  // eslint-disable-next-line solid/reactivity -- each question gets a dialog of its own
  const { effect, frame, answers } = props.question;
  const parts = effect.op === "target" ? answers : (frame.looking ?? []);
  const reply = (value: Answer): unknown =>
    seat.attempt({ type: "answer", value });

  const source = (): Face | undefined => {
    const face =
      frame.self === undefined ? undefined : perspective().face(frame.self);
    return face?.hidden ? undefined : face;
  };
  const cost = (): string | undefined =>
    effect.op === "may"
      ? describeCost(seat.board(), frame, effect.cost)
      : undefined;
  function label(answer: Answer): string {
    if (effect.op === "choose")
      return perspective().text(effect.modes[answer as string]!.text, frame);
    if (effect.op === "look") return words("table.continue");
    return words(answer ? "table.yes" : "table.no");
  }

  return (
    <Dialog
      title={perspective().text(effect.prompt, frame)}
      onClose={() => seat.deferred.set(true)}
    >
      <Show when={source()}>
        {(face) => (
          <p class="table-source">
            <CardFace face={{ ...face(), turn: 0, stats: [] }} />
            <span>
              <strong>{face().name}</strong> {face().text}
            </span>
          </p>
        )}
      </Show>
      <Show when={cost()}>
        {(cost) => <p>{words("table.pay", { cost: cost() })}</p>}
      </Show>
      <div class="table-options">
        <For each={parts as string[]}>
          {(part) => (
            <button
              aria-disabled={!answers.includes(part)}
              onClick={() => answers.includes(part) && reply(part)}
            >
              <CardFace face={{ ...perspective().face(part), turn: 0 }} />
              <span class="spoken">
                {describeFace(perspective().face(part))}.{" "}
              </span>
              <Show when={effect.op === "target" && effect.from.length > 1}>
                <strong>{perspective().path(seat.board().pathOf(part))}</strong>
              </Show>
              <span>{perspective().face(part).text}</span>
            </button>
          )}
        </For>
      </div>
      <div class="row">
        <For each={answers.filter((it) => !parts.includes(it as string))}>
          {(answer) => (
            <button
              class="button"
              classList={{ primary: answer !== false }}
              onClick={() => reply(answer)}
            >
              {label(answer)}
            </button>
          )}
        </For>
      </div>
      <Waiting />
    </Dialog>
  );
}
