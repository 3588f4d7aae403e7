// `call screen` and `show screen`. Each screen becomes a section with one choice, in a scene that they all share.
import { Sections, type Section } from "../../story/names.ts";
import { urlOf } from "../../story/page.ts";
import { placeOf, tolerating } from "../../story/report.ts";
import { sourceOf } from "../python/engine.ts";
import { equal, not } from "../python/operators.ts";
import { attribute } from "../python/reading.ts";
import { constant, knownOf, NONE, numberOf, textOf, valueOf, type Outside, type Term } from "../python/terms.ts";
import { write } from "../python/writing.ts";
import type { Statement } from "../read/lexer.ts";
import { isAction, leaves, perform } from "../screens/actions.ts";
import { readScreen, textIn, valueIn, type Screen, type Widget } from "../screens/buttons.ts";
import { isChosen, labelOf, nameOf } from "../screens/labels.ts";
import { placeWidget } from "../screens/spots.ts";
import { duration } from "../pictures/stage.ts";
import { convertPython } from "./python.ts";
import type { Script } from "./script.ts";

export const SCREENS_FILE = "imported/screens.md";
const USE = /^(?:call|show) screen +([\p{L}\p{N}_]+) *(\(.*\))?/su;
/** Tells the caller of a screen that can both return and leave which was chosen. */
const LEFT_FOR = "screen_left_for";
const WAITS = /^(pause *$|while True|\$ *(renpy\.pause\( *(hard *= *True *)?\)|ui\.interact))/;

interface Written extends Section {
  /** It is called. The lines in `exits` are then for the caller to play. */
  returns: boolean;
  exits: string[];
}

