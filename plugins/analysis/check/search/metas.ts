import {
  keepsLatest,
  mergeValue,
} from "../../../../src/saves/storage/merge-value.ts";
import type { Value } from "../../../../src/story/values.ts";
import { canonical, type Register } from "../model/registers.ts";
import { write } from "../model/vector.ts";
import { valueOf, type PlayState, type Values } from "./play-state.ts";

const MAX_STORES = 256;

/** The values of `meta` that playthroughs have been seen to leave behind, for later ones to begin with. */
export class Metas {
  /** The first is a new player's. */
  readonly stores: Values[] = [[]];
  /** That of a player who has done everything seen so far. */
  veteran: Values = [];
  /** False once `stores` may lack one that these playthroughs can leave. */
  complete: boolean;
  private readonly registers: readonly Register[];
  private readonly keys = new Set<string>();
  private lastMeta: Values | undefined;
  private lastValues: unknown[] = [];

  constructor(registers: readonly Register[]) {
    this.registers = registers;
    this.keys.add(this.keyOf([]));
    // Which of several such values are left depends on the order of the writes, and that is not followed.
    const overwritten = registers.filter(({ variable }) =>
      keepsLatest(variable),
    );
    this.complete = overwritten.length < 2;
  }

  /** Hears a state at which the player sees something, and so may stop. */
  observe({ meta, values }: PlayState): void {
    const { registers, lastValues } = this;
    const same = (register: Register, index: number): boolean =>
      valueOf(values, register) === lastValues[index];
    if (meta === this.lastMeta && registers.every(same)) return;
    this.lastMeta = meta;
    this.lastValues = registers.map((register) => valueOf(values, register));

    const left = this.merge(meta, values);
    const veteran = this.merge(this.veteran, left);
    if (this.keyOf(veteran) !== this.keyOf(this.veteran))
      this.veteran = veteran;
    if (this.keys.has(this.keyOf(left))) return;
    // Saves let a player take both branches of one playthrough, so any two stores can meet.
    const earlier = this.stores.slice(1);
    if (!this.add(left)) return;
    for (const store of earlier) {
      this.add(this.merge(store, left));
      this.add(this.merge(left, store));
    }
  }

  private add(store: Values): boolean {
    const key = this.keyOf(store);
    if (this.keys.has(key)) return true;
    if (this.stores.length === MAX_STORES) return (this.complete = false);
    this.keys.add(key);
    this.stores.push(store);
    return true;
  }

  private merge(stored: Values, written: Values): Values {
    let merged: Values = [];
    for (const register of this.registers) {
      const { id, variable } = register;
      const value = mergeValue(
        variable,
        valueOf(stored, register),
        valueOf(written, register),
      ) as Value;
      if (value !== variable.default) merged = write(merged, id, value);
    }
    return merged;
  }

  private keyOf(store: Values): string {
    return JSON.stringify(
      this.registers.map((register) =>
        canonical(register, valueOf(store, register)),
      ),
    );
  }
}
