import { createMemo, For, type JSX } from "solid-js";
import { config } from "../../../delivery/index.ts";
import { gradually } from "../../../frames/turns.ts";
import type { GameProps, PageProps } from "../../../system/config.ts";
import { useRuntime } from "../../context.ts";
import { formatTime } from "../../format.ts";
import { isManual, SlotCard, slotTitle } from "./slot-card.tsx";
import { Transfer } from "./transfer.tsx";
import { words } from "./words.ts";
import "./slots.css";

const MANUAL = Array.from({ length: config.slots?.manual ?? 20 }, (_, index) =>
  String(index + 1),
);
const AT_FIRST = 4;
/** Any more saves that the game made by itself come after the player's own. */
const BEFORE_MANUAL = 8;

/** Both Save and Load. Only Save is given the game. */
export default function Slots(
  props: PageProps & Partial<GameProps>,
): JSX.Element {
  const { deferred, notices } = useRuntime();
  const { saves } = deferred()!;
  const slots = createMemo(
    () => new Map(props.system.slots().map((slot) => [slot.name, slot])),
  );
  // An import or another tab can leave more slots than the game asks for.
  const names = createMemo(() => {
    const used = [...slots().keys()];
    const manual = [...new Set([...MANUAL, ...used.filter(isManual)])].sort(
      (a, b) => Number(a) - Number(b),
    );
    const others = props.narrative ? [] : used.filter((it) => !isManual(it));
    return others.toSpliced(BEFORE_MANUAL, 0, ...manual);
  });
  // eslint-disable-next-line solid/reactivity -- it is read in an effect
  const count = gradually(() => names().length + AT_FIRST, AT_FIRST, AT_FIRST);
  let list!: HTMLUListElement;

  /** The answer is about the save that was there when the question was put, and another tab may have saved since. */
  async function confirm(
    name: string,
    question: "slot.deleteQuestion" | "slot.overwrite",
    yes: "slot.delete" | "slot.overwriteYes",
  ): Promise<boolean> {
    const slot = slotTitle(name);
    const meant = slots().get(name)!.id;
    const asked = { question: words(question, { slot }), yes: words(yes) };
    if (!(await props.system.dialog("confirm", asked))) return false;
    const present = saves.list().find((it) => it.name === name);
    if (!present || present.id === meant) return true;
    notices.say(words("slot.changed", { slot }));
    return false;
  }

  async function pick(name: string): Promise<void> {
    if (!props.narrative) return props.system.load(name);
    const isFree = !slots().has(name);
    if (isFree || (await confirm(name, "slot.overwrite", "slot.overwriteYes")))
      props.narrative.save(name);
  }

  async function remove(name: string): Promise<void> {
    if (!(await confirm(name, "slot.deleteQuestion", "slot.delete"))) return;
    saves.remove(name);
    list.closest("dialog")?.querySelector("button")?.focus();
  }

  return (
    <>
      <Transfer />
      <ul ref={list} class="slots" data-grid>
        <For each={names().slice(0, count())}>
          {(name, index) => {
            const slot = createMemo(() => slots().get(name));
            return (
              <SlotCard
                name={name}
                slot={slot()}
                time={slot()?.time ? formatTime(slot()!.time) : undefined}
                pictured={index() < count() - AT_FIRST}
                disabled={!props.narrative && !slot()}
                onPick={() => pick(name)}
                onDelete={() => remove(name)}
                onLabel={(label) =>
                  slot() && saves.label(slot()!, label || undefined)
                }
              />
            );
          }}
        </For>
      </ul>
    </>
  );
}
