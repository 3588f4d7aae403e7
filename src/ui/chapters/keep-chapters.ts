import { afterPaint } from "../../frames/turns.ts";
import { ChapterSaves } from "../../saves/chapters.ts";
import type { Runtime } from "../../system/runtime.ts";

/** Saves each chapter as the player enters it. Call it when the deferred code has arrived. */
export function keepChapters({ store, session, deferred }: Runtime): void {
  const chapters = new ChapterSaves(store, deferred()!.saves);

  function note(how?: Parameters<ChapterSaves["note"]>[1]): void {
    const playing = session.playthrough();
    if (!playing || session.options().isOver) return;
    const { story, history } = playing;
    afterPaint(() => void chapters.note({ story, history }, how));
  }

  // The first chapter begins before this code is here.
  note();
  // A save from before the game had chapters may have passed some in its backlog.
  session.onCommit(({ cause }) => {
    if (cause === "step") note({ steps: 1 });
    if (cause === "load") note({ replaces: false });
  });
}
