import { createSignal } from "solid-js";
import { own } from "../story/values.ts";
import { isBase, type Mode } from "./mode.ts";

export interface OpenMode extends Mode {
  name: string;
  /** What a dialog was asked. */
  props?: object;
  /** Hears the mode close: with its answer, or with nothing when it was dismissed. */
  settle?(result?: unknown): void;
}

export interface ModeStack {
  /** The base comes first. */
  modes(): readonly OpenMode[];
  base(): OpenMode;
  top(): OpenMode;
  /** Throws unless the mode can be pushed now. */
  check(name: string): OpenMode;
  /** Resolves when the mode closes. If it is open already, it first closes, with all above it. */
  push(name: string, props?: object): Promise<unknown>;
  /** Closes the top mode. False on a base. */
  pop(result?: unknown): boolean;
  /** Replaces the whole stack by a base. */
  replace(name: string): void;
}

export function createModeStack(known: Record<string, Mode>): ModeStack {
  function find(name: string, base: boolean): OpenMode {
    const mode = own(known, name);
    if (!mode || mode.kind === "hud" || isBase(mode) !== base)
      throw new Error(`There is no ${base ? "page" : "overlay"} "${name}".`);
    return { ...mode, name };
  }

  const [modes, setModes] = createSignal([find("title", true)]);
  const base = (): OpenMode => modes()[0]!;

  function check(name: string): OpenMode {
    const mode = find(name, false);
    if (mode.kind === "game-overlay" && base().kind !== "game")
      throw new Error(`"${name}" opens only over the game.`);
    return mode;
  }

  function change(next: OpenMode[], result?: unknown): void {
    const closed = modes().filter((mode) => !next.includes(mode));
    setModes(next);
    for (const mode of closed) mode.settle?.(result);
  }

  return {
    modes,
    base,
    top: () => modes().at(-1)!,
    check,
    push(name, props) {
      const mode = check(name);
      const open = modes().findIndex((other) => other.name === name);
      if (open > 0) change(modes().slice(0, open));
      return new Promise((settle) =>
        change([...modes(), { ...mode, props, settle }]),
      );
    },
    pop(result) {
      const covered = modes().length > 1;
      if (covered) change(modes().slice(0, -1), result);
      return covered;
    },
    replace: (name) =>
      change([base().name === name ? base() : find(name, true)]),
  };
}
