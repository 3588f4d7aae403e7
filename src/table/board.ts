import { StoryFault } from "../story/fault.ts";
import { groupBy, append } from "../story/maps.ts";
import type { StoryAccess } from "../story/story.ts";
import type { TableFunction } from "./config.ts";
import type { Ability, Kind, PathName, Phase, TableData } from "./data.ts";
import type { TableState } from "./state.ts";

/** A step that takes this many effects, abilities and phases without waiting for a player is a runaway. */
export const MAX_WORK = 50_000;

/** A manifest, ready to be played. */
export interface Table {
  data: TableData;
  functions: Readonly<Record<string, TableFunction>>;
  players: string[];
  /** By trigger: each ability with the part that has it, or with none for the table's own. */
  listeners: Map<string, Listener[]>;
  /** The keys of the activated abilities, by kind of part; the table's own are under undefined. */
  buttons: Map<string | undefined, string[]>;
}

export interface Listener {
  key: string;
  ability: Ability;
  part?: string;
}

export function prepare(
  data: TableData,
  functions: Table["functions"] = {},
): Table {
  const copies = groupBy(Object.keys(data.parts), (id) => data.parts[id]!.kind);
  const listeners: Table["listeners"] = new Map();
  const buttons: Table["buttons"] = new Map();
  for (const [key, ability] of Object.entries(data.abilities)) {
    const { on, kind } = ability;
    if (on === "activated") append(buttons, kind, key);
    else
      for (const part of kind === undefined ? [undefined] : copies.get(kind)!)
        append(listeners, on, { key, ability, part });
  }
  const players = Object.keys(data.players);
  return { data, functions, listeners, buttons, players };
}

/** A working copy of a table's state, and the questions that every rule asks of it. Dropping it rolls back. */
export class Board {
  readonly table: Table;
  readonly data: TableData;
  readonly story: StoryAccess;
  readonly state: TableState;
  /** Set while a constant ability is worked out, so that it reads printed stats and cannot depend on itself. */
  boosting = false;
  private places = new Map<string, string>();
  private work = 0;

  /** Without `story`, it reads the story's variables as the state last saw them, and can only be looked at. */
  constructor(table: Table, state: TableState, story?: StoryAccess) {
    this.table = table;
    this.data = table.data;
    this.story = story ?? standIn(state, (low) => low);
    this.state = {
      ...state,
      paths: { ...state.paths },
      facings: { ...state.facings },
      counters: { ...state.counters },
      made: { ...state.made },
      used: { ...state.used },
      stack: state.stack.map((frame) => ({ ...frame })),
      queue: [...state.queue],
      log: [],
    };
    for (const path in state.paths)
      for (const part of state.paths[path]!) this.places.set(part, path);
  }

  get phase(): Phase {
    return this.data.phases.find(({ name }) => name === this.state.phase)!;
  }

  /** Whose go it is. In a phase that runs by itself, who went first. */
  get current(): string {
    return this.state.waiting[0] ?? this.state.first;
  }

  /** Who must decide next: the player who is being asked, or else the current one. */
  get actor(): string {
    return this.state.stack.at(-1)?.me ?? this.current;
  }

  /** All players in seating order, starting from this one. */
  seatsFrom(player: string): string[] {
    const { players } = this.table;
    const seat = players.indexOf(player);
    return [...players.slice(seat), ...players.slice(0, seat)];
  }

  next(player: string): string {
    return this.seatsFrom(player)[1] ?? player;
  }

  /** The id of a path or counter, from the name by which `me` knows it. */
  idOf(name: string, me: string, each: boolean | undefined): string {
    if (name.startsWith("their.")) return this.next(me) + name.slice(5);
    return each && !name.includes(".") ? `${me}.${name}` : name;
  }

  pathId(name: PathName, me: string): string {
    return this.idOf(name, me, !this.data.paths[name]);
  }

  partsOn(name: PathName, me: string): readonly string[] {
    return this.state.paths[this.pathId(name, me)]!;
  }

  has(part: string): boolean {
    return this.places.has(part);
  }

  pathOf(part: string): string {
    return this.places.get(part)!;
  }

  indexOf(part: string): number {
    return this.state.paths[this.pathOf(part)]!.indexOf(part);
  }

  kindOf(part: string): Kind {
    return this.data.kinds[this.data.parts[part]!.kind]!;
  }

  controller(part: string, path = this.pathOf(part)): string {
    return (
      this.data.paths[path]!.owner ??
      this.data.parts[part]!.owner ??
      this.current
    );
  }

  hides(facing: string): boolean {
    return this.data.facings[facing]?.hidden === true;
  }

  isHidden(part: string): boolean {
    return this.hides(this.state.facings[part]!);
  }

  /** Whether the player could see the face of a part that lay like this. */
  shows(player: string | undefined, path: string, facing: string): boolean {
    const { peek, owner, away } = this.data.paths[path]!;
    if (away) return false;
    return !this.hides(facing) || (peek === true && owner === player);
  }

  sees(player: string | undefined, part: string): boolean {
    const frame = this.state.stack.at(-1);
    return (
      this.shows(player, this.pathOf(part), this.state.facings[part]!) ||
      (frame?.me === player && frame?.looking?.includes(part) === true)
    );
  }

  /** The only write to `paths` besides a shuffle, so that no part is ever made or lost. */
  place(part: string, path: string, index?: number): void {
    const { paths } = this.state;
    const from = this.pathOf(part);
    paths[from] = paths[from]!.filter((other) => other !== part);
    paths[path] = paths[path]!.toSpliced(index ?? Infinity, 0, part);
    this.places.set(part, path);
  }

  draw(low: number, high: number): number {
    return this.story.draw(low, high, `table:${this.data.name}`);
  }

  spend(): void {
    if (++this.work <= MAX_WORK) return;
    const recent = this.state.log
      .flatMap((event) => (event.type === "ability" ? [event.ability] : []))
      .slice(-20);
    throw this.fault(
      recent.length > 0
        ? `these abilities keep setting each other off: ${[...new Set(recent)].sort().join(", ")}`
        : "it runs on and on without waiting for a player",
    );
  }

  fault(cause: string): StoryFault {
    return new StoryFault(
      "table-failed",
      `The table ${this.data.name} was stopped: ${cause}.`,
    );
  }
}

/** The story as a state remembers it. What is written to it goes nowhere else. */
export function standIn(
  state: Pick<TableState, "vars">,
  draw: StoryAccess["draw"],
): StoryAccess {
  const vars = { ...state.vars };
  return {
    get: (name) => vars[name]!,
    set: (name, value) => void (vars[name] = value),
    visits: () => 0,
    draw,
  };
}

export function shuffled<T>(
  items: readonly T[],
  draw: (low: number, high: number) => number,
): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = draw(0, last);
    [result[last], result[other]] = [result[other]!, result[last]!];
  }
  return result;
}
