// The rests that are drawn as a sheet in the middle of the game.
import { createSignal, Show, type JSX } from "solid-js";
import { MAX_INPUT_LENGTH } from "../../story/respond.ts";
import type { Rest } from "../../story/state.ts";
import type { Narrative } from "../../system/narrative-handle.ts";
import { t } from "../../locale/first-words.ts";

interface CardProps<Type extends Rest["type"]> {
  rest: Rest & { type: Type };
  narrative: Narrative;
}

export function InputCard(props: CardProps<"input">): JSX.Element {
  const [refusal, setRefusal] = createSignal<string>();
  const isNumber = (): boolean => typeof props.rest.value === "number";
  let field!: HTMLInputElement;
  return (
    <form
      class="sheet card"
      data-question
      onSubmit={(event) => {
        event.preventDefault();
        setRefusal(props.narrative.answer(field.value));
      }}
    >
      <label for="answer">{props.rest.prompt}</label>
      <input
        ref={field}
        id="answer"
        dir="auto"
        autocomplete="off"
        enterkeyhint="done"
        inputmode={
          props.rest.decimal ? "decimal" : isNumber() ? "numeric" : "text"
        }
        maxlength={MAX_INPUT_LENGTH}
        placeholder={String(props.rest.value)}
        aria-invalid={!!refusal()}
        data-autofocus
      />
      <Show when={refusal()}>
        <p role="alert">
          {isNumber()
            ? t(props.rest.decimal ? "needsDecimal" : "needsNumber")
            : refusal()}
        </p>
      </Show>
      <button class="button primary">{t("ok")}</button>
    </form>
  );
}

export function ModalCard(props: CardProps<"hold">): JSX.Element {
  return (
    <div class="sheet card" role="alertdialog" aria-labelledby="modal">
      <h2 id="modal">{String(props.rest.args.text)}</h2>
      <button
        class="button primary"
        data-autofocus
        onClick={() => props.narrative.advance()}
      >
        {t("ok")}
      </button>
    </div>
  );
}

export function EndingCard(props: CardProps<"ending">): JSX.Element {
  return (
    <section
      class="sheet card"
      aria-labelledby="ending"
      tabindex="-1"
      data-question
    >
      <div id="ending">
        <Show when={props.rest.title}>
          <p class="eyebrow">{t("theEnd")}</p>
        </Show>
        <h2>{props.rest.title ?? t("theEnd")}</h2>
      </div>
      <button class="button primary" onClick={() => props.narrative.exit()}>
        {t("toTitle")}
      </button>
    </section>
  );
}
