// When the game is saved, and what the player is told of saves and storage.
import { createComputed, createSignal, on } from "solid-js";
import { afterPaint } from "../../frames/turns.ts";
import type { Refusal } from "../../saves/codec.ts";
import type { Saves } from "../../saves/index.ts";
import type { Loaded } from "../../saves/load/outcome.ts";
import type { Slot } from "../../saves/storage/slot-list.ts";
import type { StorageFault } from "../../saves/storage/store.ts";
import type { Playthrough } from "../../story/playthrough.ts";
import type { Runtime, Saving } from "../runtime.ts";
import { warnInFrame } from "./own-tab.ts";
import { reportOf } from "./load-report.ts";
import { words } from "./words.ts";
import { t } from "../../locale/first-words.ts";

function explainRefusal(refusal: Refusal): string {
  if (!("saved" in refusal)) return words(`load.${refusal.reason}`);
  const { reason, saved, current } = refusal;
  const key = reason.startsWith("newer") ? "load.newer" : "load.no-migration";
  return words(key, { saved, current });
}

const goesOn = ({ state }: Playthrough): boolean =>
  !/start|ending/.test(state.rest.type);

export function createSaving(runtime: Runtime, saves: Saves): Saving {
  const { session, notices, store, system } = runtime;
  const [changed, change] = createSignal(undefined, { equals: false });
  const slots = (): Slot[] => (changed(), saves.list());
  saves.subscribe(() => {
    change();
    runtime.settings.reload();
  });

  function exportText(): string {
    autosave();
    return saves.exportAll();
  }

  function exportAll(): void {
    const link = document.createElement("a");
    link.download = `${runtime.story().game.id}-saves.json`;
    link.href = URL.createObjectURL(
      new Blob([exportText()], { type: "application/json" }),
    );
    link.click();
    // The browser may still be asking where to put it.
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }

  function report(fault: StorageFault): void {
    notices.alert("storage", {
      text: () => words(`storage.${fault}`),
      action: { label: () => words("storage.export"), run: exportAll },
    });
  }
  store.onFault = report;
  if (store.fault) report(store.fault);

  const canSave = (): boolean =>
    !!session.playthrough() &&
    !session.options().isOver &&
    goesOn(session.playthrough()!);

  let current: Playthrough | undefined;
  createComputed(
    on(session.playthrough, (next) => {
      if (current && goesOn(current) && !saves.leave(current)) report("full");
      current = session.options().isOver ? undefined : next;
      if (current) saves.enter(current);
    }),
  );

  function autosave(): void {
    if (canSave() && !saves.autosave(session.playthrough()!)) report("full");
  }

  /** Firefox puts the question to the player, so it comes only with a save made by hand, and once. */
  let persisting: Promise<unknown> | undefined;
  function askToPersist(): void {
    // Absent outside a secure context. A refusal changes nothing that we could act on.
    persisting ??= navigator.storage?.persist().catch(() => {});
  }

  session.onCommit(({ cause, state, effects }) => {
    const isDue =
      state.rest.type === "choice" ||
      effects.some(({ command }) => command === "autosave");
    if (cause === "step" && isDue) afterPaint(autosave);
  });
  if (session.state()?.rest.type === "choice") autosave();
  afterPaint(async () => {
    await runtime.languageArriving();
    if (!session.playthrough()) saves.prepare(runtime.story());
  });
  document.addEventListener(
    "visibilitychange",
    () => document.hidden && autosave(),
  );
  addEventListener("pagehide", autosave);

  async function resume(load: () => Promise<Loaded>): Promise<void> {
    const from = session.playthrough();
    const loaded = await load();
    if (session.playthrough() !== from) return;
    if (loaded.outcome === "refused")
      return notices.alert("load", { text: () => explainRefusal(loaded) });

    const { outcome, history } = loaded;
    if (outcome === "earlier") {
      const question = { question: words("load.earlier"), yes: t("continue") };
      if (!(await system.dialog("confirm", question))) return;
    }
    notices.alert(
      "load",
      reportOf(loaded) ? { text: () => reportOf(loaded) } : undefined,
    );
    system.resume(history);
  }

  return {
    slots,
    canSave,
    autosave,
    exportText,
    exportAll,
    openOwnTab: warnInFrame(notices, saves, exportText),
    save(slot = "quick") {
      const playthrough = session.playthrough();
      if (!playthrough) return;
      if (!canSave())
        return notices.say(
          words(session.options().isOver ? "slot.inReplay" : "slot.atEnding"),
        );
      const saved = saves.save(slot, playthrough);
      if (!saved) return report("full");
      const number = Number(saved.movedTo);
      notices.say(
        number ? words("slot.savedBeside", { number }) : words("slot.saved"),
      );
      if (store.fault) return;
      notices.alert("storage");
      askToPersist();
    },
    async load(slot = slots()[0]?.name) {
      await runtime.languageArriving();
      // Only now, since the slot may have been deleted during the wait, here or in another tab.
      if (!slots().some(({ name }) => name === slot))
        return notices.say(words("slot.none"));
      await resume(() => saves.load(slot!, runtime.story()));
    },
    resume,
    importAll(text) {
      const result = saves.importAll(text);
      notices.alert(
        "import",
        result.ok
          ? undefined
          : { text: () => words(`import.${result.reason}`) },
      );
      return result.ok ? result : undefined;
    },
  };
}
