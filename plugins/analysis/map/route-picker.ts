// A row of endings above the map. Choosing one lights its route, by CSS alone, so it works wherever the picture is shown.
import { describeAssumptions } from "../check/findings.ts";
import type { LitRoute } from "./routes.ts";
import { INK } from "./drawings.ts";
import { xml } from "./labels.ts";

const LIT = "#b4450a";
const NONE = "route-none";
const ROW = 40;
const DIRECTIONS = 128;

export const classOf = (route: number): string => `route-${route}`;

export function routePicker(
  routes: readonly LitRoute[],
  width: number,
): { svg: string; height: number } {
  if (routes.length === 0) return { svg: "", height: 0 };
  const names = ["No route", ...routes.map(({ ending }) => ending)];
  let [rows, x] = [1, 0];
  for (const name of names) {
    // A guess from above: a row too many only leaves a gap.
    const widths = [...name].map((letter) => (letter > "\u2e7f" ? 14 : 7.5));
    const room = widths.reduce((sum, it) => sum + it, 52);
    if (x + room > width) [rows, x] = [rows + 1, 0];
    x += room;
  }
  const height = rows * ROW + DIRECTIONS;
  const buttons = names.map(
    (name, at) =>
      `<label><input type="radio" name="route" id="${at === 0 ? NONE : classOf(at - 1)}"${at === 0 ? ' checked=""' : ""}/>${xml(name)}</label>`,
  );
  const svg = `<style>${style(routes.length)}</style>
<foreignObject width="${width}" height="${height}"><div xmlns="http://www.w3.org/1999/xhtml" class="route-picker">
<div role="radiogroup" aria-label="Show the route to an ending">${buttons.join("")}</div>
<div tabindex="0" aria-live="polite"><p class="for-${NONE}">Choose an ending, or point at one, to light a route that is proved to reach it.</p>
${routes.map((route, at) => `<p class="for-${classOf(at)}">${directions(route)}</p>`).join("\n")}</div>
</div></foreignObject>`;
  return { svg, height };
}

function directions({
  route: { route, seed, meta, assumes },
}: LitRoute): string {
  const steps: [answer: string, times: number][] = [];
  for (const answer of route) {
    if (steps.at(-1)?.[0] === answer) steps.at(-1)![1]++;
    else steps.push([answer, 1]);
  }
  const given = [
    `Seed ${seed}.`,
    meta && `After playthroughs that left ${JSON.stringify(meta)}.`,
    assumes && describeAssumptions(assumes),
  ];
  const answers = steps.map(
    ([answer, times]) =>
      `<b>${xml(answer)}</b>${times > 1 ? ` ×${times}` : ""}`,
  );
  return `${answers.join(" › ") || "No choice is needed."}<br/>${xml(given.filter(Boolean).join(" "))}`;
}

function style(count: number): string {
  const routes = [...Array(count).keys()].map(classOf);
  const chosen = (route: string): string => `.story-map:has(#${route}:checked)`;
  const pointed = (route: string): string =>
    `${chosen(NONE)}:has(.end-of-${route} a:is(:hover, :focus))`;
  const lit = `:is(${routes.map((route) => `:is(${chosen(route)}, ${pointed(route)}) .${route}`).join(",\n")})`;
  return `
.route-picker { display: flex; flex-direction: column; gap: 8px; height: 100%; color: ${INK}; font: 14px/1.4 Helvetica, Arial, sans-serif; }
.route-picker [role] { display: flex; flex-wrap: wrap; gap: 6px; }
.route-picker label { display: flex; gap: 6px; align-items: center; box-sizing: border-box; height: 34px; padding: 0 12px 0 8px; border: 1px solid; border-radius: 17px; white-space: nowrap; cursor: pointer; }
.route-picker label:has(:checked) { border-color: ${LIT}; background: #fff1e6; }
.route-picker input { margin: 0; accent-color: ${LIT}; }
.route-picker [aria-live] { flex: 1; overflow: auto; padding: 6px 10px; border-radius: 6px; background: #f4f3f7; }
.route-picker p { display: none; margin: 0; }
${[NONE, ...routes].map((route) => `${chosen(route)} .for-${route}`).join(", ")} { display: block; }
.story-map:not(${chosen(NONE)}) :is(.node, .edge), ${lit}.edge text { opacity: 0.35; }
${lit} { opacity: 1 !important; }
${lit} :is(path, polygon) { stroke: ${LIT}; stroke-width: 2.5; }
`;
}
