// The table as one player sees it. Everything that the view draws or reads out comes through here, so a hidden face cannot reach the page.
import type { Board } from "../board.ts";
import type { TextKey } from "../data.ts";
import { fillText, stat } from "../reading.ts";
import type { Context, TableEvent, Triggered } from "../state.ts";
import { words } from "./words.ts";

export interface Face {
  hidden: boolean;
  name: string;
  /** How it lies, where the facing has a label. */
  lie?: string;
  text?: string;
  picture?: string;
  turn: number;
  stats: { label: string; value: number; printed: number; slot: number }[];
}

export class Perspective {
  readonly board: Board;
  /** Nobody, while the device is passed from one player to the next. */
  readonly viewer: string | undefined;

  constructor(board: Board, viewer: string | undefined) {
    this.board = board;
    this.viewer = viewer;
  }

  get me(): string {
    return this.viewer ?? this.board.actor;
  }

  text<Key extends TextKey | undefined>(
    key: Key,
    context: Context = { me: this.me },
  ): string | (Key & undefined) {
    return key === undefined ? key : fillText(this.board, context, key);
  }

  player(me: string): string {
    const { name } = this.board.data.players[me]!;
    return this.text(name, { me }) ?? words("table.you");
  }

  /** With its owner's name, unless that is plain: it is the viewer's, or belongs to the player being spoken of. */
  path(id: string, subject = this.me): string {
    const { label, owner } = this.board.data.paths[id]!;
    const name = this.text(label, { me: owner ?? this.me });
    return owner === undefined || owner === subject
      ? name
      : words("table.owned", { player: this.player(owner), name });
  }

  face(part: string): Face {
    const { data, state } = this.board;
    const facing = state.facings[part]!;
    const { label, turn = 0 } = data.facings[facing]!;
    const lying = { turn, lie: this.text(label) };
    if (!this.board.sees(this.viewer, part)) {
      const name = words("table.hidden");
      return { hidden: true, name, picture: data.back, stats: [], ...lying };
    }
    const kind = this.board.kindOf(part);
    const context = { me: this.board.controller(part), self: part };
    const stats = Object.entries(data.stats)
      .filter(([, { label }]) => label !== undefined)
      .map(([name, { label }], slot) => ({
        label: this.text(label!),
        value: stat(this.board, part, name),
        printed: kind.stats[name]!,
        slot,
      }));
    return {
      hidden: false,
      name: this.text(kind.name),
      text: this.text(kind.looks[facing]?.text ?? kind.text, context),
      picture: kind.looks[facing]?.picture ?? kind.picture,
      stats: stats.filter(({ printed }) => printed !== undefined),
      ...lying,
    };
  }

  /** A line for an ability that is waiting or has run. Undefined for one of the table's own that has no words. */
  ability({ ability, me, self }: Triggered): string | undefined {
    const face = self === undefined ? undefined : this.face(self);
    if (face?.hidden) return undefined;
    const { text } = this.board.data.abilities[ability]!;
    const said = this.text(text, { me, self });
    if (!face) return said;
    return this.by(
      me,
      [face.name, said ?? face.text].filter(Boolean).join(" – "),
    );
  }

  /** What is waiting to resolve, next first. That a hidden part has something to do is hidden too. */
  waiting(): string[] {
    return this.board.state.queue.flatMap((next) => this.ability(next) ?? []);
  }

  narrate(event: TableEvent): string | undefined {
    const { board } = this;
    switch (event.type) {
      case "move": {
        const { part, from, path, facings, by } = event;
        const seen =
          board.shows(this.viewer, from, facings[0]) ||
          board.shows(this.viewer, path, facings[1]);
        if (!seen && !by) return undefined;
        const name = this.nameIf(seen, part);
        const to = this.path(path, by);
        return this.by(by, words("table.moved", { part: name, path: to }));
      }
      case "face": {
        const { part, path, facing, by } = event;
        const name = this.nameIf(board.shows(this.viewer, path, facing), part);
        const lie = this.text(board.data.facings[facing]!.label);
        const line = lie
          ? words("table.turned", { part: name, facing: lie })
          : words("table.revealed", { part: name });
        return this.by(by, line);
      }
      case "shuffle":
        return words("table.shuffled", { path: this.path(event.path) });
      case "ability": {
        const { ability, by: me, part: self } = event;
        return this.ability({ ability, me, self });
      }
      case "mode":
        return event.part && !board.sees(this.viewer, event.part)
          ? undefined
          : this.by(event.by, event.text);
      case "pass":
        return this.by(event.by, words("table.passed"));
      case "say":
        return event.text;
      case "restart":
        return words("table.restarted");
      default:
        return undefined;
    }
  }

  private nameIf(seen: boolean, part: string): string {
    return seen
      ? this.text(this.board.kindOf(part).name)
      : words("table.hidden");
  }

  private by(player: string | undefined, name: string): string {
    return player === undefined || player === this.me
      ? name
      : words("table.owned", { player: this.player(player), name });
  }
}

export function describeFace({ name, lie, stats }: Face): string {
  const numbers = stats.map(({ label, value }) => `${label} ${value}`);
  return [name, ...(lie ? [lie] : []), ...numbers].join(", ");
}
