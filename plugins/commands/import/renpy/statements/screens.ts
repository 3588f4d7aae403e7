// `call screen` and `show screen`. Each screen becomes a section with one choice, in a scene that they all share.
import { Sections, type Section } from "../../story/names.ts";
import { urlOf } from "../../story/page.ts";
import { tolerating } from "../../story/report.ts";
import { textOf } from "../python/terms.ts";
import type { Statement } from "../read/lexer.ts";
import { isAction, leaves } from "../screens/actions.ts";
import { readScreen, type Screen } from "../screens/buttons.ts";
import { textIn, type Widget } from "../screens/widget.ts";
import type { Script } from "./script.ts";
import { writeScreen } from "./screen-choice.ts";

export const SCREENS_FILE = "imported/screens.md";
const USE = /^(?:call|show) screen +([\p{L}\p{N}_]+) *(\(.*\))?/su;
/** Tells the caller of a screen that can both return and leave which was chosen. */
export const LEFT_FOR = "screen_left_for";
const WAITS =
  /^(pause *$|while True|\$ *(renpy\.pause\( *(hard *= *True *)?\)|ui\.interact))/;

export interface Written extends Section {
  /** It is called. The lines in `exits` are then for the caller to play. */
  returns: boolean;
  exits: string[];
}

export const isOption = ({ actions, kind }: Widget): boolean =>
  actions.length > 0 && kind !== "timer";

export class Screens {
  private script: Script;
  private sections = new Sections();
  private written = new Map<string, Written>();

  constructor(script: Script) {
    this.script = script;
  }

  /** A shown screen's buttons are offered once, where it is shown. Its timer belongs to the menu that follows. */
  convert(from: Script, statement: Statement, next: Statement[]): void {
    const [, name = "", list] = USE.exec(statement.code) ?? [];
    const screen = readScreen(name, list, from.scope(statement));
    const isCalled = statement.code.startsWith("call");
    const active = screen.widgets.filter(({ actions }) => actions[0]);
    const steers = active.some(({ actions }) =>
      actions.some((it) => leaves(it) && !isAction(it, /^MainMenu$/)),
    );
    if (!isCalled && !steers)
      return from.leave(
        statement,
        "A screen that only shows things",
        screen.gap !== undefined || active.length > 0,
      );
    const timer = active.find(
      (it) => it.kind === "timer" && it.actions.some(leaves),
    );
    if (
      !isCalled &&
      timer &&
      !active.some(isOption) &&
      next.some(({ code }) => /^menu\b/.test(code))
    )
      return void (from.timer = timer);

    const waits =
      isCalled ||
      screen.isModal ||
      next.slice(0, 2).some(({ code }) => WAITS.test(code));
    if (!waits)
      from.mark(
        statement,
        "A screen that stays up while the story goes on is offered only here",
      );
    const { title, slug, returns, exits } = this.sectionFor(
      `${name}${list ?? ""}`,
      name,
      screen,
      !waits,
      statement,
    );
    from.showWindow(statement);
    from.game.flow.link(from.node, `screen ${slug}`);
    from.page.add(
      "other",
      `${returns ? "`call` " : ""}[${title}](${urlOf(from.scene, SCREENS_FILE, slug)})`,
      statement,
    );
    from.known.forget();
    if (!returns) return void (from.hasLeft = true);
    exits.forEach((code, at) =>
      from.convertBlock([
        {
          ...statement,
          code: `if ${LEFT_FOR} == ${at + 1}`,
          opensBlock: true,
          comments: [],
          block: [
            { ...statement, code, comments: [], block: [], opensBlock: false },
          ],
        },
      ]),
    );
  }

  private sectionFor(
    key: string,
    name: string,
    screen: Screen,
    mayGoOn: boolean,
    statement: Statement,
  ): Written {
    const content = screen.widgets.map((it) => [
      it.test.code,
      textIn(it, it.given),
    ]);
    const id = JSON.stringify([key.replace(/\(\)$/, ""), mayGoOn, content]);
    if (this.written.has(id)) return this.written.get(id)!;
    // A screen that this one shows is written into the same call.
    const family = new Map([[name, screen]]);
    for (const { widgets } of family.values())
      for (const { actions, scope } of widgets)
        for (const action of actions.filter((it) =>
          isAction(it, /^(Show|ToggleScreen)$/),
        )) {
          const shown = textOf(action.args?.[0]) ?? "";
          const inner =
            !family.has(shown) &&
            tolerating(() =>
              readScreen(shown, undefined, { ...scope, depth: 0 }),
            );
          if (inner && inner.widgets.some(isOption)) family.set(shown, inner);
        }
    const all = [...family.values()].flatMap(({ widgets }) =>
      widgets.flatMap(({ actions }) => actions),
    );
    const returns =
      mayGoOn ||
      !all.some(leaves) ||
      all.some((it) => isAction(it, /^(Return|Call)$/));
    const places = new Map(
      [...family.keys()].map((it) => [it, this.sections.add(it)]),
    );
    const written: Written = { ...places.get(name)!, returns, exits: [] };
    this.written.set(id, written);
    for (const [each, inner] of family)
      writeScreen(this.script, inner, places.get(each)!, {
        written,
        places,
        sections: this.sections,
        statement,
        mayGoOn: each === name && (mayGoOn || !all.some(leaves)),
        back: each === name ? undefined : written,
      });
    return written;
  }
}
