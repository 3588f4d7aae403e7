// The screens with buttons that `show screen` leaves up, and the labels at which each may still be.
import type { Flow } from "../../story/flow.ts";
import type { Outline } from "../read/outline.ts";

/** A screen, with the arguments that it is shown or called with. */
export interface ScreenUse {
  name: string;
  list?: string;
}

export const keyOf = ({ name, list = "" }: ScreenUse): string =>
  name + list.replace(/^\( *\)$/, "");

/** A screen replaces any other with its tag. */
export function screenTag({ screens }: Outline, name: string): string {
  const { block = [] } = screens.get(name)?.statement ?? {};
  const tag = block.find(({ code }) => /^tag\b/.test(code));
  return tag?.code.slice("tag".length).trim() ?? name;
}

export class ShownScreens {
  private outline: Outline;
  private all = new Map<
    string,
    { use: ScreenUse; shownAt: Set<string>; upAt: Set<string> }
  >();

  constructor(outline: Outline) {
    this.outline = outline;
  }

  /** Gives whether this is news. */
  add(use: ScreenUse, node: string): boolean {
    const key = keyOf(use);
    if (!this.all.has(key))
      this.all.set(key, { use, shownAt: new Set(), upAt: new Set() });
    const { shownAt } = this.all.get(key)!;
    return shownAt.size < shownAt.add(node).size;
  }

  follow(flow: Flow): void {
    for (const screen of this.all.values()) {
      const { use, shownAt } = screen;
      screen.upAt = flow.after(
        shownAt,
        (node) => !this.opensByHiding(node, use),
      );
    }
  }

  upAt(label: string): ScreenUse[] {
    return [...this.all.values()].flatMap(({ use, upAt }) =>
      upAt.has(label) ? use : [],
    );
  }

  /** Whether the label takes the screen down before it can wait or lead anywhere. */
  private opensByHiding(label: string, { name }: ScreenUse): boolean {
    const { outline } = this;
    for (const statement of outline.labels.get(label)?.statement.block ?? []) {
      const [, other] =
        /^(?:hide|show|call) screen +([\p{L}\p{N}_]+)/u.exec(statement.code) ??
        [];
      if (other && screenTag(outline, other) === screenTag(outline, name))
        return true;
      if (/\b(jump|call|pause|interact)\b/.test(statement.source()))
        return false;
    }
    return false;
  }
}
