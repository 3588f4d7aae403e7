import type { Manifest } from "./schema.ts";

/** The names that a manifest declares, with the defaults of a table that declares few. Each key is how messages call it. */
export type Declared = Record<
  | "player"
  | "outcome"
  | "phase"
  | "facing"
  | "stat"
  | "kind"
  | "tag"
  | "dialog"
  | "activated ability"
  /** As effects spell them: `hand`, `their.hand`, `mio.hand`. */
  | "path"
  | "counter"
  /** Whoever owns them: `hand`. */
  | "kind of path",
  string[]
>;

export function declaredIn(manifest: Manifest): Declared {
  const keysOr = (record: object | undefined, usual: string[]): string[] => {
    const keys = Object.keys(record ?? {});
    return keys.length > 0 ? keys : usual;
  };
  const player = keysOr(manifest.players, ["you"]);
  const spellings = (record: Record<string, { each?: boolean }>): string[] =>
    Object.entries(record).flatMap(([name, { each }]) =>
      each ? [name, ...["their", ...player].map((o) => `${o}.${name}`)] : name,
    );
  const { parts, abilities } = manifest;
  return {
    player,
    outcome: keysOr(manifest.outcomes, ["done"]),
    phase: manifest.phases?.map(({ name }) => name) ?? ["play"],
    facing: keysOr(manifest.facings, ["face", "back"]),
    stat: Object.keys(manifest.stats),
    kind: Object.keys(parts),
    tag: [...new Set(Object.values(parts).flatMap(({ tags }) => tags))],
    dialog: Object.keys(manifest.dialogs),
    "activated ability": Object.keys(abilities).filter(
      (name) => abilities[name]!.on === "activated",
    ),
    path: spellings(manifest.paths),
    counter: spellings(manifest.counters),
    "kind of path": Object.keys(manifest.paths),
  };
}
