import type { Json } from "../../story/values.ts";
import type { TableConfig } from "../config.ts";

export interface TableViewProps {
  /** The compiled manifest, in the player's language. */
  data: unknown;
  /** The state that the story rests in. */
  table: Json;
  functions: TableConfig["tableFunctions"];
  act(action: Json): unknown;
  /** The game is covered, so the computer waits. */
  paused: boolean;
  animate: boolean;
}
