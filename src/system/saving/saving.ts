// When the game is saved, and what the player is told of saves and storage.
import { createSignal } from "solid-js";
import { afterPaint } from "../../frames/turns.ts";
import type { Saves, Slot } from "../../saves/index.ts";
import type { Refusal } from "../../saves/load/outcome.ts";
import type { StorageFault } from "../../saves/storage/store.ts";
import type { Runtime } from "../runtime.ts";
import { words } from "./words.ts";
import { t } from "../../locale/first-words.ts";

export interface Saving {
  /** Reactive, newest first. */
  slots(): Slot[];
  /** False at an ending and in a replay, where there is nothing to continue. */
  canSave(): boolean;
  autosave(): void;
  save(slot?: string): void;
  load(slot?: string): Promise<void>;
  exportAll(): void;
  importAll(file: File): Promise<void>;
}

function explainRefusal(refusal: Refusal): string {
  if (!("saved" in refusal)) return words(`load.${refusal.reason}`);
  const { reason, saved, current } = refusal;
  return words(
    reason.startsWith("newer") ? "load.newer" : "load.no-migration",
    {
      saved,
      current,
    },
  );
}

export function createSaving(runtime: Runtime, saves: Saves): Saving {
  const { session, notices, store, system } = runtime;
  const [changed, change] = createSignal(undefined, { equals: false });
  const slots = (): Slot[] => (changed(), saves.list());
  saves.subscribe(() => {
    change();
    runtime.settings.reload();
  });

  function exportAll(): void {
    const link = document.createElement("a");
    link.download = `${runtime.story().game.id}-saves.json`;
    link.href = URL.createObjectURL(
      new Blob([saves.exportAll()], { type: "application/json" }),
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
    !/start|ending/.test(session.state().rest.type);

  function autosave(): void {
    if (canSave() && !saves.autosave(session.playthrough()!)) report("full");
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

  return {
    slots,
    canSave,
    autosave,
    exportAll,
    save(slot = "quick") {
      const playthrough = session.playthrough();
      if (!playthrough) return;
      if (session.options().isOver) notices.say(words("slot.inReplay"));
      else if (!saves.save(slot, playthrough)) report("full");
      else {
        notices.say(words("slot.saved"));
        if (!store.fault) notices.alert("storage");
      }
    },
    async load(slot = slots()[0]?.name) {
      await runtime.languageArriving();
      // Only now, since the slot may have been deleted during the wait, here or in another tab.
      if (!slots().some(({ name }) => name === slot))
        return notices.say(words("slot.none"));
      const from = session.playthrough();
      const loaded = await saves.load(slot!, runtime.story());
      if (session.playthrough() !== from) return;
      if (loaded.outcome === "refused")
        return notices.alert("load", { text: () => explainRefusal(loaded) });

      const { outcome, history } = loaded;
      if (outcome === "earlier") {
        const question = {
          question: words("load.earlier"),
          yes: t("continue"),
        };
        if (!(await system.dialog("confirm", question))) return;
      }
      notices.alert(
        "load",
        outcome === "updated" || outcome === "moved"
          ? { text: () => words(`load.${outcome}`) }
          : undefined,
      );
      system.resume(history);
    },
    async importAll(file) {
      const result = saves.importAll(await file.text().catch(() => ""));
      notices.alert(
        "import",
        result.ok
          ? undefined
          : { text: () => words(`import.${result.reason}`) },
      );
      if (!result.ok) return;
      runtime.settings.reload();
      notices.say(words("storage.imported"));
    },
  };
}
