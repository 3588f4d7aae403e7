import type { Value } from "../story/values.ts";

interface Types {
  integer: number;
  boolean: boolean;
  string: string;
  /** A part's id, or "" for none. */
  part: string;
  path: string;
  player: string;
}
export type TableType = keyof Types;

export interface TableReader {
  /** The player that the rule runs for, and the part whose ability it is. */
  readonly me: string;
  readonly self: string | undefined;
  /** Bottom first. The path is named as in the manifest: `hand`, `their.hand`. */
  parts(path: string): readonly string[];
  kind(part: string): string;
  facing(part: string): string;
  stat(part: string, stat: string): number;
  counter(name: string): number;
}

export interface TableWriter extends TableReader {
  move(part: string, path: string, index?: number): void;
  setFacing(part: string, facing: string): void;
  setCounter(name: string, value: number): void;
  /** Seeded, and recorded in saves. Both ends are included. */
  random(low: number, high: number): number;
}

/** With `returns`, it is for expressions and only reads. Without, it is an effect. */
export interface TableFunction {
  params: readonly TableType[];
  returns?: TableType;
  run(table: TableWriter, ...args: Value[]): unknown;
}

export interface TableConfig {
  /** Functions that a table's manifest may call by name. They must depend only on what they are given. */
  tableFunctions?: Record<string, TableFunction>;
}

type Values<Params extends readonly TableType[]> = {
  [Index in keyof Params]: Types[Params[Index]];
};

export function defineTableFunction<
  const Params extends readonly TableType[],
  Returns extends TableType | undefined = undefined,
>(definition: {
  params: Params;
  returns?: Returns;
  run(
    table: Returns extends TableType ? TableReader : TableWriter,
    ...args: Values<Params>
  ): Returns extends TableType ? Types[Returns] : unknown;
}): TableFunction {
  return definition as unknown as TableFunction;
}
