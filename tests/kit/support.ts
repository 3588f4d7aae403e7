import type { Sources } from "../support/story.ts";

export { errors, lines } from "../logic/support.ts";

export const YAML = `
id: test
characters:
  mio: { name: Mio, vars: { trust: { default: 2, min: 0, max: 5 } } }
  me: "{player}"
items:
  letter: { name: A torn letter, text: Half an address. }
  key: A brass key
  coin: { name: A coin }
vars:
  player: Sam
  bag: { of: items }
  shown: { one: items }
`;

export const story = (start: string[], yaml = "", more = {}) =>
  ({ "game.yaml": YAML + yaml, "start.md": start, ...more }) satisfies Sources;
