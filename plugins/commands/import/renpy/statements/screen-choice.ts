// One screen, as a section with a choice.
import { append } from "../../../../../src/story/maps.ts";
import { Sections, type Section } from "../../story/names.ts";
import { tolerating } from "../../story/report.ts";
import { not } from "../python/operators.ts";
import { knownOf, numberOf } from "../python/terms.ts";
import type { Statement } from "../read/lexer.ts";
import { leaves } from "../screens/actions.ts";
import type { Screen } from "../screens/buttons.ts";
import {
  endsScreen,
  isOption,
  textsOf,
  valueIn,
  variableOf,
  type Widget,
} from "../screens/widget.ts";
import { isChosen, labelOf } from "../screens/labels.ts";
import { placeWidget } from "../screens/spots.ts";
import { duration } from "../pictures/stage.ts";
import { doubtVariables } from "./guesses.ts";
import { setExit, writeActions } from "./screen-actions.ts";
import type { Script } from "./script.ts";
import { type Written } from "./screen-sections.ts";

interface ScreenContext {
  sections: Sections;
  written: Written;
  places: Map<string, Section>;
  statement: Statement;
  mayGoOn: boolean;
  back?: Section;
}

export function writeScreen(
  script: Script,
  screen: Screen,
  { title, slug }: Section,
  context: ScreenContext,
): void {
  const { page, dialogue } = script;
  const { statement, written, mayGoOn, back } = context;
  script.node = `screen ${slug}`;
  script.known.forget();
  script.screensUp.start(script.node);
  page.add("other", `# ${title}`, statement);
  const isClosed =
    mayGoOn &&
    statement.code.startsWith("call") &&
    !screen.widgets.some(endsScreen);
  if (screen.gap || isClosed) doubtVariables(script, screen);
  if (screen.gap)
    script.mark(
      statement,
      `A screen, guessed at as a choice of where it can lead: ${screen.gap}`,
    );
  else if (isClosed)
    script.mark(statement, "A screen with no way out that the import can see");

  const stage = script.stage(statement);
  // One figure cannot stand in two places, so a picture that comes again gets another name.
  const uses = new Map<string, string[]>();
  const placed = new Map(
    screen.widgets.map((widget) => {
      const it = placeWidget(stage, widget);
      if (!it.figure) return [widget, it];
      if (!uses.get(it.figure)?.includes(it.show!))
        append(uses, it.figure, it.show!);
      const copy = uses.get(it.figure)!.indexOf(it.show!) + 1;
      return [
        widget,
        copy > 1 ? placeWidget(stage, widget, `${it.figure} ${copy}`) : it,
      ];
    }),
  );
  const figures = [...placed.values()].flatMap(({ figure }) => figure ?? []);
  for (const [{ test }, it] of placed) {
    if (it.show && test.known) page.addCommands("stage", [it.show], statement);
    else if (it.show && test.known === undefined)
      page.add("other", `\`if ${test.code}\` \`${it.show}\``, statement);
  }
  const clear = (): void =>
    page.addCommands(
      "stage",
      [...new Set(figures)].map((it) => `hide ${it}`),
      statement,
    );
  const texts = textsOf(screen.widgets);
  if (texts[0])
    dialogue.say(
      { attributes: [], texts: [texts.join("\n")], rest: "" },
      statement,
    );
  const buttons = screen.widgets.filter(isOption);
  const fields = screen.widgets.filter(({ kind }) => kind === "input");
  const ask = (field: Widget): void =>
    script.convertCode(
      `$ ${variableOf(field) ?? "_return"} = renpy.input("")`,
      statement,
    );
  // Beside buttons, Enter in a field with no variable is one more way out.
  const answer = buttons[0] && fields.find((it) => !it.properties.has("value"));
  fields.filter((it) => it !== answer).forEach(ask);

  const seen = new Set<string>();
  const timer = screen.widgets.find(
    (it) => it.kind === "timer" && it.actions.some(leaves),
  );
  const options = buttons.filter((it) => {
    const does = it.actions.map((action) =>
      action.kind === "outside"
        ? [action.name, action.args?.map(knownOf)]
        : it.statement.line,
    );
    const key = JSON.stringify([
      it.test.code,
      placed.get(it)!.spot,
      labelOf(it),
      does,
    ]);
    const isRepeat = seen.has(key);
    seen.add(key);
    return (
      !isRepeat &&
      (it.kind !== "key" || buttons.every(({ kind }) => kind === "key"))
    );
  });
  // After a button that stays on the screen, its pictures and words need not come again.
  const isSteady = [...placed].every(
    ([{ test }, { show }]) => !show || test.known,
  );
  const repeats =
    isSteady && options.some(({ actions }) => !actions.some(leaves));
  const again =
    repeats && (texts[0] ?? figures[0])
      ? context.sections.add(`${title} choice`)
      : { title, slug };
  if (again.slug !== slug) page.add("other", `## ${again.title}`, statement);
  const act = (widget: Widget): void => {
    if (widget.actions.some(leaves) || !isSteady) clear();
    writeActions(script, widget, statement, {
      ...context,
      again: `[${again.title}](#${again.slug})`,
    });
  };
  // A timer that runs beside the story, or beside a minigame, need not run out.
  const isRace =
    !!timer && mayGoOn && (!!screen.gap || statement.code.startsWith("show"));
  if (timer && !options[0] && !isRace) {
    page.addCommands("stage", [`pause${timeOf(timer)}`], statement);
    return act(timer);
  }
  // The time that a minigame takes says nothing of how long its outcome takes to pick.
  const isTimed = timer && options[0] && !screen.gap;
  if (isTimed) page.add("other", `\`timeout${timeOf(timer)}\``, statement);
  const under = (work: () => void): void => {
    page.depth++;
    script.branch([work, () => {}]);
    page.depth--;
  };
  if (answer) {
    dialogue.option("Type an answer", "", undefined, statement);
    under(() => {
      ask(answer);
      clear();
      setExit(script, 0, statement);
      page.add("other", "`return`", statement);
    });
  }
  for (const widget of options) {
    const { spot } = placed.get(widget)!;
    const chosen = tolerating(() => isChosen(widget));
    const marks = [
      !widget.test.known && `if ${widget.test.code}`,
      chosen && `needs ${not(chosen).code} "Chosen"`,
      spot && `spot ${spot}`,
    ];
    dialogue.option(
      labelOf(widget),
      marks.map((it) => (it ? `\`${it}\` ` : "")).join(""),
      undefined,
      statement,
    );
    under(() => act(widget));
  }
  if (timer) {
    if (isTimed) page.add("option", "- `else`", statement);
    else dialogue.option("Time runs out", "", undefined, statement);
    under(() => act(timer));
  }
  if ((options[0] || isRace) && (mayGoOn || back))
    dialogue.option(back ? "Back" : "Go on", "", undefined, statement);
  else if (options.some(({ test }) => test.known) || (timer && !isTimed))
    return;
  else if (!options[0] && !texts[0] && !screen.widgets.some(endsScreen))
    page.addCommands("stage", ["pause"], statement);
  clear();
  script.leadTo(`screen ${written.slug}`);
  if (back)
    return page.add("other", `[${back.title}](#${back.slug})`, statement);
  if (written.returns) setExit(script, 0, statement);
  page.add("other", written.returns ? "`return`" : "`ending end`", statement);
}

/** A timer that repeats counts a variable down, from a value that only the story knows. */
export function timeOf(timer: Widget): string {
  const seconds = numberOf(valueIn(timer, timer.given)) ?? 0;
  if (seconds >= 0.5 || !timer.properties.has("repeat"))
    return duration(seconds) || " 1s";
  timer.scope.note("A countdown is taken to last 5 s");
  return " 5s";
}
