import { carry } from "../../saves/load.ts";
import type { Moment, Playthrough } from "../../story/playthrough.ts";
import type { Story } from "../../story/story.ts";

/** A game's present and backlog, in another language's words. Rejects when a download fails. */
export async function retell(
  playing: Playthrough,
  story: Story,
): Promise<Moment[]> {
  const loaded = await carry(playing, story);
  // Every language has the same ops, so the old words can also stand until the next line.
  return loaded.outcome === "resumed" ? loaded.history : playing.history;
}
