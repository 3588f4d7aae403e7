import type {
  Arguments,
  PoolEvent,
  Target,
} from "../../../src/story/program.ts";
import type { Place } from "../diagnostics/diagnostic.ts";
import type { Type } from "./expressions/types.ts";
import type { Manner } from "./flow/departures.ts";

/** What a scene asks of the rest of the game. Linking checks it. */
export type Request =
  | { type: "target"; target: Target; args?: Record<string, Type> }
  /** `pattern` has a `GAP` for each value of the `switch` op at `index`. */
  | {
      type: "switch";
      index: number;
      link: string;
      pattern: Target;
      gaps: Type[];
      manner: Manner;
    }
  | { type: "event"; pool: string; event: PoolEvent }
  | { type: "draw"; pool: string; index: number }
  /** What the `return` at `index` gives. */
  | { type: "result"; index: number; gives: Type }
  | { type: "visits"; target: Target }
  | { type: "asset"; key: string }
  /** The file of a Markdown image, and the key that it goes by. */
  | { type: "image"; file: string; key: string }
  /** `shown` when it brings the character on stage; otherwise the character speaks. A layered one has `words`. */
  | {
      type: "look";
      who: string;
      outfit?: string;
      face?: string;
      words?: string[];
      shown?: true;
    }
  | { type: "table"; name: string; into?: Type & { name: string } }
  /** A use of one of the game's own commands. */
  | { type: "check"; name: string; args: Arguments }
  | { type: "import"; from: string }
  /** An undeclared name before a colon. `isSure` when this line alone shows it to be a speaker's. */
  | { type: "stranger"; name: string; isSure: boolean };

export type Reference = Request & { place: Place };
