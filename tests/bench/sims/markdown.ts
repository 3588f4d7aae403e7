/** Paragraphs. A `false` stands for one that this game does not have. */
export type Text = string | false | readonly Text[];

export function print(text: Text): string {
  if (typeof text === "string") return text;
  return text ? text.map(print).filter(Boolean).join("\n\n") : "";
}

export const run = (...commands: (string | false)[]): string =>
  commands
    .filter(Boolean)
    .map((command) => `\`${command}\``)
    .join(" ");

export const all = (...conditions: (string | false)[]): string =>
  conditions.filter(Boolean).join(" and ");

export const call = (target: string): string =>
  `${run("call")} [Go](${target})`;

export const option = (label: string, ...body: Text[]): string =>
  `- ${print([label, body]).replaceAll("\n\n", "\n\n  ")}`;

export const when = (
  condition: string,
  then: Text,
  otherwise: Text = false,
): Text => [
  run(`if ${condition}`),
  then,
  otherwise && [run("else"), otherwise],
  run("end"),
];
