// What a button of a screen does, as the body of its option.
import type { Section } from "../../story/names.ts";
import { keyOf } from "../game/shown-screens.ts";
import { sourceOf } from "../python/engine.ts";
import { constant, NONE, type Outside } from "../python/terms.ts";
import { write } from "../python/writing.ts";
import type { Statement } from "../read/lexer.ts";
import { leaves, perform, shownBy } from "../screens/actions.ts";
import type { Widget } from "../screens/widget.ts";
import { convertPython } from "./python.ts";
import { LEFT_FOR, type Written } from "./screen-sections.ts";
import type { Script } from "./script.ts";

interface ButtonContext {
  written: Written;
  /** The sections of the screens that buttons show, by key. */
  places: Map<string, Section>;
  /** The link back to the choice. */
  again: string;
}

export function setExit(
  script: Script,
  number: number,
  statement: Statement,
): void {
  convertPython(script, statement, "An action", (scope) =>
    write(scope, [constant(LEFT_FOR)], constant(number)),
  );
}

/** Without `context`, they are played where the screen was shown. */
export function writeActions(
  script: Script,
  widget: Widget,
  statement: Statement,
  context?: ButtonContext,
): void {
  const { page } = script;
  const [exit, ...others] = widget.actions
    .filter((it): it is Outside => leaves(it))
    .sort(
      (a, b) =>
        Number(/Show|Toggle/.test(a.name)) - Number(/Show|Toggle/.test(b.name)),
    );
  const source = {
    ...statement,
    head: widget.statement.head,
    source: () => widget.statement.source(),
  };
  const converted = widget.actions
    .filter((it) => !leaves(it))
    .map((action) =>
      convertPython(script, source, "An action", (scope) =>
        perform(action, scope),
      ),
    );
  if (converted[0] && !converted.includes(false))
    script.game.doubts.keep(source.source());
  if (others.some(({ name }) => !/Show|Toggle/.test(name)))
    widget.scope.note("Of two actions that leave a screen, the first is taken");
  const [first = NONE, ...rest] = exit?.args ?? [];
  const use = exit && shownBy(exit, widget.scope);
  const shown = use && context?.places.get(keyOf(use));
  if (shown) script.leadTo(`screen ${shown.slug}`);
  if (!exit || use)
    return void (
      context &&
      page.add(
        "other",
        shown ? `[${shown.title}](#${shown.slug})` : context.again,
        statement,
      )
    );
  if (exit.name === "MainMenu")
    return page.add("other", "`ending end`", statement);
  if (exit.name === "Return") {
    if (!context) return;
    convertPython(script, source, "An action", (scope) =>
      write(scope, [constant("_return")], exit.args?.[0] ?? constant(true)),
    );
    setExit(script, 0, statement);
    return page.add("other", "`return`", statement);
  }
  let code = "";
  convertPython(script, source, "An action", (scope) => {
    const target = first.kind === "none" ? '"start"' : sourceOf(first, scope);
    code =
      exit.name === "Call"
        ? `call expression ${target} pass (${rest.map((it) => sourceOf(it, scope)).join(", ")})`
        : `jump expression ${target}`;
    return code;
  });
  if (!context?.written.returns || !code)
    return script.convertCode(code || "return", statement);
  const { exits } = context.written;
  if (!exits.includes(code)) exits.push(code);
  setExit(script, exits.indexOf(code) + 1, statement);
  page.add("other", "`return`", statement);
}
