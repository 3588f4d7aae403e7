// Who is speaking, for the figures and faces that show it.
import { createMemo, createSignal } from "solid-js";
import type { Screen } from "../story/screen.ts";
import type { Message, State } from "../story/state.ts";

export interface Speakers {
  /** The line on screen has changed. */
  hear(line?: Message): void;
  now(): readonly string[];
  /** Whose face can be seen, on stage or in a portrait. */
  present(): readonly string[];
  /** Whose mouth moves. */
  talking(): readonly string[];
}

const BY_NAMES = {
  equals: (before: readonly string[], now: readonly string[]) =>
    before.join() === now.join(),
};

export const speakersOf = (line?: Message): string[] =>
  line?.who ? [line.who, ...(line.also ?? [])] : [];

/** The message on screen, if the story rests on one. */
export const lineOf = ({ rest, messages }: State): Message | undefined =>
  rest.type === "line" || rest.type === "choice" ? messages.at(-1) : undefined;

export function createSpeakers(
  screen: () => Screen,
  voiceIsHeard: () => boolean,
  revealing: () => boolean,
): Speakers {
  const [now, setNow] = createSignal<readonly string[]>([], BY_NAMES);
  // A voice may go on over other people's lines.
  const [voiced, setVoiced] = createSignal<readonly string[]>([], BY_NAMES);
  const together = (names: () => string[]): (() => readonly string[]) =>
    createMemo<readonly string[]>(
      () => [...new Set(names())].sort(),
      [],
      BY_NAMES,
    );
  return {
    hear(line) {
      const names = speakersOf(line);
      setNow(names);
      if (line?.voice) setVoiced(names);
    },
    now,
    present: together(() => [
      ...screen().figures.map(({ name }) => name),
      ...now(),
    ]),
    talking: together(() => [
      ...(revealing() ? now() : []),
      ...(voiceIsHeard() ? voiced() : []),
    ]),
  };
}
