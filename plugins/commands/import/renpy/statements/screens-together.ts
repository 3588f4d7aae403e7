// Several screens that are up at once, as one choice.
import { tolerating } from "../../story/report.ts";
import { logical } from "../python/operators.ts";
import type { Scope } from "../python/scope.ts";
import { constant, OBJECT, refuse } from "../python/terms.ts";
import type { Statement } from "../read/lexer.ts";
import { readScreen, type Screen } from "../screens/buttons.ts";
import type { ScreenUp } from "./screens-up.ts";
import type { Script } from "./script.ts";

/** Where what they show depends on a variable such as the room, there is a choice for each of its values. */
export function offerTogether(
  script: Script,
  uses: ScreenUp[],
  statement: Statement,
  mayGoOn: boolean,
  changeLast = (screen: Screen): Screen => screen,
): void {
  const read = (assumed?: Scope["assumed"]): Screen => {
    const scope = { ...script.scope(statement), assumed };
    const all = uses.flatMap(({ name, list, test = constant(true) }, at) => {
      const screen = tolerating(() => readScreen(name, list, scope));
      if (!screen) return [];
      const { widgets, ...rest } =
        at === uses.length - 1 ? changeLast(screen) : screen;
      return {
        ...rest,
        isModal: rest.isModal && !!test.known,
        widgets: widgets.map((it) => ({
          ...it,
          test: logical("and", test, it.test),
        })),
      };
    });
    const { gap, dependsOn } = all.find((it) => it.gap) ?? {};
    return {
      ...(all.at(-1) ?? refuse("a screen that cannot be read")),

      widgets: all.flatMap(({ widgets }) => widgets),
      variables: all.flatMap(({ variables }) => variables),
      isModal: all.some(({ isModal }) => isModal),
      gap,
      dependsOn,
    };
  };
  const offer = (screen: Screen): void =>
    script.screenSections.offer(
      script,
      screen,
      statement,
      mayGoOn && !screen.isModal,
    );

  const whole = read();
  const { code = "", texts = [] } = whole.dependsOn ?? {};
  const values = [...texts].filter((text) => text && text !== OBJECT);
  const cases = values.flatMap((text): [string, () => void][] => {
    const screen = read({ code, text });
    const named = { ...screen, name: `${screen.name} ${text}` };
    return screen.gap
      ? []
      : [[`${code} == ${constant(text).code}`, () => offer(named)]];
  });
  if (!cases[0]) return offer(whole);
  script.convertCases(
    cases,
    statement,
    cases.length < values.length ? () => offer(whole) : undefined,
  );
}
