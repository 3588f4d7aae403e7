import { createMemo, createSignal, onCleanup, Show, type JSX } from "solid-js";
import { layoutOf } from "../../stage/coordinates.ts";
import type { Stage } from "../../stage/types.ts";

/** In whole percentages of the picture. */
type Point = [x: number, y: number];

const HIDE_GAME = "main .game { visibility: hidden }";

/** Shows the whole picture, and measures a region that the writer drags out on it as a `spot`. */
export function Region(props: { stage: Stage; onClose(): void }): JSX.Element {
  // eslint-disable-next-line solid/reactivity -- a page has one stage
  const { stage } = props;
  onCleanup(stage.showWhole());
  const style = Object.assign(document.createElement("style"), {
    textContent: HIDE_GAME,
  });
  document.head.append(style);
  onCleanup(() => style.remove());

  const picture = createMemo(
    () => (stage.redrawn(), layoutOf(stage.element)?.picture),
  );
  const [corners, setCorners] = createSignal<[Point, Point]>();
  const [isDragging, setDragging] = createSignal(false);
  const [isCopied, setCopied] = createSignal(false);

  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const { x, y, width, height } = picture()!;
    const percent = (share: number): number =>
      Math.round(100 * Math.max(0, Math.min(1, share)));
    return [percent((clientX - x) / width), percent((clientY - y) / height)];
  }

  const region = (): string[] | undefined => {
    const [[x1, y1], [x2, y2]] = corners() ?? [
      [0, 0],
      [0, 0],
    ];
    if (x1 === x2 || y1 === y2) return undefined;
    const numbers = [
      Math.min(x1, x2),
      Math.min(y1, y2),
      Math.abs(x2 - x1),
      Math.abs(y2 - y1),
    ];
    return numbers.map((it) => `${it}%`);
  };
  const code = (): string => `\`spot ${region()!.join(" ")}\``;

  async function copy(): Promise<void> {
    // A dev server that is reached over the network has no clipboard. The field can still be copied from.
    await navigator.clipboard?.writeText(code());
    setCopied(!!navigator.clipboard);
  }

  return (
    <>
      <Show when={picture()}>
        {(box) => (
          <div
            class="picture"
            style={{
              left: `${box().x}px`,
              top: `${box().y}px`,
              width: `${box().width}px`,
              height: `${box().height}px`,
            }}
            on:pointerdown={(event) => {
              event.currentTarget.setPointerCapture(event.pointerId);
              setCorners([pointOf(event), pointOf(event)]);
              setCopied(false);
              setDragging(true);
            }}
            on:pointermove={(event) =>
              isDragging() && setCorners([corners()![0], pointOf(event)])
            }
            on:lostpointercapture={() => setDragging(false)}
          >
            <Show when={region()}>
              {(it) => (
                <div
                  style={{
                    left: it()[0],
                    top: it()[1],
                    width: it()[2],
                    height: it()[3],
                  }}
                />
              )}
            </Show>
          </div>
        )}
      </Show>
      <section
        aria-label="Region"
        class="region"
        classList={{ dragging: isDragging() }}
      >
        <Show when={region()} fallback={<p>Drag across the picture.</p>}>
          <input readonly aria-label="Spot" value={code()} />
          <button on:click={() => void copy()}>
            {isCopied() ? "Copied" : "Copy"}
          </button>
        </Show>
        <button on:click={() => props.onClose()}>Done</button>
      </section>
    </>
  );
}
