import { createMemo, createSignal, on, onCleanup } from "solid-js";
import { loadCatalogue, type Catalogue } from "../delivery/index.ts";
import { useRuntime } from "./context.ts";

/** Something that a screen downloads: undefined until it arrives, with Retry offered if it fails. */
export function fetched<Data>(
  name: string,
  download: () => Promise<Data>,
): () => Data | undefined {
  const { notices } = useRuntime();
  const [data, setData] = createSignal<Data>();
  notices.attempt(name, async () => {
    const arrived = await download();
    setData(() => arrived);
  });
  onCleanup(() => notices.forget(name));
  return data;
}

/** It follows the player's language. `user` tells this download from another screen's. */
export function useCatalogue(user: string): () => Catalogue | undefined {
  const { story } = useRuntime();
  const latest = createMemo(on(story, () => fetched(user, loadCatalogue)));
  const catalogue = createMemo((last?: Catalogue) => latest()() ?? last);
  return catalogue;
}
