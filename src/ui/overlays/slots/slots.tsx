import { createMemo, For, type JSX } from "solid-js";
import { config } from "../../../delivery/index.ts";
import type { Slot } from "../../../saves/index.ts";
import type { GameProps, PageProps } from "../../../system/config.ts";
import { useRuntime } from "../../context.ts";
import { formatTime } from "../../format.ts";
import { gradually } from "../../../frames/turns.ts";
import { SlotCard, slotTitle } from "./slot-card.tsx";
import { words } from "../../../system/saving/words.ts";
import "./slots.css";

const MANUAL = Array.from({ length: config.slots?.manual ?? 20 }, (_, index) =>
  String(index + 1),
);
const AT_FIRST = 4;
const isManual = (name: string): boolean => /^\d+$/.test(name);

function Slots(
  props: PageProps & {
    saving: boolean;
    onPick(name: string, slot?: Slot): void;
  },
): JSX.Element {
  const deferred = useRuntime().deferred()!;
  const slots = createMemo(
    () => new Map(props.system.slots().map((slot) => [slot.name, slot])),
  );
  // An import or another tab can leave more slots than the game asks for.
  const names = createMemo(() => {
    const used = [...slots().keys()];
    const manual = [...new Set([...MANUAL, ...used.filter(isManual)])].sort(
      (a, b) => Number(a) - Number(b),
    );
    return props.saving
      ? manual
      : [...used.filter((name) => !isManual(name)), ...manual];
  });
  // eslint-disable-next-line solid/reactivity -- it is read in an effect
  const count = gradually(() => names().length + AT_FIRST, AT_FIRST, AT_FIRST);
  let picker!: HTMLInputElement;

  async function remove(name: string): Promise<void> {
    const question = words("slot.deleteQuestion", { slot: slotTitle(name) });
    const dialog = picker.closest("dialog");
    if (
      !(await props.system.dialog("confirm", {
        question,
        yes: words("slot.delete"),
      }))
    )
      return;
    deferred.saves.remove(name);
    dialog?.querySelector("button")?.focus();
  }

  return (
    <>
      <ul class="slots" data-grid>
        <For each={names().slice(0, count())}>
          {(name, index) => {
            const slot = createMemo(() => slots().get(name));
            return (
              <SlotCard
                name={name}
                slot={slot()}
                time={slot()?.time ? formatTime(slot()!.time) : undefined}
                pictured={index() < count() - AT_FIRST}
                disabled={!props.saving && !slot()}
                onPick={() => props.onPick(name, slot())}
                onDelete={() => remove(name)}
              />
            );
          }}
        </For>
      </ul>
      <div class="row panel-foot">
        <button class="button" onClick={() => deferred.exportAll()}>
          {words("storage.export")}
        </button>
        <button class="button" onClick={() => picker.click()}>
          {words("storage.import")}
        </button>
        <input
          ref={picker}
          type="file"
          accept=".json,application/json"
          hidden
          onChange={async () => {
            const [file] = picker.files!;
            if (file) await deferred.importAll(file);
            picker.value = "";
          }}
        />
      </div>
    </>
  );
}

/** Both Save and Load. Only Save is given the game. */
export default function SlotsOverlay(
  props: PageProps & Partial<GameProps>,
): JSX.Element {
  async function pick(name: string, slot?: Slot): Promise<void> {
    const { system, narrative } = props;
    if (!narrative) return system.load(name);
    const question = words("slot.overwrite", { slot: slotTitle(name) });
    const yes = words("slot.overwriteYes");
    if (!slot || (await system.dialog("confirm", { question, yes })))
      narrative.save(name);
  }
  return (
    <Slots system={props.system} saving={!!props.narrative} onPick={pick} />
  );
}
