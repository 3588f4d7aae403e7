// A step that writes one variable of thousands must not copy the others. So the states of such a game share
// a record of variables and keep what has been written over it, and join the two when `vars` is first read.
import type { State } from "./state.ts";
import { entryIn, withEntry, type Tally } from "./tally.ts";
import { own, type Value } from "./values.ts";

/** Copying this many is quicker than keeping them apart. */
const FEW = 32;

export interface Variables {
  readonly base: State["vars"];
  readonly written?: Tally<Value>;
  joined?: State["vars"];
}

/** Its variables are no property, so a copy made by spreading is a plain state, whose own `vars` count. */
class Layered {
  #variables: Variables;

  static #vars: PropertyDescriptor = {
    enumerable: true,
    get(this: Layered) {
      const { base, written } = this.#variables;
      return (this.#variables.joined ??= Object.freeze(
        Object.assign({}, base, ...Object.values(written!)),
      ));
    },
  };

  constructor({ vars, ...parts }: State, variables: Variables) {
    this.#variables = variables;
    Object.defineProperty(Object.assign(this, parts), "vars", Layered.#vars);
  }

  static variablesOf(state: State): Variables {
    return state instanceof Layered ? state.#variables : { base: state.vars };
  }
}

export const { variablesOf } = Layered;

/** `state.vars` is the base of `variables`. */
export function snapshot(state: State, variables: Variables): State {
  return variables.written ? (new Layered(state, variables) as never) : state;
}

/** Undefined for a file's variable that has not been written. */
export function valueIn(
  { base, written }: Variables,
  name: string,
): Value | undefined {
  return (written && entryIn(written, name)) ?? own(base, name);
}

/** Parts that are not shared with `original` are changed in place. */
export function withValue(
  { base, written }: Variables,
  name: string,
  value: Value,
  original: Variables,
): Variables {
  if (!written && Object.keys(base).length <= FEW) {
    const copy = { ...base };
    copy[name] = value;
    return { base: Object.freeze(copy) };
  }
  return {
    base,
    written: withEntry(written ?? {}, name, value, original.written),
  };
}

/** `state.vars[name]`, for code that runs at every step. */
export function variableIn(state: State, name: string): Value | undefined {
  return valueIn(variablesOf(state), name);
}
