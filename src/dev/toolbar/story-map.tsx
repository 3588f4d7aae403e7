import { createResource, ErrorBoundary, Suspense, type JSX } from "solid-js";
import { ask } from "../ask.ts";
import { storyVersion } from "../state.ts";

/** Each section of the map is a link that plays from there. */
export function StoryMap(): JSX.Element {
  const [svg] = createResource(storyVersion, () => ask("map", {}));
  return (
    <ErrorBoundary fallback={(error) => <p role="alert">{error.message}</p>}>
      <Suspense fallback={<p role="status">Drawing the map…</p>}>
        {/* eslint-disable-next-line solid/no-innerhtml -- The dev server drew it, and escaped the story's text. */}
        <div class="map" tabIndex={0} innerHTML={svg.latest} />
      </Suspense>
    </ErrorBoundary>
  );
}
