// What is done to the page after Astro has rendered it.
import { VERSION_META } from "../../../../src/delivery/site-data.ts";

/** `assets` is the path of the bundler's folder from the host's root, and `relative` the same from the page. */
export function withRelativeUrls(
  html: string,
  assets: string,
  relative: string,
): string {
  return html
    .replaceAll(`"${assets}`, `"${relative}`)
    .replaceAll(`url(${assets}`, `url(${relative}`);
}

export function withVersion(html: string, version: string): string {
  const meta = `<meta name="${VERSION_META}" content="${version}">`;
  return html.replace("</head>", `${meta}</head>`);
}
