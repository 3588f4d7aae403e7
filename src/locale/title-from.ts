/** What the extras call a thing that has only a name: `harbour/at-night` becomes `At night`. */
export function titleFrom(name: string): string {
  const words = name.split("/").at(-1)!.replace(/[-_]+/g, " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}
