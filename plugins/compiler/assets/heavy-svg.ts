// A page parses and paints an SVG on its main thread, so one of many shapes makes a transition stutter on a phone.

/** With more elements than this, a slow phone spends over a frame on the picture. */
const MOST_ELEMENTS = 100;

// Only what the build draws just as a browser would. Text needs the player's fonts, and animation a browser.
const PLAIN_ELEMENT =
  /^(svg|g|defs|use|symbol|path|rect|circle|ellipse|line|polyline|polygon|(linear|radial)Gradient|stop|clipPath|mask|pattern|style|title|desc|metadata|(rdf|cc|dc|sodipodi|inkscape):.*)$/;
const PLAIN_FUNCTION = /^(url|rgba?|matrix|translate|scale|rotate|skew[XY])$/;
const BROWSER_STYLE =
  /@[a-z]|transform-(origin|box)|vector-effect|blend-mode|preserveAspectRatio/;

/** Whether the build should ship this SVG as a raster picture. */
export function isHeavySvg(source: string): boolean {
  const names = (pattern: RegExp): string[] =>
    Array.from(source.matchAll(pattern), ([, name]) => name!);
  const elements = names(/<([a-z][\w:-]*)/gi);
  return (
    elements.length > MOST_ELEMENTS &&
    elements.every((name) => PLAIN_ELEMENT.test(name)) &&
    names(/\b([a-z]\w{0,20})\(/gi).every((name) => PLAIN_FUNCTION.test(name)) &&
    !BROWSER_STYLE.test(source)
  );
}
