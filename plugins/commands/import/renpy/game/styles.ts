// Text tags for colour, size and the like become named styles in game.yaml.
type Style = [name: string, css: Record<string, string>];

/** The size of text in a new Ren'Py game, in pixels. */
const USUAL_SIZE = 33;

export function styleOf(tag: string, value = ""): Style | undefined {
  if (tag === "u") return ["underline", { "text-decoration": "underline" }];
  if (tag === "s") return ["struck", { "text-decoration": "line-through" }];
  const hex = /^#?([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i
    .exec(value)?.[1]
    ?.toLowerCase();
  if (tag === "color" && hex) return [`color-${hex}`, { color: `#${hex}` }];
  if (tag === "alpha" && Number(value) > 0 && Number(value) < 1)
    return ["faint", { opacity: "0.6" }];
  if (tag !== "size" || !/^[-+*]?[\d.]+$/.test(value)) return undefined;

  const isLarger =
    value[0] === "*"
      ? Number(value.slice(1)) > 1
      : value[0] === "+" || Number(value) > USUAL_SIZE;
  return isLarger
    ? ["large", { "font-size": "1.3em" }]
    : ["small", { "font-size": "0.8em" }];
}

export class Styles {
  readonly declared: Record<string, Style[1]> = {};

  /** The name of the style that the open tags make together; empty for none. */
  name(open: { tag: string; value?: string }[]): string {
    const styles = open
      .map(({ tag, value }) => styleOf(tag, value))
      .filter((style) => style !== undefined);
    const name = styles.map(([word]) => word).join("-");
    if (name)
      this.declared[name] = Object.assign({}, ...styles.map(([, css]) => css));
    return name;
  }
}
