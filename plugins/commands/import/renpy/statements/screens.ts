// `call screen` and `show screen`, and the pauses at which a screen that is up can be used.
import { tolerating } from "../../story/report.ts";
import type { ScreenUse } from "../game/shown-screens.ts";
import { evaluate } from "../python/expressions.ts";
import { anyOf, equal } from "../python/operators.ts";
import {
  ANY,
  constant,
  matcher,
  refuse,
  textOf,
  valueOf,
  type Term,
} from "../python/terms.ts";
import type { Statement } from "../read/lexer.ts";
import { parsePython } from "../read/python.ts";
import { isAction, leaves, leavesByPython } from "../screens/actions.ts";
import { readScreen, type Screen } from "../screens/buttons.ts";
import { guessWaysOut, takerOf } from "../screens/guess.ts";
import {
  isOption,
  textsOf,
  variableOf,
  type Widget,
} from "../screens/widget.ts";
import { guessTransfers } from "./guesses.ts";
import { offerTogether } from "./screens-together.ts";
import type { Script } from "./script.ts";

const USE =
  /^(?:call|show|hide) screen +([\p{L}\p{N}_]+) *(\(.*?\)(?= *$| *(?:with|nopredict|onlayer|zorder|as)\b))?/su;
const COMPUTED =
  /^(call|show|hide) screen +expression\b *(.+?)(?: +pass *(\(.*\)))?(?: +(?:with|nopredict|onlayer|zorder|as)\b[^"']*)?$/s;
const WAITS =
  /^(pause *(\d{3,}\S*)?$|\$ *(\w+ *= *)?(renpy\.pause\( *(\d{3,}[^,)]*,? *)?(hard *= *True *)?\)|ui\.interact))/;
/** The player is asked nothing, and the story goes straight on. */
const PASSES = /^(\$|(show|hide|scene|with|play|stop|queue|window)\b)/;

export function convertScreen(
  script: Script,
  statement: Statement,
  next: Statement[],
): void {
  if (COMPUTED.test(statement.code))
    return convertEach(script, statement, next);
  const [, name = "", list] = USE.exec(statement.code) ?? [];
  if (statement.code.startsWith("hide")) script.screensUp.hide(name, statement);
  else if (statement.code.startsWith("call"))
    call(script, { name, list }, statement, next);
  else show(script, { name, list }, statement, next);
}

/** A name that is worked out: a condition for each screen that it can spell. */
function convertEach(
  script: Script,
  statement: Statement,
  next: Statement[],
): void {
  const [, verb, source, list = ""] = COMPUTED.exec(statement.code)!;
  const name = valueOf(evaluate(parsePython(source!), script.scope(statement)));
  const shapes = [...(name.texts ?? [])].filter((it) => it.replaceAll(ANY, ""));
  const screens = [...script.game.outline.screens.keys()].filter(
    matcher(shapes),
  );
  if (!screens[0] && verb === "hide") return;
  if (!screens[0]) refuse("a name that could be any screen's");
  if (name.texts!.has(ANY))
    script.mark(statement, "A screen whose name may be any other");
  const use = (screen: string): void =>
    convertScreen(
      script,
      { ...statement, code: `${verb} screen ${screen}${list}` },
      next,
    );
  if (name.known !== undefined) return use(screens[0]);
  script.convertCases(
    screens.map((screen) => [
      equal(name, constant(screen)).code,
      () => use(screen),
    ]),
    statement,
  );
}

function call(
  script: Script,
  use: ScreenUse,
  statement: Statement,
  next: Statement[],
): void {
  const scope = script.scope(statement);
  const own = readScreen(use.name, use.list, scope);
  script.screensUp.hide(use.name, statement);
  const beside = own.isModal
    ? script.screensUp.takeNew(statement)
    : script.screensUp.takeNear(statement);
  const guessed = (screen: Screen): Screen =>
    guessWaysOut(screen, statement, next, scope);
  const whole = guessed(own);
  if (asksOnly(whole)) return ask(script, own, statement, next);
  const givesResult = whole.widgets.some(({ actions }) =>
    actions.some((it) => isAction(it, /^Return$/) && it.args?.[0]),
  );
  if (whole.gap && !givesResult)
    script.game.doubts.lose(`${takerOf(statement, next)} = _return`);
  offerTogether(script, [...beside, use], statement, false, guessed);
}

/** Its buttons are offered at the pause or screen that follows, or else here. Its timer belongs to the menu that follows. */
function show(
  script: Script,
  use: ScreenUse,
  statement: Statement,
  next: Statement[],
): void {
  const { screensUp } = script;
  const { widgets, variables, isModal, gap } = readScreen(
    use.name,
    use.list,
    script.scope(statement),
  );
  const stop = next.findIndex(
    ({ code }) => WAITS.test(code) || !PASSES.test(code),
  );
  const ahead = (stop < 0 ? next : next.slice(0, stop + 1)).map(
    ({ code }) => code,
  );
  const isFollowed = ahead.some(
    (code) => WAITS.test(code) || /^(call|show) screen/.test(code),
  );
  const waits = isModal || ahead.includes("while True");
  // Where the story does not wait, `Return` only goes on to the next line, as a click does.
  const idle = waits || isFollowed ? /^MainMenu$/ : /^(MainMenu|Return)$/;
  const isOwn = (action: Term): boolean =>
    isAction(action, /Variable$/) &&
    variables.some(([name]) => name === textOf(action.args?.[0]));
  const steering = widgets.filter(({ actions }) =>
    actions.some((it) => !isOwn(it) && !isAction(it, idle)),
  );
  const exits = steering.filter(({ actions }) =>
    actions.some(
      (it) => (leaves(it) && !isAction(it, idle)) || leavesByPython(it),
    ),
  );
  const isUsed =
    exits[0] || (steering.some(isOption) && WAITS.test(ahead.at(-1) ?? ""));

  screensUp.show(use, statement);
  if (!isUsed) {
    script.leave(
      statement,
      "A screen that only shows things",
      gap !== undefined || steering.length > 0,
    );
    // It may be given its actions as arguments.
    guessTransfers(script, statement, "A screen", [statement.code]);
  } else if (
    !steering.some(isOption) &&
    next.some(({ code }) => /^menu\b/.test(code))
  )
    script.timer = exits[0];
  else screensUp.offerLater(use);
  if (exits.some(isOption))
    screensUp.keep(
      use,
      exits.some((it) => leavesUp(it, use)),
    );

  const uses = isFollowed ? [] : screensUp.takeNew(statement);
  if (!uses[0]) return;
  if (!waits)
    script.mark(
      statement,
      "A screen that stays up while the story goes on is offered only here and at pauses",
    );
  offerTogether(script, uses, statement, !waits);
}

/** Whether the screen is still there after this button has led elsewhere. */
const leavesUp = ({ actions }: Widget, { name }: ScreenUse): boolean =>
  !actions.some(
    (it) =>
      isAction(it, /^(Return|Hide)$/) &&
      (it.name === "Return" || textOf(it.args?.[0]) === name),
  );

/** A pause with no end is a choice among the buttons of the screens that are up. False if none can be. */
export function convertWait(script: Script, statement: Statement): boolean {
  const uses = script.screensUp
    .takeAll(statement)
    .filter(({ name, list }) =>
      tolerating(() => readScreen(name, list, script.scope(statement))),
    );
  if (!uses[0]) return false;
  const isHard = /\bhard *= *True|\bui\.interact/.test(statement.head);
  const offer = (): void => offerTogether(script, uses, statement, !isHard);
  const anyUp = anyOf(uses.map(({ test }) => test ?? constant(true)));
  if (anyUp.known) offer();
  else
    script.convertCases([[anyUp.code, offer]], statement, () =>
      script.page.addCommands("stage", ["pause"], statement),
    );
  return true;
}

const asksOnly = ({ widgets, gap }: Screen): boolean =>
  !gap &&
  widgets.filter(({ kind }) => kind === "input").length === 1 &&
  widgets.every(({ actions }) => !actions[0]);

/** A screen that is only a field is a question. Its answer goes straight to the variable that takes it next. */
function ask(
  script: Script,
  { widgets }: Screen,
  statement: Statement,
  [next]: Statement[],
): void {
  const taker = /^\$ *(\w+) *= *_return$/.exec(next?.code ?? "")?.[1];
  const field = widgets.find(({ kind }) => kind === "input")!;
  const name = variableOf(field) ?? taker ?? "_return";
  if (name === taker) script.converted = next;
  const prompt = JSON.stringify(textsOf(widgets).join(" "));
  script.convertCode(`$ ${name} = renpy.input(${prompt})`, statement);
}
