import {
  keepsLatest,
  mergeValue,
} from "../../../../src/saves/storage/merge-value.ts";
import { types } from "../../../../src/story/values.ts";
import { canonical, type Register } from "../model/registers.ts";
import { read, write } from "../model/vector.ts";
import { valueOf, type PlayState, type Values } from "./play-state.ts";

const MAX_STORES = 256;

/** The values of `meta` that playthroughs have been seen to leave behind, for later ones to begin with. */
export class Metas {
  /** The first is a new player's. */
  readonly stores: Values[] = [[]];
  /** That of a player who has done everything seen so far. */
  veteran: Values = [];
  private isFull = false;
  private readonly registers: readonly Register[];
  private readonly keys = new Set<string>();
  private lastMeta: Values | undefined;
  private lastValues: unknown[] = [];

  constructor(registers: readonly Register[]) {
    this.registers = registers;
    this.keys.add(this.keyOf([]));
  }

  /**
   * Whether `stores` has all that these playthroughs can leave. Gains meet in one way only, and that is followed. Of a variable
   * that can lose, saves and tabs may leave any value that it has had, beside any value of the others.
   */
  get complete(): boolean {
    const losing = this.registers.filter(
      ({ variable, mayLose }) =>
        keepsLatest(variable) || (mayLose && !variable.merge),
    );
    // Such a set changes member by member, so it may come to a value that no playthrough has had.
    const mixes = ({ variable }: Register): boolean =>
      !!types[variable.type].merge && !keepsLatest(variable);
    if (this.isFull || losing.some(mixes)) return false;

    const take = (into: Values, { id }: Register, from: Values): Values =>
      write(into, id, read(from, id));
    const has = (store: Values): boolean => this.keys.has(this.keyOf(store));
    return (
      losing.length === 0 ||
      this.stores.every((a) =>
        this.stores.every((b) => {
          const met = losing.reduce(
            (all, it) => take(all, it, a),
            this.merge(a, b),
          );
          return has(met) && losing.every((it) => has(take(met, it, b)));
        }),
      )
    );
  }

  /** Hears a state at which the player sees something, and so may stop. */
  observe({ meta, values }: PlayState): void {
    const { registers, lastValues } = this;
    const same = (register: Register, index: number): boolean =>
      valueOf(values, register) === lastValues[index];
    if (meta === this.lastMeta && registers.every(same)) return;
    this.lastMeta = meta;
    this.lastValues = registers.map((register) => valueOf(values, register));

    const left = this.merge(meta, values, meta);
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
    this.isFull ||= this.stores.length === MAX_STORES;
    if (this.isFull) return false;
    this.keys.add(key);
    this.stores.push(store);
    return true;
  }

  /** By the rule of the page: what is stored after a playthrough that began with `before`. */
  private merge(stored: Values, written: Values, before: Values = []): Values {
    let merged: Values = [];
    for (const register of this.registers) {
      const { id, variable } = register;
      const value = mergeValue(
        variable,
        valueOf(stored, register),
        valueOf(written, register),
        valueOf(before, register),
      );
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
