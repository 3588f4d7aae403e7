// Keeps what is played until the rest of src/saves has been downloaded.
import type { Commit, Playthrough } from "../../story/playthrough.ts";
import type { Story } from "../../story/story.ts";

export type Reader = (commit: Commit, story: Story) => void;

export interface Journal {
  /** Call it on each new playthrough, before its first step. Returns the function that stops following. */
  follow(playthrough: Playthrough): () => void;
  /** Gives the reader every commit so far, and from then on each as it happens. */
  open(reader: Reader): void;
}

export function createJournal(): Journal {
  const waiting: Parameters<Reader>[] = [];
  let read: Reader = (...entry) => void waiting.push(entry);
  return {
    follow: (playthrough) =>
      playthrough.subscribe((commit) => read(commit, playthrough.story)),
    open(reader) {
      read = reader;
      for (const entry of waiting.splice(0)) reader(...entry);
    },
  };
}
