import type { Expression } from "../../../src/story/expression.ts";
import type {
  Arguments,
  PoolEvent,
  Target,
  Departure,
} from "../../../src/story/program.ts";
import type { Place } from "../diagnostics/diagnostic.ts";
import type { Type, Typed } from "./expressions/types.ts";

/** A jump or a call, but for where it leads. */
export interface DepartureForm {
  op: Departure["op"];
  id?: string;
  into?: string;
  /** By their names in the file that is called. */
  args: [name: string, value: Typed][];
  kept: Record<string, Expression>;
}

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
      form: DepartureForm;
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
  | { type: "unknown-speaker"; name: string; isSure: boolean };

export type Reference = Request & { place: Place };
