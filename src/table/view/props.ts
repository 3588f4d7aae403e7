import type { Json } from "../../story/values.ts";

export interface TableViewProps {
  /** The compiled manifest, in the player's language. */
  data: unknown;
  /** The state that the story rests in. */
  table: Json;
  act(action: Json): unknown;
  /** The game is covered, so the computer waits. */
  paused: boolean;
  animate: boolean;
}
