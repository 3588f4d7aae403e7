// A compiled manifest: plain JSON, at which the table compiler and the rules meet.
import type { Expression } from "../story/expression.ts";

/** A key of `TableData.texts`. Nothing else holds words, so a translation changes only that record. */
export type TextKey = string;
export type TableText = string | (string | { value: Expression })[];
/** A key of `TableData.scripts`. It holds a hash of the script, so a saved position never points into a changed one. */
export type ScriptKey = string;
/** `deck`; or, where each player has one, `hand` (mine), `their.hand` or `mio.hand`. */
export type PathName = string;
/** What is taken from which variable. */
export type Cost = { name: string; amount: Expression; label?: TextKey }[];

export const TRIGGERS = [
  "played",
  "revealed",
  "left",
  "changed-position",
  "turn-start",
  "turn-end",
  "phase-start",
  "contest-won",
  "activated",
  "constant",
] as const;
export type Trigger = (typeof TRIGGERS)[number];

/** The names of a table's own variables start with this, so that they cannot meet the story's. */
export const OWN = "@";

export interface TableData {
  name: string;
  title: TextKey;
  prompt?: TextKey;
  /** Asset keys. */
  background?: string;
  back?: string;
  layout: { wide: Layout; tall: Layout };
  /** In seating order. */
  players: Record<string, Player>;
  outcomes: Record<string, { text?: TextKey }>;
  counters: Record<string, Counter>;
  stats: Record<string, { label?: TextKey }>;
  facings: Record<string, { label?: TextKey; hidden?: boolean; turn?: number }>;
  /** By id: `deck`, or `mio.hand`. */
  paths: Record<string, Path>;
  kinds: Record<string, Kind>;
  /** By id (`moon`, `moon#2`, `mio.moon`), in the order in which they are laid out. */
  parts: Record<string, { kind: string; owner?: string; path: string }>;
  setup?: ScriptKey;
  phases: Phase[];
  /** Absent in a sandbox. */
  rules?: Rule[];
  /** By `name` for the table's own, and `kind.name` for a part's. */
  abilities: Record<string, Ability>;
  dialogs: Record<string, Dialog>;
  scripts: Record<ScriptKey, Effect[]>;
  texts: Record<TextKey, TableText>;
  /** The story variables that it uses. */
  reads: string[];
}

/** Where each path is drawn, in percent of the table. */
export type Layout = Record<
  string,
  [x: number, y: number, width: number, height: number]
>;

export interface Player {
  name?: TextKey;
  computer?: boolean;
  prefers?: Expression;
}

export interface Counter {
  label?: TextKey;
  each?: boolean;
  default: number;
  min?: number;
  max?: number;
  /** Worked out when read, and never stored. */
  value?: Expression;
}

export interface Path {
  /** Without its owner. */
  name: string;
  owner?: string;
  label: TextKey;
  shape: "row" | "stack";
  /** What a part is turned to as it arrives. */
  facing?: string;
  /** The owner sees the faces here. */
  peek?: boolean;
  /** Not drawn, and out of reach for all but scripts. */
  away?: boolean;
  limit?: number;
  dialog?: string;
}

export interface Look {
  text?: TextKey;
  picture?: string;
}

export interface Kind extends Look {
  name: TextKey;
  facings: string[];
  looks: Record<string, Look>;
  stats: Record<string, number>;
  tags: string[];
}

export interface Phase {
  name: string;
  label?: TextKey;
  prompt?: TextKey;
  if?: Expression;
  do?: ScriptKey;
  /** `each`, `alternate`, `first` or a player. Absent where the phase runs by itself. */
  who?: string;
  moves?: number;
  until?: Expression;
  /** The words of the button that ends a go, or false where a player may not pass. */
  pass?: TextKey | false;
}

export interface Requirement {
  that: Expression;
  reason: TextKey;
}

export interface Rule {
  type: "move" | "face";
  from: PathName[];
  /** Paths for a move, and facings for a turn. */
  to: string[];
  phases?: string[];
  /** Lets a part be taken from inside a stack, and be put at any index. */
  anywhere?: boolean;
  needs: Requirement[];
  cost: Cost;
  do?: ScriptKey;
}

export interface Ability {
  on: Trigger;
  /** Absent for the table's own. */
  kind?: string;
  text?: TextKey;
  of: "self" | "mine" | "theirs" | "any";
  /** Names of paths, whoever owns them. Absent for everywhere. */
  in?: string[];
  hidden?: boolean;
  phases?: string[];
  if?: Expression;
  needs: Requirement[];
  cost: Cost;
  limit?: number;
  do?: ScriptKey;
  boost?: Record<string, Expression>;
}

export interface Dialog {
  title: TextKey;
  body: TextKey[];
  /** The label of a button that opens it at any time. */
  opener?: TextKey;
  stack?: PathName;
  buttons: DialogButton[];
}

export interface DialogButton {
  text: TextKey;
  draw?: PathName;
  deal?: PathName[];
  look?: number;
  activate?: string;
}

export type Effect =
  | { op: "set"; name: string; value: Expression }
  | { op: "call"; name: string; args: Expression[] }
  | { op: "move"; part: Expression; to: PathName; at?: Expression }
  | { op: "face"; part: Expression; to: string }
  | {
      op: "deal";
      count: Expression;
      from: PathName;
      to: PathName;
      at?: Expression;
    }
  | { op: "shuffle"; path: PathName }
  | { op: "if"; test: Expression; then?: ScriptKey; else?: ScriptKey }
  | { op: "each"; from: PathName[]; where?: Expression; do: ScriptKey }
  | { op: "for"; name: string; items: Expression; do: ScriptKey }
  | { op: "while"; test: Expression; do: ScriptKey }
  /** With no player, each in turn. */
  | { op: "as"; player?: Expression; do: ScriptKey }
  | { op: "say"; text: TextKey }
  | { op: "open"; dialog: string }
  | { op: "win" | "first" | "finish"; value: Expression }
  | Asking;

/** An effect that waits for an answer. */
export type Asking = { prompt: TextKey } & (
  | {
      op: "choose";
      modes: Record<string, { text: TextKey; if?: Expression; do?: ScriptKey }>;
    }
  | { op: "target"; from: PathName[]; where?: Expression; do: ScriptKey }
  | {
      op: "look";
      count: number;
      keep: number;
      from: PathName;
      to: PathName;
      rest?: PathName;
    }
  | { op: "may"; cost: Cost; do: ScriptKey; else?: ScriptKey }
);
