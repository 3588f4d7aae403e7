// Each screen becomes a section with one choice, in a scene that they all share.
import { Sections, type Section } from "../../story/names.ts";
import { urlOf } from "../../story/page.ts";
import { tolerating } from "../../story/report.ts";
import { keyOf } from "../game/shown-screens.ts";
import { refuse } from "../python/terms.ts";
import type { Statement } from "../read/lexer.ts";
import { isAction, leaves, shownBy } from "../screens/actions.ts";
import { readScreen, type Screen } from "../screens/buttons.ts";
import { isOption, textIn } from "../screens/widget.ts";
import { writeScreen } from "./screen-choice.ts";
import type { Script } from "./script.ts";

export const SCREENS_FILE = "imported/screens.md";
/** Tells the caller of a screen that can both return and leave which was chosen. */
export const LEFT_FOR = "screen_left_for";

export interface Written extends Section {
  /** It is called. The lines in `exits` are then for the caller to play. */
  returns: boolean;
  exits: string[];
}

const MOST_SHOWN = 60;
const DEEPEST = 6;

/** A screen, and those that its buttons show, by key. */
export function familyOf(screen: Screen): Map<string, Screen> {
  const family = new Map([[screen.key, screen]]);
  for (const { widgets } of family.values())
    for (const { actions, scope } of widgets)
      for (const use of actions.flatMap((it) => shownBy(it, scope) ?? [])) {
        if (family.has(keyOf(use)) || family.size > MOST_SHOWN) continue;
        const inner = tolerating(() =>
          readScreen(use.name, use.list, { ...scope, depth: 0 }),
        );
        if (inner?.widgets.some(isOption)) family.set(inner.key, inner);
      }
  return family;
}

export class ScreenSections {
  private script: Script;
  private sections = new Sections();
  private written = new Map<string, Written>();
  private depth = 0;

  constructor(script: Script) {
    this.script = script;
  }

  /** Leads from a scene to the screen's choice. With `mayGoOn`, the player need not press any button. */
  offer(
    from: Script,
    screen: Screen,
    statement: Statement,
    mayGoOn = false,
  ): void {
    const { title, slug, returns, exits } = this.sectionFor(
      screen,
      mayGoOn,
      statement,
    );
    for (const [name, start] of screen.variables)
      from.convertCode(`$ ${name} = ${start}`, statement);
    from.showWindow(statement);
    from.leadTo(`screen ${slug}`);
    from.page.add(
      "other",
      `${returns ? "`call` " : ""}[${title}](${urlOf(from.scene, SCREENS_FILE, slug)})`,
      statement,
    );
    from.known.forget();
    if (!returns) return void (from.hasLeft = true);
    exits.forEach((code, at) =>
      from.convertCode(`if ${LEFT_FOR} == ${at + 1}:\n ${code}`, statement),
    );
  }

  private sectionFor(
    screen: Screen,
    mayGoOn: boolean,
    statement: Statement,
  ): Written {
    const content = screen.widgets.map((it) => [
      it.test.code,
      textIn(it, it.given),
      it.statement.line,
    ]);
    const id = JSON.stringify([screen.key, screen.name, mayGoOn, content]);
    if (this.written.has(id)) return this.written.get(id)!;
    if (this.depth > DEEPEST)
      refuse("screens that show each other without end");
    // A screen that this one shows is written into the same call.
    const family = familyOf(screen);
    const all = [...family.values()].flatMap(({ widgets }) =>
      widgets.flatMap(({ actions }) => actions),
    );
    const goesOn = mayGoOn || !all.some(leaves);
    const returns =
      goesOn ||
      screen.widgets.some(({ kind }) => kind === "input") ||
      all.some((it) => isAction(it, /^(Return|Call)$/));
    const places = new Map(
      [...family].map(([key, { name }]) => [key, this.sections.add(name)]),
    );
    const written: Written = {
      ...places.get(screen.key)!,
      returns,
      exits: [],
    };
    this.written.set(id, written);
    this.apart(() => {
      for (const [key, inner] of family)
        writeScreen(this.script, inner, places.get(key)!, {
          written,
          places,
          sections: this.sections,
          statement,
          mayGoOn: inner === screen && goesOn,
          back: inner === screen ? undefined : written,
        });
    });
    return written;
  }

  /** A button's Python may show another screen, whose section must not open in the middle of the button's. */
  private apart(write: () => void): void {
    const { script } = this;
    const { node, hasLeft } = script;
    try {
      if (this.depth++ === 0) write();
      else script.page.addInFront(write);
    } finally {
      this.depth--;
      Object.assign(script, { node, hasLeft });
    }
  }
}
