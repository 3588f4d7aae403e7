// What players may do, and when: phases, rules and dialogs.
import { mapValues } from "../../../src/story/values.ts";
import type { Dialog, Phase, Rule } from "../../../src/table/data.ts";
import { compileNeeds } from "./abilities.ts";
import type { At, Compilation } from "./compilation.ts";
import { compileCost, compileScript } from "./scripts.ts";

export function compilePhases(table: Compilation): Phase[] {
  const { phases } = table.manifest;
  if (!phases) {
    const alone = table.names.declared.player.length === 1;
    return [{ name: "play", who: "each", ...(alone && { pass: false }) }];
  }
  return phases.map((phase, index) => {
    const { name, who, moves, pass } = phase;
    const at = (key: string): At => ["phases", index, key];
    if (phases.findIndex((other) => other.name === name) < index)
      table.reject(at("name"), `Two phases are \`${name}\`.`, "Rename one.");
    if (who && !["each", "alternate", "first"].includes(who))
      table.known(at("who"), "player", who);
    for (const key of ["prompt", "moves", "until", "pass"] as const)
      if (!who && phase[key] !== undefined)
        table.reject(
          at(key),
          `Nobody acts in \`${name}\`, so \`${key}\` means nothing.`,
          "Add `who: each`.",
        );
    return {
      ...{ name, who, moves },
      label: table.text(at("label"), phase.label),
      prompt: table.text(at("prompt"), phase.prompt),
      if: table.expression(at("if"), "boolean", phase.if, {}),
      until: table.expression(at("until"), "boolean", phase.until, {}),
      do: compileScript(table, at("do"), phase.do),
      pass: pass === false ? false : table.text(at("pass"), pass),
    };
  });
}

export function compileRules(table: Compilation): Rule[] | undefined {
  const allows = { parts: ["it"] };
  return table.manifest.rules?.map((rule, index) => {
    const at = (key: string): At => ["rules", index, key];
    if (!rule.move === !rule.turn)
      table.reject(
        at("to"),
        "A rule has either `move` or `turn`.",
        "Write `move: hand` with `to: field`, or `turn: field` with `to: back`.",
      );
    const verb = rule.turn ? "turn" : "move";
    return {
      type: rule.turn ? "face" : "move",
      from: table.known(at(verb), "path", rule[verb] ?? []),
      to: table.known(at("to"), rule.turn ? "facing" : "path", rule.to),
      phases: table.known(at("phase"), "phase", rule.phase),
      anywhere: rule.anywhere,
      needs: compileNeeds(table, at("needs"), rule.needs, allows),
      cost: compileCost(table, at("cost"), rule.cost, allows),
      do: compileScript(table, at("do"), rule.do, allows),
    };
  });
}

export function compileDialogs(table: Compilation): Record<string, Dialog> {
  return mapValues(table.manifest.dialogs, (dialog, name) => {
    const at = (...keys: At): At => ["dialogs", name, ...keys];
    return {
      title: table.text(at("title"), dialog.title),
      body: dialog.body.map((text, index) =>
        table.text(at("body", index), text),
      ),
      opener: table.text(at("opener"), dialog.opener),
      stack: table.known(at("stack"), "path", dialog.stack),
      buttons: dialog.buttons.map(({ text, ...action }, index) => {
        const of = (key: string): At => at("buttons", index, key);
        const [verb, another] = Object.keys(action);
        if (another)
          table.reject(
            of(another),
            "A button does one thing.",
            "Make two buttons.",
          );
        if (verb && verb !== "activate" && !dialog.stack)
          table.reject(
            of(verb),
            `\`${verb}\` works on the dialog's stack, and it has none.`,
            "Add `stack: deck` to the dialog.",
          );
        table.known(of("draw"), "path", action.draw);
        table.known(of("deal"), "path", action.deal);
        table.known(of("activate"), "activated ability", action.activate);
        return { text: table.text(of("text"), text), ...action };
      }),
    };
  });
}
