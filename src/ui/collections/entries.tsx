// What the screens of collections share.
import { Show, type JSX } from "solid-js";
import type { Collections, Entry } from "../../delivery/collections.ts";
import { useCatalogue } from "../fetched.ts";
import { pictureUrl } from "../stage-access.tsx";
import "./entries.css";

export function useCollections(user: string): () => Collections | undefined {
  const catalogue = useCatalogue(user);
  return () => catalogue()?.collections;
}

/** What a `.tile.entry` holds. `mark` stands where it has no picture, and `children` after its name. */
export function EntryBody(props: {
  entry: Entry;
  mark?: JSX.Element;
  children?: JSX.Element;
}): JSX.Element {
  return (
    <>
      <Show when={props.entry.picture} fallback={props.mark}>
        {(key) => <img src={pictureUrl(key())} alt="" loading="lazy" />}
      </Show>
      <span class="entry-words">
        <span class="entry-name">
          <b dir="auto">{props.entry.name}</b> {props.children}
        </span>{" "}
        <Show when={props.entry.text}>
          <span class="entry-text" dir="auto">
            {props.entry.text}
          </span>
        </Show>
      </span>
    </>
  );
}
