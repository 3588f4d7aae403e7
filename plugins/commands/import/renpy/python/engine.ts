// Ren'Py's functions that do what a statement does.
import type { Arguments } from "./calls.ts";
import { coerce, conditional } from "./operators.ts";
import { iterate, truth } from "./questions.ts";
import { locate, pathOf, read } from "./reading.ts";
import { emit, stepsOf, type Scope } from "./scope.ts";
import {
  computed,
  constant,
  describe,
  isCharacter,
  isScalar,
  knownOf,
  NONE,
  refuse,
  spelled,
  textOf,
  valueOf,
  type Outside,
  type Term,
} from "./terms.ts";
import { temporary, write } from "./writing.ts";

/** They ask for what the story's player does by itself, or has no need of. */
const NEEDLESS =
  /^(print|renpy\.(restart_interaction|checkpoint|choice_for_skipping|retain_after_load|save_persistent|log|free_memory|(start|stop)_predict(_screen)?)|achievement\.(register|sync))$/;

/** Python that gives the term, for a statement of Ren'Py's. */
export function sourceOf(term: Term, scope: Scope): string {
  if (term.kind === "none") return "None";
  if (term.kind === "items")
    return `[${term.items.map((it) => sourceOf(it, scope)).join(", ")}]`;
  if (term.kind === "outside")
    return (
      term.name +
      (term.args
        ? `(${argumentsOf({ args: term.args, named: term.named! }, scope)})`
        : "")
    );
  if (term.kind !== "value") return String(valueOf(term).known);
  if (term.known !== undefined)
    return term.type === "string" ? JSON.stringify(term.known) : spelled(term);
  const [root, key] = term.path ?? [];
  if (root && !key && !String(root.known).includes("\t"))
    return String(root.known);
  const path = temporary(scope, "value");
  write(scope, path, term);
  return String(path[0]!.known);
}

export const argumentsOf = ({ args, named }: Arguments, scope: Scope): string =>
  [
    ...args.map((it) => sourceOf(it, scope)),
    ...[...named].map(([name, it]) => `${name}=${sourceOf(it, scope)}`),
  ].join(", ");

function statementOf(
  name: string,
  { args, named }: Arguments,
  scope: Scope,
): string | undefined {
  const [first = NONE, ...others] = args;
  const source = (term: Term): string => sourceOf(term, scope);
  const word = (term: Term): string =>
    textOf(term) ?? refuse(`${name} of a name that varies`);
  const clauses = (...names: string[]): string =>
    names
      .map((it) => (named.has(it) ? ` ${it} ${source(named.get(it)!)}` : ""))
      .join("");
  const passed = (): string => argumentsOf({ args: others, named }, scope);
  const [, group, verb] =
    /^renpy\.(music|sound)\.(play|queue|stop)$/.exec(
      name === "renpy.play" ? "renpy.sound.play" : name,
    ) ?? [];
  if (verb) {
    const channel =
      textOf(named.get("channel") ?? args[verb === "stop" ? 0 : 1]) ??
      (name === "renpy.play" ? "audio" : group);
    // Those under `renpy.sound` do not loop, whatever the channel.
    const loop =
      knownOf(named.get("loop")) ??
      (group === "sound" ? false : knownOf(args[2]));
    const volume = named.get("relative_volume");
    if (verb === "stop") return `stop ${channel}${clauses("fadeout")}`;
    return `${verb} ${channel} ${source(first)}${clauses("fadein", "fadeout")}${volume ? ` volume ${source(volume)}` : ""}${loop === undefined ? "" : loop ? " loop" : " noloop"}`;
  }
  switch (name) {
    case "renpy.jump":
      return `jump expression ${source(first)}`;
    case "renpy.call":
    case "renpy.call_in_new_context":
      return `call expression ${source(first)} pass (${passed()})`;
    case "renpy.call_screen":
    case "renpy.show_screen": {
      const screen = textOf(first) ?? `expression ${source(first)} pass `;
      return `${name.slice(6, 10)} screen ${screen}(${passed()})`;
    }
    case "renpy.hide_screen":
      return `hide screen expression ${source(first)}`;
    case "renpy.scene":
      return "scene";
    case "renpy.hide":
      return `hide ${word(first)}`;
    case "renpy.show": {
      const at = named.get("at_list") ?? others[0];
      return `show expression ${source(first)}${at?.kind === "items" && at.items[0] ? ` at ${source(at).slice(1, -1)}` : ""}`;
    }
    case "renpy.with_statement":
    case "renpy.transition":
      return `with ${source(first)}`;
    case "renpy.pause":
      return `pause ${source(named.get("delay") ?? first)}`;
    case "ui.interact":
      return "pause";
    case "renpy.movie_cutscene":
      return `play movie ${source(first)}`;
    case "renpy.display_menu":
    case "menu": {
      const options = iterate(scope, first).map((it) => iterate(scope, it));
      const lines = options.map(([text = NONE, value = NONE]) =>
        value.kind === "none"
          ? sayable(text, scope)
          : `${sayable(text, scope)}:\n  $ _return = ${source(value)}`,
      );
      return ["menu:", ...lines].join("\n ");
    }
    case "voice":
      return `voice ${source(first)}`;
    case "narrator":
      return sayable(first, scope);
    case "renpy.say":
      return `${first.kind === "none" ? "" : speakerOf(first, scope)} ${sayable(others[0] ?? NONE, scope)}`.trim();
    default:
      return undefined;
  }
}

