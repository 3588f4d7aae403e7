// `call screen` and `show screen`. Each screen becomes a section with one choice, in a scene that they all share.
import { Sections, type Section } from "../../story/names.ts";
import { urlOf } from "../../story/page.ts";
import { tolerating } from "../../story/report.ts";
import { evaluate } from "../python/expressions.ts";
import { equal } from "../python/operators.ts";
import type { Scope } from "../python/scope.ts";
import {
  ANY,
  constant,
  matcher,
  OBJECT,
  refuse,
  textOf,
  valueOf,
} from "../python/terms.ts";
import { parsePython } from "../read/python.ts";
import type { Statement } from "../read/lexer.ts";
import { isAction, leaves } from "../screens/actions.ts";
import { readScreen, type Screen } from "../screens/buttons.ts";
import { guessButtons, guessResults } from "../screens/guess.ts";
import { textIn, textsOf, variableOf, type Widget } from "../screens/widget.ts";
import type { Script } from "./script.ts";
import { writeScreen } from "./screen-choice.ts";

export const SCREENS_FILE = "imported/screens.md";
const USE =
  /^(?:call|show) screen +([\p{L}\p{N}_]+) *(\(.*?\)(?= *$| *(?:with|nopredict|onlayer|zorder|as)\b))?/su;
