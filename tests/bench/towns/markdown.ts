import { run } from "../sims/markdown.ts";

export { all, option, print, run, when, type Text } from "../sims/markdown.ts";

export const RETURN = run("return");

/** What stands before an option or a link that has a condition, if there is one. */
export const gate = (condition: string | false): string =>
  condition ? `${run(`if ${condition}`)} ` : "";

/** A link that comes back. `parameters` is what follows the word `call`. */
export function call(label: string, target: string, parameters = ""): string {
  const command = parameters ? `call ${parameters}` : "call";
  return `${run(command)} [${label}](${target})`;
}

export const frontMatter = (variables: string): string =>
  `---\nvars: { ${variables} }\n---`;

export const capitalize = (word: string): string =>
  word.charAt(0).toUpperCase() + word.slice(1);
