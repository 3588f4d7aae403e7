import { createResource, ErrorBoundary, Suspense, type JSX } from "solid-js";
import { ask } from "../ask.ts";
import { storyVersion } from "../state.ts";

/** Each section of the map is a link that plays from there. */
export function StoryMap(): JSX.Element {
  const [svg] = createResource(storyVersion, () => ask("map", {}));
  return (
    <ErrorBoundary fallback={(error) => <p role="alert">{error.message}</p>}>
      <Suspense fallback={<p role="status">Drawing the map…</p>}>
        <div
          class="map"
          tabIndex={0}
          on:click={turnToPage}
          // eslint-disable-next-line solid/no-innerhtml -- The dev server drew it, and escaped the story's text.
          innerHTML={svg.latest}
        />
      </Suspense>
    </ErrorBoundary>
  );
}

/** A large map has pages that link to each other, and a browser finds no fragment inside a shadow root. */
function turnToPage(event: MouseEvent & { currentTarget: Element }): void {
  const link = (event.target as Element).closest('a[href^="#"]');
  if (!link) return;
  event.preventDefault();
  event.currentTarget
    .querySelector(link.getAttribute("href")!)
    ?.scrollIntoView({ inline: "start" });
}
