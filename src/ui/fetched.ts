import { createSignal, onCleanup } from "solid-js";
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
