import { Show, type JSX } from "solid-js";
import { own } from "../../story/values.ts";
import { pictureUrl } from "../stage-access.tsx";
import { useCollections } from "./entries.tsx";
import "./pick.css";

/** An option of `pick`: the item's name, after its picture. */
export function ItemName(props: {
  key: string;
  children: JSX.Element;
}): JSX.Element {
  const collections = useCollections("pick");
  return (
    <span class="item-name">
      <Show when={own(collections()?.items, props.key)?.picture}>
        {(key) => <img src={pictureUrl(key())} alt="" />}
      </Show>
      <span>{props.children}</span>
    </span>
  );
}
