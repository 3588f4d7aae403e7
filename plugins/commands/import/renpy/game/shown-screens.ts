// The screens with buttons that `show screen` leaves up, and the labels at which each may still be.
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

/** What a stretch of the story does to the screens that were up before it. */
export interface ScreenChanges {
  /** The tags that it takes down, whichever way it goes. */
  hidden: ReadonlySet<string>;
  /** Those that it may leave up. */
  shown: ScreenUse[];
}

export class ShownScreens {
  private outline: Outline;
  private met = new Set<string>();
  private links: [from: string, to: string, changes: ScreenChanges][] = [];
  private up = new Map<string, Map<string, ScreenUse>>();

  /** Those that some statement hides. */
  readonly hidden: Set<string | undefined>;

  constructor(outline: Outline) {
    this.outline = outline;
    this.hidden = new Set(
      outline.story.map(
        ([{ code }]) => /^hide screen +([\p{L}\p{N}_]+)/u.exec(code)?.[1],
      ),
    );
  }

  /** True the first time that it is asked of a screen. */
  isNew(use: ScreenUse): boolean {
    return this.met.size < this.met.add(keyOf(use)).size;
  }

  link(from: string, to: string, changes: ScreenChanges): void {
    this.links.push([from, to, changes]);
  }

  /** Those that may be up after some changes, from the start of a label or a screen. */
  after(node: string, { hidden, shown }: ScreenChanges): ScreenUse[] {
    const before = [...(this.up.get(node)?.values() ?? [])];
    return [
      ...before.filter(
        ({ name }) => !hidden.has(screenTag(this.outline, name)),
      ),
      ...shown,
    ];
  }

  /** Follows the links of the round that is over. */
  settle(): void {
    const links = this.links.splice(0);
    this.up.clear();
    for (let grew = true; grew;) {
      grew = false;
      for (const [from, to, changes] of links)
        for (const use of this.after(from, changes)) {
          const up = this.up.get(to) ?? new Map<string, ScreenUse>();
          grew ||= !up.has(keyOf(use));
          this.up.set(to, up.set(keyOf(use), use));
        }
    }
  }
}
