import { createEffect, createSignal, on, onCleanup } from "solid-js";

const TICK_MS = 100;

/**
 * A timer that starts over whenever `subject` changes, and stands still while `paused`.
 * Gives the share of its time that is left.
 */
export function createCountdown<Subject>(options: {
  subject(): Subject;
  /** Undefined when the subject is not timed. */
  duration(subject: Subject): number | undefined;
  paused(): boolean;
  onEnd(subject: Subject): void;
}): () => number {
  const [share, setShare] = createSignal(1);

  createEffect(
    on(options.subject, (subject) => {
      const duration = options.duration(subject);
      setShare(1);
      if (duration === undefined) return;
      let left = duration;
      let ended = false;

      createEffect(() => {
        if (options.paused() || ended) return;
        const end = performance.now() + left;
        let timer = setTimeout(tick, Math.min(left, TICK_MS));
        function tick(): void {
          left = end - performance.now();
          ended = left <= 0;
          setShare(ended ? 0 : left / duration!);
          if (ended) options.onEnd(subject);
          else timer = setTimeout(tick, Math.min(left, TICK_MS));
        }
        onCleanup(() => clearTimeout(timer));
      });
    }),
  );
  return share;
}
