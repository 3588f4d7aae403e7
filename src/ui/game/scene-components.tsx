import {
  createEffect,
  createMemo,
  createSignal,
  ErrorBoundary,
  on,
  type JSX,
} from "solid-js";
import { loadComponents, type SceneComponent } from "../../delivery/index.ts";
import { ITEM, TERM } from "../../story/mentions.ts";
import { own } from "../../story/values.ts";
import type { Runtime } from "../../system/runtime.ts";
import { ItemName, Term } from "../collections/optional.ts";
import type { Views } from "../context.ts";

/** The components of .mdx scenes. One that throws takes the story back to the last good line. */
export function createSceneComponents(
  runtime: Runtime,
): Views["sceneComponent"] {
  const { session, narrative, notices } = runtime;
  const [scenes, setScenes] = createSignal<
    Record<string, Record<string, SceneComponent>>
  >({});
  const asked = new Set<string>();

  function fetchScene(file: string | undefined): void {
    if (!file || !/\.mdx$/i.test(file) || asked.has(file)) return;
    asked.add(file);
    notices.attempt(`components ${file}`, async () => {
      const components = await loadComponents(file).catch((error: unknown) => {
        asked.delete(file);
        throw error;
      });
      setScenes((others) => ({ ...others, [file]: components }));
    });
  }
  createEffect(
    on(
      createMemo(() => session.state()?.at.file),
      fetchScene,
    ),
  );

  function rollBack(name: string, error: unknown): void {
    if (import.meta.env.DEV) reportError(error);
    const failed = session.playthrough()?.state;
    // In the backlog or a slot, its words are shown plain and the story is not at fault.
    if (runtime.stack.top().kind !== "game") return;
    queueMicrotask(() => {
      if (session.playthrough()?.state !== failed) return;
      if (narrative.canGoBack()) narrative.back();
      else runtime.system.goto("title");
      session.fault(
        `The component ${name} failed: ${(error as Error)?.message ?? error}`,
      );
    });
  }

  function guarded(Inner: SceneComponent, name: string): SceneComponent {
    return (props) => (
      <ErrorBoundary
        fallback={(error) => {
          rollBack(name, error);
          return <span>{props.children as JSX.Element}</span>;
        }}
      >
        <Inner {...props} />
      </ErrorBoundary>
    );
  }

  return (file, name) => {
    if (name === TERM || name === ITEM)
      return (name === TERM ? Term : ItemName) as unknown as SceneComponent;
    queueMicrotask(() => fetchScene(file));
    const found = own(own(scenes(), file), name);
    return found && guarded(found, name);
  };
}
