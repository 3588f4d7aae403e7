import {
  createComponent,
  Show,
  splitProps,
  type Component,
  type JSX,
} from "solid-js";

/** Draws a component once it is there. Solid's own can draw any element too, and its tables for that would be in the first page. */
export function Dynamic<Props extends object>(
  props: Props & { component: Component<Props> | undefined },
): JSX.Element {
  const [own, rest] = splitProps(props, ["component"]);
  return (
    <Show when={own.component} keyed>
      {(component) =>
        createComponent(component as Component<Props>, rest as Props)
      }
    </Show>
  );
}