const isOption = ({ actions, kind }: Widget): boolean => actions.length > 0 && kind !== "timer";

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
    const steers = active.some(({ actions }) => actions.some((it) => leaves(it) && !isAction(it, /^MainMenu$/)));
    if (!isCalled && !steers) return from.leave(statement, "A screen that only shows things", screen.gap !== undefined || active.length > 0);
    const timer = active.find((it) => it.kind === "timer" && it.actions.some(leaves));
    if (!isCalled && timer && !active.some(isOption) && next.some(({ code }) => /^menu\b/.test(code))) return void (from.timer = timer);

    const waits = isCalled || screen.isModal || next.slice(0, 2).some(({ code }) => WAITS.test(code));
    if (!waits) from.mark(statement, "A screen that stays up while the story goes on is offered only here");
    const { title, slug, returns, exits } = this.sectionFor(`${name}${list ?? ""}`, name, screen, !waits, statement);
    from.showWindow(statement);
    from.game.flow.link(from.node, `screen ${slug}`);
    from.page.add("other", `${returns ? "`call` " : ""}[${title}](${urlOf(from.scene, SCREENS_FILE, slug)})`, statement);
    from.known.forget();
    if (!returns) return void (from.hasLeft = true);
    exits.forEach((code, at) =>
      from.convertBlock([{ ...statement, code: `if ${LEFT_FOR} == ${at + 1}`, opensBlock: true, comments: [], block: [{ ...statement, code, comments: [], block: [], opensBlock: false }] }]),
    );
  }

  private sectionFor(key: string, name: string, screen: Screen, mayGoOn: boolean, statement: Statement): Written {
    const content = screen.widgets.map((it) => [it.test.code, textIn(it, it.given)]);
    const id = JSON.stringify([key.replace(/\(\)$/, ""), mayGoOn, content]);
    if (this.written.has(id)) return this.written.get(id)!;
    // A screen that this one shows is written into the same call.
    const family = new Map([[name, screen]]);
    for (const { widgets } of family.values())
      for (const { actions, scope } of widgets)
        for (const action of actions.filter((it) => isAction(it, /^(Show|ToggleScreen)$/))) {
          const shown = textOf(action.args?.[0]) ?? "";
          const inner = !family.has(shown) && tolerating(() => readScreen(shown, undefined, { ...scope, depth: 0 }));
          if (inner && inner.widgets.some(isOption)) family.set(shown, inner);
        }
    const all = [...family.values()].flatMap(({ widgets }) => widgets.flatMap(({ actions }) => actions));
    const returns = mayGoOn || !all.some(leaves) || all.some((it) => isAction(it, /^(Return|Call)$/));
    const places = new Map([...family.keys()].map((it) => [it, this.sections.add(it)]));
    const written: Written = { ...places.get(name)!, returns, exits: [] };
    this.written.set(id, written);
    for (const [each, inner] of family)
      this.writeScreen(inner, places.get(each)!, { written, places, statement, mayGoOn: each === name && (mayGoOn || !all.some(leaves)), back: each === name ? undefined : written });
    return written;
  }

  private writeScreen(screen: Screen, { title, slug }: Section, manner: Manner): void {
    const { script } = this;
    const { page, dialogue, game } = script;
    const { statement, written, mayGoOn, back } = manner;
    script.node = `screen ${slug}`;
    script.known.forget();
    page.add("other", `# ${title}`, statement);
    if (screen.gap) script.mark(statement, `A screen, guessed at as a choice of where it can lead: ${screen.gap}`);
    else if (mayGoOn && !screen.widgets.some(({ actions }) => actions.some(leaves)))
      script.mark(statement, "A screen with no way out that the import can see");

    const stage = script.stage(statement);
    const placed = new Map(screen.widgets.map((it) => [it, placeWidget(stage, it)]));
    const figures = [...placed.values()].flatMap(({ figure }) => figure ?? []);
    for (const [{ test }, it] of placed) {
      // One figure cannot stand in two places.
      if (figures.indexOf(it.figure!) !== figures.lastIndexOf(it.figure!)) it.spot = undefined;
      if (it.show && test.known) page.addCommands("stage", [it.show], statement);
      else if (it.show && test.known === undefined) page.add("other", `\`if ${test.code}\` \`${it.show}\``, statement);
    }
    const clear = (): void => page.addCommands("stage", [...new Set(figures)].map((it) => `hide ${it}`), statement);
    const texts = screen.widgets.flatMap((it) => (/^(text|label)$/.test(it.kind) && it.test.known && textIn(it, it.given)?.trim()) || []);
    if (texts[0]) dialogue.say({ attributes: [], texts: [texts.join("\n")], rest: "" }, statement);
    for (const widget of screen.widgets.filter(({ kind }) => kind === "input")) this.writeInput(widget, statement);

    const buttons = screen.widgets.filter(isOption);
    const seen = new Set<string>();
    const options = buttons.filter((it) => {
      const does = it.actions.map((action) => (action.kind === "outside" ? [action.name, action.args?.map(knownOf)] : it.statement.line));
      const key = JSON.stringify([it.test.code, placed.get(it)!.spot, labelOf(it), does]);
      const isRepeat = seen.has(key);
      seen.add(key);
      return !isRepeat && (it.kind !== "key" || buttons.every(({ kind }) => kind === "key"));
    });
    const timer = screen.widgets.find((it) => it.kind === "timer" && it.actions.some(leaves));
    // After a button that stays on the screen, its pictures and words need not come again.
    const isSteady = [...placed].every(([{ test }, { show }]) => !show || test.known);
    const repeats = isSteady && options.some(({ actions }) => !actions.some(leaves));
    const again = repeats && (texts[0] ?? figures[0]) ? this.sections.add(`${title} choice`) : { title, slug };
    if (again.slug !== slug) page.add("other", `## ${again.title}`, statement);
    const act = (widget: Widget): void => {
      if (widget.actions.some(leaves) || !isSteady) clear();
      this.writeActions(script, widget, statement, { ...manner, again: `[${again.title}](#${again.slug})` });
    };
    if (timer && !options[0]) {
      page.addCommands("stage", [`pause${this.timeOf(timer)}`], statement);
      return act(timer);
    }
    if (timer) page.add("other", `\`timeout${this.timeOf(timer)}\``, statement);
    const under = (work: () => void): void => {
      page.depth++;
      work();
      page.depth--;
    };
    for (const widget of options) {
      const { spot } = placed.get(widget)!;
      const chosen = tolerating(() => isChosen(widget));
      const marks = [!widget.test.known && `if ${widget.test.code}`, chosen && `needs ${not(chosen).code} "Chosen"`, spot && `spot ${spot}`];
      dialogue.option(labelOf(widget), marks.map((it) => (it ? `\`${it}\` ` : "")).join(""), undefined, statement);
      under(() => act(widget));
    }
    if (timer) {
      page.add("option", "- `else`", statement);
      under(() => act(timer));
    }
    if (options[0] && (mayGoOn || back)) dialogue.option(back ? "Back" : "Go on", "", undefined, statement);
    else if (options.some(({ test }) => test.known)) return;
    else if (!options[0] && !texts[0]) page.addCommands("stage", ["pause"], statement);
    clear();
    game.flow.link(script.node, `screen ${written.slug}`);
    if (back) return page.add("other", `[${back.title}](#${back.slug})`, statement);
    if (written.returns) this.setExit(0, statement);
    page.add("other", written.returns ? "`return`" : "`ending end`", statement);
  }

  private writeInput(widget: Widget, statement: Statement): void {
    const value = valueIn(widget, widget.settings.get("value"));
    const name = value && isAction(value, /^VariableInputValue$/) ? textOf(value.args?.[0]) : "_return";
    this.script.convertCode(`$ ${name} = renpy.input("")`, statement);
  }

  /** A timer that repeats counts a variable down, from a value that only the story knows. */
  timeOf(timer: Widget): string {
    const seconds = numberOf(valueIn(timer, timer.given)) ?? 0;
    if (seconds >= 0.5 || !timer.settings.has("repeat")) return duration(seconds) || " 1s";
    timer.scope.note("A countdown is taken to last 5 s");
    return " 5s";
  }

  private setExit(number: number, statement: Statement): void {
    convertPython(this.script, statement, "An action", (scope) => write(scope, [constant(LEFT_FOR)], constant(number)));
  }

  /** Without `manner`, they are played where the screen was shown. */
  writeActions(script: Script, widget: Widget, statement: Statement, manner?: Manner & { again: string }): void {
    const { page, game } = script;
    const [exit, ...others] = widget.actions.filter((it): it is Outside => leaves(it)).sort((a, b) => Number(/Show|Toggle/.test(a.name)) - Number(/Show|Toggle/.test(b.name)));
    const source = { ...statement, head: widget.statement.head, source: () => widget.statement.source() };
    for (const action of widget.actions.filter((it) => !leaves(it)))
      convertPython(script, source, "An action", (scope) => perform(action, scope));
    if (others.some(({ name }) => !/Show|Toggle/.test(name))) widget.scope.note("Of two actions that leave a screen, the first is taken");
    const [first = NONE, ...rest] = exit?.args ?? [];
    const shown = exit && /Show|Toggle/.test(exit.name) && manner?.places.get(textOf(first) ?? "");
    if (shown) game.flow.link(script.node, `screen ${shown.slug}`);
    if (!exit || /Show|Toggle/.test(exit.name)) return void (manner && page.add("other", shown ? `[${shown.title}](#${shown.slug})` : manner.again, statement));
    if (exit.name === "MainMenu") return page.add("other", "`ending end`", statement);
    if (exit.name === "Return") {
      if (!manner) return;
      convertPython(script, source, "An action", (scope) => write(scope, [constant("_return")], exit.args?.[0] ?? constant(true)));
      this.setExit(0, statement);
      return page.add("other", "`return`", statement);
    }
    let code = "";
    convertPython(script, source, "An action", (scope) => {
      const target = first.kind === "none" ? '"start"' : sourceOf(first, scope);
      code = exit.name === "Call" ? `call expression ${target} pass (${rest.map((it) => sourceOf(it, scope)).join(", ")})` : `jump expression ${target}`;
      return code;
    });
    if (!manner?.written.returns || !code) return script.convertCode(code || "return", statement);
    const { exits } = manner.written;
    if (!exits.includes(code)) exits.push(code);
    this.setExit(exits.indexOf(code) + 1, statement);
    page.add("other", "`return`", statement);
  }
}

interface Manner {
  written: Written;
  places: Map<string, Section>;
  statement: Statement;
  mayGoOn: boolean;
  back?: Section;
}