export const shown = (term: Term, scope: Scope): string =>
  textOf(term) ?? `[${sourceOf(term, scope)}]`;
const sayable = (term: Term, scope: Scope): string =>
  JSON.stringify(shown(term, scope));

function speakerOf(term: Term, scope: Scope): string {
  if (term.kind === "value") return sourceOf(term, scope);
  const found = [...scope.world.store.initial].find(([, it]) => it === term);
  if (found) return found[0];
  if (isCharacter(term) && term.args[0]) return sayable(term.args[0], scope);
  return term.kind === "outside" && !term.args
    ? term.name
    : refuse(`${describe(term)} as a speaker`);
}

function ask({ args, named }: Arguments, scope: Scope): Term {
  const { store } = scope.world;
  const path = scope.answerInto
    ? pathOf(scope, scope.answerInto)
    : temporary(scope, "answer");
  const { slot } = locate(scope, path);
  const isNumber = store.numeric.has(slot.id);
  if (named.has("allow") || named.has("exclude") || named.has("length"))
    scope.note("What is typed is not restricted");
  // An empty answer keeps the variable's value, so the default goes there first.
  const preset = args[1] ?? named.get("default") ?? NONE;
  write(
    scope,
    path,
    isNumber
      ? constant(Number(knownOf(preset)) || 0)
      : coerce(preset, "string"),
  );
  store.widen(slot, computed(isNumber ? "integer" : "string", ""));
  store.learn(slot, { isTypedIn: true });
  const prompt = args[0] ?? named.get("prompt") ?? constant("");
  const quoted = shown(prompt, scope);
  const sets = store.codeOf(slot);
  emit(scope, { command: `input ${sets}`, sets, quoted });
  return read(scope, path);
}

export function callEngine(
  callee: Outside,
  given: Arguments,
  scope: Scope,
): Term {
  const { name } = callee;
  const made: Outside = { kind: "outside", name, ...given };
  if (NEEDLESS.test(name)) return NONE;
  // It only picks one of two things, so it serves for values as well as for actions.
  const [test, yes = NONE, no = NONE] = given.args;
  if (name === "If" && yes.kind === "value" && isScalar(no))
    return conditional(truth(scope, test!), yes, no);
  if (scope.isStartUp) {
    scope.world.calls.push(made);
    if (name === "gui.init")
      ["width", "height"].forEach((side, at) =>
        scope.world.settings.set(
          `config.screen_${side}`,
          given.args[at] ?? NONE,
        ),
      );
    return made;
  }
  if (isCharacter(callee))
    return callEngine(
      { kind: "outside", name: "renpy.say" },
      { ...given, args: [callee, ...given.args] },
      scope,
    );
  const [action] = name === "renpy.run" ? given.args : [callee];
  if (
    action?.kind === "outside" &&
    action.args &&
    /^(MainMenu|Quit|Jump)$/.test(action.name)
  )
    return callEngine(
      {
        kind: "outside",
        name: action.name === "Jump" ? "renpy.jump" : "renpy.quit",
      },
      { args: action.args, named: new Map() },
      scope,
    );
  // A displayable, a transform or an action does nothing until it is used.
  if (
    /(^|\.)\p{Lu}[^.]*$|^im\.matrix\.|^renpy\.(curry|partial)$/u.test(name) ||
    scope.world.outline.transforms.has(name)
  )
    return made;
  stepsOf(scope);
  if (name === "renpy.input") return ask(given, scope);
  if (/^renpy\.(full_restart|quit)$/.test(name))
    emit(scope, { command: "ending end" });
  else if (name === "renpy.notify")
    emit(scope, {
      command: "toast",
      quoted: shown(given.args[0] ?? NONE, scope),
    });
  else if (name === "renpy.force_autosave")
    emit(scope, { command: "autosave" });
  else
    emit(scope, {
      script: statementOf(name, given, scope) ?? refuse(`the function ${name}`),
    });
  return /^(renpy\.(call_screen|display_menu)|menu|ui\.interact)$/.test(name)
    ? read(scope, [constant("_return")])
    : NONE;
}
