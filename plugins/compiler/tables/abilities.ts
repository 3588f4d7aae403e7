import { mapValues } from "../../../src/story/values.ts";
import type { Ability, Requirement, Trigger } from "../../../src/table/data.ts";
import type { At, Compilation } from "./compilation.ts";
import type { Allowed } from "./names.ts";
import type { WrittenAbility } from "./schema.ts";
import { compileCost, compileScript, doesNothing } from "./scripts.ts";

/** The triggers for which `it` is the part concerned. */
const ABOUT_A_PART: Trigger[] = [
  "played",
  "revealed",
  "left",
  "changed-position",
  "constant",
];

export function compileAbilities(table: Compilation): Record<string, Ability> {
  const { parts, abilities } = table.manifest;
  const compiled = mapValues(abilities, (ability, name) =>
    compileAbility(table, ["abilities", name], ability),
  );
  for (const [kind, part] of Object.entries(parts))
    for (const [name, ability] of Object.entries(part.abilities)) {
      const at = ["parts", kind, "abilities", name];
      compiled[`${kind}.${name}`] = compileAbility(table, at, ability, kind);
    }
  return compiled;
}

export function compileNeeds(
  table: Compilation,
  at: At,
  needs: WrittenAbility["needs"] = [],
  allows: Allowed,
): Requirement[] {
  return needs.map(({ that, reason }, index) => ({
    that: table.expression([...at, index, "that"], "boolean", that, allows)!,
    reason: table.text([...at, index, "reason"], reason, allows),
  }));
}

function compileAbility(
  table: Compilation,
  at: At,
  written: WrittenAbility,
  kind?: string,
): Ability {
  const { on } = written;
  const self = kind ? ["self"] : [];
  const allows = { parts: ABOUT_A_PART.includes(on) ? [...self, "it"] : self };
  const of = (...keys: string[]): At => [...at, ...keys];
  const text = (): string | undefined =>
    on === "activated" && written.text === undefined
      ? table.label(of("text"), undefined, String(at.at(-1)))
      : table.text(of("text"), written.text, { parts: self });

  const ability: Ability = {
    on,
    kind,
    text: text(),
    of: written.of ?? "self",
    in: table.known(of("in"), "kind of path", written.in) ?? inPlay(table),
    hidden: written.hidden,
    phases: table.known(of("phase"), "phase", written.phase),
    if: table.expression(of("if"), "boolean", written.if, allows),
    needs: compileNeeds(table, of("needs"), written.needs, allows),
    cost: compileCost(table, of("cost"), written.cost, allows),
    limit: written.limit,
    do: compileScript(table, of("do"), written.do ?? undefined, allows),
    boost:
      written.boost &&
      mapValues(written.boost, (amount, stat) => {
        const here = of("boost", table.known(of("boost", stat), "stat", stat));
        return table.expression(here, "integer", amount, allows)!;
      }),
  };

  for (const key of unusedSettings(on, kind))
    if (written[key] !== undefined)
      table.reject(
        of(key),
        `\`${key}\` means nothing for ${kind ? "a" : "the table's"} \`${on}\` ability.`,
        "Remove it, or change the trigger.",
      );
  const lack = whatIsLacking(table, ability);
  if (lack) table.report(at, doesNothing(`The ability \`${at.at(-1)}\``, lack));
  return ability;
}

function inPlay({ manifest }: Compilation): string[] {
  const names = Object.keys(manifest.paths);
  const marked = names.filter((name) => manifest.paths[name]!.inPlay);
  return marked.length > 0
    ? marked
    : names.filter((name) => !manifest.paths[name]!.away);
}

function unusedSettings(on: Trigger, kind?: string): (keyof WrittenAbility)[] {
  const keys: (keyof WrittenAbility)[] =
    on === "constant" ? ["do", "cost", "limit"] : ["boost"];
  if (on !== "activated") keys.push("needs");
  if (!kind || !(ABOUT_A_PART.includes(on) || on === "contest-won"))
    keys.push("of");
  if (!kind) keys.push("hidden");
  return keys;
}

function whatIsLacking(
  { manifest }: Compilation,
  ability: Ability,
): string | undefined {
  if (ability.if === false) return "Its `if` never holds.";
  if (ability.in?.length === 0 || ability.phases?.length === 0)
    return "Its `in` or `phase` is an empty list.";
  if (ability.on === "constant")
    return Object.values(ability.boost ?? {}).some((amount) => amount !== 0)
      ? undefined
      : "Give it a `boost`, such as `boost: { power: 1 }`.";
  if (ability.on === "phase-start" && !ability.phases && !manifest.phases)
    return "The table has no phases. Use `turn-start`, or `setup`.";
  return ability.do ? undefined : "Give it effects under `do`.";
}
