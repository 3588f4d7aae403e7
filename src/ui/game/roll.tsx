import {
  createEffect,
  createMemo,
  createSignal,
  on,
  onCleanup,
  onMount,
  type JSX,
} from "solid-js";
import { defineWords } from "../../locale/words.ts";
import { modeTitle } from "../../system/modes.ts";
import type { Narrative } from "../../system/narrative-handle.ts";
import { useRuntime } from "../context.ts";
import { useCatalogue } from "../fetched.ts";
import { CreditList } from "../pages/credit-list.tsx";
import "./roll.css";

/** For the text to rise by its own size. */
const MS_PER_EM = 320;

/** The command `credits`. Any press that would turn a line skips it. */
export function Roll(props: { narrative: Narrative }): JSX.Element {
  const { session, settings } = useRuntime();
  const catalogue = useCatalogue("roll");
  const isStill =
    !settings.get("animations") ||
    matchMedia("(prefers-reduced-motion)").matches;
  const [rise, setRise] = createSignal<Animation>();
  let root!: HTMLElement;
  let view!: HTMLDivElement;
  let sheet!: HTMLDivElement;

  createEffect(
    on(
      createMemo(() => !!catalogue()),
      (hasArrived) => {
        if (!hasArrived) return;
        const em = parseFloat(getComputedStyle(sheet).fontSize);
        const way = view.clientHeight + sheet.offsetHeight;
        const animation = sheet.animate(
          isStill ? [] : { translate: [`0 ${view.clientHeight}px`, "0 -100%"] },
          { duration: (way / em) * MS_PER_EM, fill: "both" },
        );
        animation.onfinish = () => session.send({ type: "advance" });
        onCleanup(() => animation.cancel());
        setRise(animation);
      },
    ),
  );
  createEffect(() => {
    const { paused, hidden, playMode } = props.narrative;
    // A card that stands still waits for the reader, unless Auto is on.
    const isHeld = paused() || hidden() || (isStill && playMode() !== "auto");
    if (rise()?.playState !== "finished") rise()?.[isHeld ? "pause" : "play"]();
  });
  /** The game takes the arrows for moving the focus, so a card that stands still asks for them first. */
  function scroll(event: KeyboardEvent): void {
    const before = view.scrollTop;
    if (isStill && /^Arrow(Up|Down)$/.test(event.key))
      view.scrollBy(0, event.key === "ArrowUp" ? -60 : 60);
    if (view.scrollTop !== before) event.preventDefault();
  }
  onMount(() => document.activeElement === document.body && root.focus());

  return (
    <section
      ref={root}
      class="roll"
      aria-label={modeTitle("credits")}
      tabindex="-1"
      data-question
      onKeyDown={scroll}
    >
      <div
        ref={view}
        classList={{ scrolls: isStill }}
        tabindex={isStill ? 0 : undefined}
      >
        <div ref={sheet} class="sheet" hidden={!catalogue()}>
          <CreditList lines={catalogue()?.credits} />
        </div>
      </div>
      <button class="button" onClick={() => props.narrative.advance()}>
        {words("roll.skip")}
      </button>
    </section>
  );
}

const words = defineWords({
  en: { "roll.skip": "Skip the credits" },
  ja: { "roll.skip": "クレジットをスキップ" },
  zh: { "roll.skip": "跳过制作名单" },
  fr: { "roll.skip": "Passer le générique" },
  es: { "roll.skip": "Saltar los créditos" },
  de: { "roll.skip": "Abspann überspringen" },
  ar: { "roll.skip": "تخطي شارة النهاية" },
});