const COMPUTED =
  /^(call|show) screen +expression\b *(.+?)(?: +pass *(\(.*\)))?(?: +(?:with|nopredict|onlayer|zorder|as)\b[^"']*)?$/s;
/** Tells the caller of a screen that can both return and leave which was chosen. */
export const LEFT_FOR = "screen_left_for";
const WAITS =
  /^(pause *(\d{3,}\S*)?$|while True|\$ *(\w+ *= *)?(renpy\.pause\( *(\d{3,}[^,)]*,? *)?(hard *= *True *)?\)|ui\.interact))/;
/** The player is asked nothing, and the story goes straight on. */
const isPassing = ({ code }: Statement): boolean =>
  /^(\$|(show|hide|scene|with|play|stop|queue|window)\b)/.test(code) &&
  !WAITS.test(code);

export interface Written extends Section {
  /** It is called. The lines in `exits` are then for the caller to play. */
  returns: boolean;
  exits: string[];
}

export const isOption = ({ actions, kind }: Widget): boolean =>
  actions.length > 0 && kind !== "timer";

/** Enter in a field ends a called screen too. */
export const endsScreen = ({ actions, kind }: Widget): boolean =>
  kind === "input" || actions.some(leaves);

/** A minigame leaves by its own Python, or gives a result that the story then asks about. */
function guessWaysOut(
  from: Script,
  screen: Screen,
  statement: Statement,
  next: Statement[],
): void {
  const name = USE.exec(statement.code)![1]!;
  const declared = from.game.outline.screens.get(name)!.statement;
  const scope = from.scope(statement);
  const setting = { scope, test: constant(true), isLaidOut: true };
  const buttons = [
    ...guessButtons(declared, setting).buttons,
    ...guessResults(statement, next, setting),
  ];
  screen.widgets.push(...buttons);
  if (buttons[0]) screen.gap ??= "it is left by the game's own Python";
}

const asksOnly = ({ widgets, gap }: Screen): boolean =>
  !gap &&
  widgets.filter(({ kind }) => kind === "input").length === 1 &&
  widgets.every(({ actions }) => !actions[0]);

/** A screen that is only a field is a question. Its answer goes straight to the variable that takes it next. */
function ask(
  from: Script,
  { widgets }: Screen,
  statement: Statement,
  [next]: Statement[],
): void {
  const taker = /^\$ *(\w+) *= *_return$/.exec(next?.code ?? "")?.[1];
  const field = widgets.find(({ kind }) => kind === "input")!;
  const name = variableOf(field) ?? taker ?? "_return";
  if (name === taker) from.converted = next;
  const prompt = JSON.stringify(textsOf(widgets).join(" "));
  from.convertCode(`$ ${name} = renpy.input(${prompt})`, statement);
}

export class Screens {
  private script: Script;
  private sections = new Sections();
  private written = new Map<string, Written>();

  constructor(script: Script) {
    this.script = script;
  }

  /** A shown screen's buttons are offered once, with those of the screens shown beside it. Its timer belongs to the menu that follows. */
  convert(from: Script, statement: Statement, next: Statement[]): void {
    if (COMPUTED.test(statement.code))
      return this.convertEach(from, statement, next);
    const [, name = "", list] = USE.exec(statement.code) ?? [];
    const scope = from.scope(statement);
    const beside = from.shown.splice(0);
    const read = (assumed?: Scope["assumed"]): Screen => {
      const own = readScreen(name, list, { ...scope, assumed });
      const all = [own, ...beside];
      return {
        ...own,
        widgets: [...beside, own].flatMap(({ widgets }) => widgets),
        isModal: all.some(({ isModal }) => isModal),
        gap: all.find(({ gap }) => gap)?.gap,
      };
    };
    const screen = read();
    const { code, texts = [] } = (screen.gap && screen.dependsOn) || {};
    const all = [...texts].filter((text) => text && text !== OBJECT);
    const cases = all
      .map((text) => ({ text, screen: read({ code: code!, text }) }))
      .filter((it) => !it.screen.gap);
    const offer = (it: Screen, title = name): void =>
      this.offer(from, it, title, statement, next);
    if (!cases[0]) return offer(screen);

    const line = (text: string): void =>
      from.page.add("other", `\`${text}\``, statement);
    const ways = cases.map(({ text, screen }, at) => () => {
      line(`${at > 0 ? "else " : ""}if ${code} == ${constant(text).code}`);
      offer(screen, `${name} ${text}`);
    });
    from.branch([
      ...ways,
      () => cases.length < all.length && (line("else"), offer(screen)),
    ]);
    line("end");
  }

  /** A name that is worked out: a condition for each screen that it can spell. */
  private convertEach(
    from: Script,
    statement: Statement,
    next: Statement[],
  ): void {
    const [, verb, source, list = ""] = COMPUTED.exec(statement.code)!;
    const name = valueOf(evaluate(parsePython(source!), from.scope(statement)));
    const shapes = [...(name.texts ?? [])].filter((it) =>
      it.replaceAll(ANY, ""),
    );
    const screens = [...from.game.outline.screens.keys()].filter(
      matcher(shapes),
    );
    if (!screens[0]) refuse("a name that could be any screen's");
    if (name.texts!.has(ANY))
      from.mark(statement, "A screen whose name may be any other");
    const use = (screen: string, following: Statement[]): void =>
      this.convert(
        from,
        { ...statement, code: `${verb} screen ${screen}${list}` },
        following,
      );
    if (name.known !== undefined) return use(screens[0], next);

    const line = (text: string): void =>
      from.page.add("other", `\`${text}\``, statement);
    const beside = from.shown;
    const ways = screens.map((screen, at) => () => {
      line(`${at > 0 ? "else " : ""}if ${equal(name, constant(screen)).code}`);
      from.shown = [...beside];
      // Under a condition, it cannot wait to be offered with the next screen.
      use(
        screen,
        next.filter(({ code }) => !USE.test(code)),
      );
    });
    from.showWindow(statement);
    from.branch([...ways, () => {}]);
    line("end");
  }

  private offer(
    from: Script,
    screen: Screen,
    name: string,
    statement: Statement,
    next: Statement[],
  ): void {
    const isCalled = statement.code.startsWith("call");
    if (isCalled && !screen.widgets.some(endsScreen))
      guessWaysOut(from, screen, statement, next);
    if (isCalled && asksOnly(screen)) return ask(from, screen, statement, next);
    const active = screen.widgets.filter(({ actions }) => actions[0]);
    const stop = next.findIndex((it) => !isPassing(it));
    const ahead = stop < 0 ? next : next.slice(0, stop + 1);
    const waits =
      isCalled || screen.isModal || ahead.some(({ code }) => WAITS.test(code));
    const isFollowed = !isCalled && ahead.some(({ code }) => USE.test(code));
    // Where the story does not wait, `Return` only goes on to the next line, as a click does.
    const idle = waits || isFollowed ? /^MainMenu$/ : /^(MainMenu|Return)$/;
    const steering = active.filter(({ actions }) =>
      actions.some((it) => !isAction(it, idle)),
    );
    const steers = steering.some(({ actions }) =>
      actions.some((it) => leaves(it) && !isAction(it, idle)),
    );
    if (!isCalled && !steers)
      return from.leave(
        statement,
        "A screen that only shows things",
        screen.gap !== undefined || steering.length > 0,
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
    if (isFollowed) return void from.shown.push(screen);

    if (!waits)
      from.mark(
        statement,
        "A screen that stays up while the story goes on is offered only here",
      );
    const { title, slug, returns, exits } = this.sectionFor(
      `${name}${USE.exec(statement.code)?.[2] ?? ""}`,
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
      from.convertCode(`if ${LEFT_FOR} == ${at + 1}:\n ${code}`, statement),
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
      it.statement.line,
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
      screen.widgets.some(({ kind }) => kind === "input") ||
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
