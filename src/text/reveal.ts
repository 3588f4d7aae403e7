// Uncovers text that is already laid out, so that nothing moves while it appears.

export interface RevealOptions {
  /** Graphemes a second. At `Infinity` only pauses take time. */
  speed(): number;
  onCue?(cue: number): void;
  /** A bare `pause` begins, or ends. */
  onWait?(waiting: boolean): void;
  onDone?(): void;
}

export interface Reveal {
  /** Goes on from a bare `pause`; otherwise shows everything up to the next one. */
  press(): void;
  /** Shows everything, and fires the cues that are left. */
  finish(): void;
}

export type Beat =
  /** `show` uncovers the first `length` code units, and returns the element that starts the rest. */
  | { type: "text"; text: string; show(length: number): Element }
  | { type: "pause"; ms?: number }
  | { type: "speed"; rate: number }
  | { type: "cue"; cue: number };

/** Safari shapes each element's text apart, so a word in a joined script appears whole. */
const JOINED_WORD = /[\p{scx=Arab}\p{sc=Syrc}\p{sc=Nkoo}\p{sc=Mong}]+/uy;
/** Beyond Latin letters and their punctuation, a grapheme can be several code units. The first segmenter is slow to make. */
export const NEEDS_SEGMENTER = /[^\n -\u02ff\u2010-\u2027]/;
/** A frame that comes late, as after a hidden tab, counts for no more than this. */
const LONGEST_FRAME_MS = 250;
/** So that a line opens with a word, not with an empty box. */
const HEAD_START = 4;

function* graphemesOf(text: string): Generator<string, undefined> {
  if (!NEEDS_SEGMENTER.test(text)) yield* text;
  else
    for (const { segment } of new Intl.Segmenter().segment(text)) yield segment;
}

export function startReveal(
  beats: readonly Beat[],
  options: RevealOptions,
  follow: (edge: Element) => void,
): Reveal & { stop(): void } {
  let index = 0;
  let shown = 0;
  let graphemes: Iterator<string, undefined> | undefined;
  let rate = 1;
  let waiting = false;
  let frame = 0;
  /** The end of what is shown, while the box has yet to scroll to it. */
  let edge: Element | undefined;
  let last = performance.now();
  /** Milliseconds that have passed and are not spent yet. */
  let credit = (HEAD_START * 1000) / options.speed();

  /** Uncovers what the credit pays for. */
  function spend(text: string): void {
    const cost = 1000 / (options.speed() * rate);
    if (credit === Infinity || cost === 0) shown = text.length;
    while (shown < text.length && credit > 0) {
      graphemes ??= graphemesOf(text);
      JOINED_WORD.lastIndex = shown;
      const end = JOINED_WORD.test(text) ? JOINED_WORD.lastIndex : 0;
      do {
        shown += graphemes.next().value!.length;
        credit -= cost;
      } while (shown < end);
    }
  }

  function run(toTheEnd = false): void {
    cancelAnimationFrame(frame);
    while (index < beats.length && !waiting) {
      const beat = beats[index]!;
      if (beat.type === "text") {
        const before = shown;
        spend(beat.text);
        if (shown > before) edge = beat.show(shown);
        // What appears at once has not been read, so the box stays where it is.
        if (credit === Infinity || options.speed() === Infinity)
          edge = undefined;
        if (shown < beat.text.length) break;
        shown = 0;
        graphemes = undefined;
      } else if (beat.type === "pause" && beat.ms !== undefined) {
        if (credit < beat.ms) break;
        credit -= beat.ms;
      }
      index++;
      if (beat.type === "speed") rate = beat.rate;
      if (beat.type === "cue") options.onCue?.(beat.cue);
      if (beat.type === "pause" && beat.ms === undefined && !toTheEnd)
        setWaiting(true);
    }
    // Scrolling needs a layout, which the next frame would only do again.
    if (!waiting && index < beats.length) frame = requestAnimationFrame(tick);
    else {
      catchUp();
      if (!waiting && index++ === beats.length) options.onDone?.();
    }
  }

  function catchUp(): void {
    if (edge) follow(edge);
    edge = undefined;
  }

  function tick(): void {
    const now = performance.now();
    credit += Math.min(now - last, LONGEST_FRAME_MS);
    last = now;
    run();
    catchUp();
  }

  function setWaiting(value: boolean): void {
    if (waiting !== value) options.onWait?.((waiting = value));
  }

  // A microtask, so that the text is in the page and its owner has finished rendering.
  queueMicrotask(run);
  return {
    press() {
      credit = waiting ? 1 : Infinity;
      last = performance.now();
      setWaiting(false);
      run();
    },
    finish() {
      credit = Infinity;
      setWaiting(false);
      run(true);
    },
    stop() {
      cancelAnimationFrame(frame);
      index = Infinity;
    },
  };
}
