import {
  createEffect,
  createMemo,
  createSignal,
  For,
  on,
  onCleanup,
  onMount,
  Show,
  type JSX,
} from "solid-js";
import { defineWords } from "../../../locale/words.ts";
import type { MenuOption, Rest } from "../../../story/state.ts";
import type { Narrative } from "../../../system/narrative-handle.ts";
import { Text } from "../../../text/text.tsx";
import { useRuntime } from "../../context.ts";
import { Icon } from "../../icon.tsx";
import { Choices, ListedOption, OptionButton } from "../choices.tsx";
import { measureSpots, restoreStage } from "./measure.ts";
import { positionSpots } from "./position.ts";
import "./spots.css";

const EYE = "M2 12q10-13 20 0q-10 13-20 0M9 12a3 3 0 1 0 6 0a3 3 0 1 0-6 0";

/** It lasts from one choice to the next. */
const [wantsAll, setWantsAll] = createSignal<boolean>();

/** A choice with spots. One that cannot be pressed where it belongs, for whatever reason, is listed with the other options. */
export function Spots(props: {
  rest: Rest & { type: "choice" };
  narrative: Narrative;
}): JSX.Element {
  const { stage } = useRuntime();
  const options = createMemo(() => props.rest.options);
  const [onPicture, setOnPicture] = createSignal<MenuOption[]>([]);
  const [isTidy, setTidy] = createSignal(false);
  // A finger cannot hover, so it is shown the names without asking, where they fit.
  const showsAll = (): boolean =>
    wantsAll() ?? (isTidy() && matchMedia("(hover: none)").matches);
  const elements = new Map<MenuOption, HTMLElement>();
  let toggle!: HTMLButtonElement;
  const group = (): HTMLElement => toggle.previousElementSibling as HTMLElement;
  let lastTried: unknown[] = [];

  function arrange(): void {
    const now = stage();
    if (!now || !toggle.isConnected) return;
    // Putting a listed option back takes the focus from it, so that is tried only after a change.
    const conditions = [
      options(),
      innerWidth,
      innerHeight,
      now.busy(),
      getComputedStyle(toggle).fontSize,
    ];
    if (conditions.some((it, at) => it !== lastTried[at]))
      setOnPicture(options().filter(({ spot }) => spot));
    lastTried = conditions;

    // Each option that is listed takes room from the rest.
    let measured = measureSpots(onPicture(), now, group());
    while (measured.spots.length < onPicture().length) {
      setOnPicture(measured.spots.map(({ option }) => option));
      measured = measureSpots(onPicture(), now, group());
    }
    const { spots, room } = measured;
    setTidy(
      positionSpots(spots, room, ({ option }) => elements.get(option)!, toggle),
    );
    if (document.activeElement === document.body) group().focus();
  }

  // Outside any batch, so that the page follows each signal at once and can be measured.
  const arrangeSoon = (): void => queueMicrotask(arrange);
  createEffect(on([options, () => stage()?.redrawn()], arrangeSoon));
  createEffect(() => {
    const now = stage();
    if (!now) return;
    if (options().some(({ spot }) => typeof spot === "object"))
      onCleanup(now.showWhole());
    onCleanup(() => restoreStage(now));
  });
  onMount(() => {
    const resizing = new ResizeObserver(() => requestAnimationFrame(arrange));
    resizing.observe(toggle.parentElement!);
    // It follows the size of the text, which may leave the room as it was.
    resizing.observe(toggle);
    onCleanup(() => resizing.disconnect());
  });

  const listed = (): MenuOption[] =>
    options().filter((it) => !onPicture().includes(it));
  return (
    <>
      <Choices
        rest={{ ...props.rest, options: listed() }}
        narrative={props.narrative}
      >
        <For each={options()}>
          {(option) => (
            <Show
              when={onPicture().includes(option)}
              fallback={
                <ListedOption option={option} narrative={props.narrative} />
              }
            >
              <Spot
                option={option}
                narrative={props.narrative}
                isShown={showsAll()}
                ref={(element) => elements.set(option, element)}
              />
            </Show>
          )}
        </For>
      </Choices>
      <button
        ref={toggle}
        class="button spots-toggle"
        hidden={onPicture().length === 0}
        aria-pressed={showsAll()}
        onClick={() => setWantsAll(!showsAll())}
      >
        <Icon path={EYE} />
        {words("spots.showAll")}
      </button>
    </>
  );
}

function Spot(props: {
  option: MenuOption;
  narrative: Narrative;
  isShown: boolean;
  ref(element: HTMLElement): void;
}): JSX.Element {
  const { stage } = useRuntime();
  const [isHovered, setHovered] = createSignal(false);
  const [isFocused, setFocused] = createSignal(false);
  const isLit = (): boolean => isHovered() || isFocused();

  // A figure is lit along its own edge, which only the stage's element has.
  createEffect(() => {
    const state = isLit() ? "lit" : props.isShown ? "shown" : "marked";
    const figure = [
      ...stage()!.element.querySelectorAll<HTMLElement>("[data-figure]"),
    ].find(({ dataset }) => dataset.figure === props.option.spot);
    stage()!.redrawn();
    if (!figure) return;
    figure.dataset.spot = state;
    onCleanup(() => delete figure.dataset.spot);
  });

  return (
    <span
      ref={props.ref}
      class="spot"
      data-on-figure={typeof props.option.spot === "string" ? "" : undefined}
      data-shown={props.isShown ? "" : undefined}
      data-lit={isLit() ? "" : undefined}
      onPointerOver={({ pointerType }) => setHovered(pointerType !== "touch")}
      onPointerOut={() => setHovered(false)}
      onFocusIn={() => setFocused(true)}
      onFocusOut={() => setFocused(false)}
    >
      <OptionButton
        option={props.option}
        narrative={props.narrative}
        class="spot-button"
      >
        <span class="spot-area" />
        <span class="spot-label" data-reason={props.option.reason}>
          <Text text={props.option.text} />
        </span>
      </OptionButton>
    </span>
  );
}

const words = defineWords({
  en: { "spots.showAll": "Show all" },
  ja: { "spots.showAll": "すべて表示" },
  zh: { "spots.showAll": "全部显示" },
  fr: { "spots.showAll": "Tout montrer" },
  es: { "spots.showAll": "Mostrar todo" },
  de: { "spots.showAll": "Alle zeigen" },
  ar: { "spots.showAll": "إظهار الكل" },
});
