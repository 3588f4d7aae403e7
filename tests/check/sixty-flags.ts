// A story with far too many states to try.
export const flags = Array.from({ length: 60 }, (_, index) => `f${index}`);
export const sixty = (middle: string[], endings: string[]) => ({
  "game.yaml": [
    "vars:",
    "  score: 0",
    ...flags.map((flag) => `  ${flag}: false`),
  ],
  "start.md": [
    ...middle,
    ...flags.map((flag) => `\`if ${flag}\` Yes to ${flag}.`),
    ...endings,
    "`ending plain`",
  ],
});
export const questions = flags.flatMap((flag) => [
  `About ${flag}.`,
  `- No ${flag}`,
  `- Yes ${flag}`,
  `  \`${flag} = true\` \`score += 1\``,
  "",
]);
export const everyThird = flags
  .map((flag, index) => (index % 3 ? `!${flag}` : flag))
  .join(" && ");
