import { Show, type JSX } from "solid-js";
import { site, siteUrl } from "../../delivery/index.ts";
import "./logo.css";

export function Logo(props: { title: string }): JSX.Element {
  return (
    <Show when={site.settings.titleScreen.logo} fallback={props.title}>
      {(logo) => (
        <img
          class="logo"
          src={siteUrl(logo().url)}
          alt={props.title}
          // Its room is kept from the start, so that Start does not move under a finger when it arrives.
          style={{ "--shape": logo().width! / logo().height! }}
        />
      )}
    </Show>
  );
}
