// Applies the `renames` of game.yaml to a save. Its marks are left to `followMarks`.
import { mapScreen } from "../../story/commands/parts.ts";
import type { Game, Look, Rename } from "../../story/program.ts";
import type { Screen } from "../../story/screen.ts";
import type { PendingCall, Position } from "../../story/state.ts";
import { byPosition } from "../places/anchor.ts";
import { renamed, renamedValue } from "../places/renamed.ts";
import type { Values } from "../trace/checkpoint.ts";
import { mapCheckpoint, type Opened } from "./opened.ts";

export function applyRenames(
  save: Opened,
  renames: readonly Rename[],
  { vars }: Game,
): Opened {
  if (renames.length === 0) return save;
  const as = (kind: Rename[0], name: string): string =>
    renamed(renames, kind, name);
  const values = (old: Values): Values =>
    Object.fromEntries(
      Object.entries(old).map(([name, it]) => {
        const now = as("variable", name);
        return [now, renamedValue(renames, vars[now], it)];
      }),
    );
  const place = <T extends Position>(at: T): T => ({
    ...at,
    file: as("file", at.file),
  });

  /** A look names its pictures as `outfit/face`, or as one in the folder of each layer. */
  function look([who, old]: [string, Look]): [string, Look] {
    const parts = (...path: (string | undefined)[]): string[] =>
      as("asset", ["characters", who, ...path].filter(Boolean).join("/"))
        .split("/")
        .slice(2);
    const now = Object.fromEntries(
      Object.entries(old).map((it) => (it[1] ? parts(...it) : it)),
    );
    const [face, outfit] = parts(old.outfit, old.face).reverse();
    if (old.face) Object.assign(now, { face }, outfit && { outfit });
    return [as("character", who), now];
  }

  function screen(old: Screen): Screen {
    const looks = Object.fromEntries(Object.entries(old.looks).map(look));
    const figures = old.figures.map((it) =>
      it.kind === "prop" ? it : { ...it, name: as("character", it.name) },
    );
    return mapScreen({ ...old, figures, looks }, (part, value: object) => {
      const key = part.asset?.(value as never);
      const name = key && as("asset", key).replace(/^\w+\//, "");
      if (!name) return value;
      return typeof value === "string" ? name : { ...value, name };
    });
  }

  const queued = (it: PendingCall): PendingCall => ({
    ...it,
    args: values(it.args),
  });
  const points = save.points.map(({ fresh, ...point }) => ({
    ...mapCheckpoint(point, { place, values, screen, queued }),
    fresh: fresh && {
      ...fresh,
      defaults: fresh.defaults.map((it) => as("variable", it)),
    },
  }));
  const calls = byPosition([...save.calls.values()].map(place));
  const [writes, declared] = [new Map<string, string>(), new Set<string>()];
  for (const [old, write] of save.writes) {
    writes.set(as("variable", old), write);
    if (as("variable", old) !== old) declared.add(as("variable", old));
  }
  return { ...save, points, writes, declared, calls };
}
