// Works out what `define`, `default` and `init python` leave in the globals, as far as that takes only plain logic.
import { Unconvertible, type Report } from "../../story/report.ts";
import type { Snippet } from "../read/outline.ts";
import { parsePython } from "../read/python.ts";
import { runBody } from "./blocks.ts";
import { apply } from "./calls.ts";
import { newScope, type Scope, type World } from "./scope.ts";
import { constant, isScalar, type Term } from "./terms.ts";
import { giveHome } from "./writing.ts";

/** For all of start-up together. */
const MOST_WORK = 3_000_000;
/** Start-up sets these up, and the import reads them or has no use for them. */
const UNDERSTOOD =
  /^(renpy\.(image|curry|partial|(music|sound)\.register_channel)|config\.start_callbacks\.append|im\.matrix\.|gui\.|build\.|style\.)|(^|\.)\p{Lu}[^.]*$/u;
const STOCK = /(^|\/)(gui|options|screens)\.rpy$/;
const OWN_NAMES =
  /^(config|gui|build|audio|character|style|_?preferences|renpy|store|bubble|achievement|layout|theme)$/;

/** Gives the defaults that must be worked out in play, such as a random one. */
export function startUp(world: World, report: Report): Snippet[] {
  const { outline, store } = world;
  const late: Snippet[] = [];
  let left = MOST_WORK;
  const attempt = (
    { statement }: Snippet,
    work: (scope: Scope) => void,
  ): boolean => {
    const scope = { ...newScope(world, () => {}), isStartUp: true };
    const allowed = (scope.work.left = Math.max(left / 3, 1000));
    const seen = world.calls.length;
    let cause: string | undefined;
    try {
      work(scope);
    } catch (error) {
      if (!(error instanceof Unconvertible)) throw error;
      cause = error.message;
    }
    left -= allowed - scope.work.left;
    const stranger = world.calls
      .slice(seen)
      .find(({ name }) => !UNDERSTOOD.test(name));
    if ((cause ?? stranger) && !STOCK.test(statement.file))
      report.add(
        "outside",
        statement,
        `Python at start-up: ${cause ?? `the function ${stranger!.name}`}`,
      );
    return !cause && !stranger;
  };

  store.initial.set("persistent", { kind: "fields", fields: new Map() });
  store.thaw("persistent");
  for (const snippet of outline.startUp) {
    const [, name, field] =
      /^([\p{L}\p{N}_]+)(\.\w+)? *=(?!=)/u.exec(snippet.source) ?? [];
    // `default town.day = 1` makes a store of its own.
    if (field && !OWN_NAMES.test(name!) && !store.initial.has(name!))
      store.initial.set(name!, { kind: "fields", fields: new Map() });
    const isWhole = attempt(snippet, (scope) =>
      runBody([parsePython(snippet.source)], scope),
    );
    if (!name || OWN_NAMES.test(name)) continue;
    const term = store.initial.get(name);
    const isMade =
      term?.kind === "outside" && /(^|\.)\p{Lu}[^.]*$/u.test(term.name);
    if (!isWhole && !field && !isMade) {
      store.initial.delete(name);
      if (snippet.isDefault || /\brandom\./.test(snippet.source))
        late.push(snippet);
    } else if (snippet.isDefault && term && isFlat(term)) store.thaw(name);
  }
  for (const { name, args } of [...world.calls])
    if (
      name === "config.start_callbacks.append" &&
      args![0]?.kind === "routine"
    )
      attempt(outline.startUp[0]!, (scope) =>
        apply(args![0]!, { args: [], named: new Map() }, scope),
      );

  // An object is at home under its own name, whatever else holds it.
  for (const [name, term] of store.initial)
    if (term.kind === "items" || (term.kind === "fields" && !term.className))
      term.home ??= [constant(name)];
  for (const [name, term] of store.initial) {
    if ("home" in term && term.home) giveHome(term, term.home);
    // Code that is not converted may change it too.
    if (isScalar(term) && outline.assigned.get(name)! > 1) store.thaw(name);
  }
  return late;
}

const isFlat = (term: Term): boolean =>
  isScalar(term) ||
  (term.kind === "items" && term.items.every(isScalar)) ||
  (term.kind === "fields" && [...term.fields.values()].every(isScalar));
