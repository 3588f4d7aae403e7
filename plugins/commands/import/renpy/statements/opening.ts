// What Ren'Py does before `label start`.
import { tolerating } from "../../story/report.ts";
import { anyOf } from "../python/operators.ts";
import { constant, textOf } from "../python/terms.ts";
import type { Statement } from "../read/lexer.ts";
import type { Label } from "../read/outline.ts";
import { parseSay } from "../read/say.ts";
import {
  isAction,
  sourceOfScreen,
  startsElsewhere,
} from "../screens/actions.ts";
import { readScreen, type Screen } from "../screens/buttons.ts";
import type { Widget } from "../screens/widget.ts";
import { convertLine } from "./python.ts";
import { familyOf } from "./screen-sections.ts";
import type { Script } from "./script.ts";

/** Writes the top of start.md. It leaves the page empty where the story just starts. */
export function convertOpening(script: Script, start: Label): void {
  const { lateDefaults, outline, report } = script.game;
  for (const it of lateDefaults) convertLine(script, it.statement, it.source);
  const splash = outline.labels.get("splashscreen")?.statement;
  if (splash && tellsOrAsks(splash))
    script.convertCode("call splashscreen", splash);
  const offered = offerOtherStarts(script, start.statement).flatMap(
    ({ widgets }) => widgets.map(({ scope }) => scope.owner),
  );
  for (const [name, { statement }] of outline.screens)
    if (startsElsewhere(statement.source()) && !offered.includes(name))
      report.add(
        "outside",
        statement,
        "A menu that starts the game at another label, so link to that label from the story",
      );
}

/** More than a logo, and sure to go on to the title. */
function tellsOrAsks(splash: Statement): boolean {
  const says = ({ code, block }: Statement): boolean =>
    !!parseSay(code) || code.includes("renpy.input") || block.some(says);
  return (
    says(splash) &&
    splash.block.at(-1)?.code === "return" &&
    !/\b(jump|quit|Quit|main_menu)\b/.test(splash.source())
  );
}

function leadsElsewhere({ actions, scope }: Widget): boolean {
  return actions.some((it) => {
    if (!isAction(it, /^(Start|Show)$/) || !it.args?.[0]) return false;
    const [target] = it.args;
    return it.name === "Show"
      ? startsElsewhere(sourceOfScreen(target, scope))
      : textOf(target) !== "start";
  });
}

/** The main menu's buttons that begin at a chapter or an extra become the story's first choice. Gives the screens that are offered. */
function offerOtherStarts(script: Script, start: Statement): Screen[] {
  const scope = { ...script.scope(start), note: () => {} };
  const menu = tolerating(() =>
    readScreen("main_menu", "(main_menu=True)", scope),
  );
  const others = menu?.widgets.filter(leadsElsewhere) ?? [];
  if (!menu || !others[0]) return [];
  const usual: Widget = {
    ...others[0],
    kind: "textbutton",
    given: '"Start"',
    properties: new Map(),
    test: constant(true),
    actions: [{ kind: "outside", name: "Start", args: [] }],
  };
  const widgets = [usual, ...others].map((it) => ({ ...it, isLaidOut: true }));
  const screen = { ...menu, widgets, gap: undefined };
  const offer = (): void => script.screenSections.offer(script, screen, start);
  const test = anyOf(others.map((it) => it.test));
  if (test.known) offer();
  else script.convertCases([[test.code, offer]], start);
  return [...familyOf(screen).values()];
}

/** Ren'Py starts in the dark, where the stage would keep the title's picture. */
export function startInTheDark(script: Script, start: Statement): void {
  const { outline } = script.game;
  const codes = outline.story.map(([{ code }]) => code);
  const first = codes
    .slice(outline.order.get(start))
    .find(
      (code) =>
        /^(scene|show|menu|call|jump)\b|renpy\.input/.test(code) ||
        parseSay(code),
    );
  if (!first?.startsWith("scene") && !codes.includes("jump start"))
    script.convertCode("scene", start);
}
