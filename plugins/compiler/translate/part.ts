import type { Place } from "../diagnostics/diagnostic.ts";

/** Something that a player reads, as it was written. */
export interface Text {
  /** Its `msgctxt`: a line's id, or a key that outlasts rewording. */
  context: string;
  source: string;
  /** Set where other texts may have the same context, as all toasts do. */
  shared?: true;
  place?: Place;
  /** For the translator: who speaks, and where. */
  notes: string[];
  /** Our own translation, which stands until a translator gives another. */
  builtIn?: string;
}

/** The texts that go into one .po file. */
export interface Part<Kind extends Text = Text> {
  /** The file under the language's folder, with no extension. */
  name: string;
  texts: Kind[];
}

export const valueAt = <Value>(root: unknown, path: PropertyKey[]): Value =>
  path.reduce((value, key) => (value as never)[key], root) as Value;
