import { Show, type JSX } from "solid-js";
import { shownMeters, type Meter } from "../../delivery/collections.ts";
import { pageLanguage } from "../../system/page-language.ts";
import { useRuntime } from "../context.ts";
import { useCollections } from "./entries.tsx";
import "./meter.css";

export function useMeters(user: string): () => Meter[] {
  const { session } = useRuntime();
  const collections = useCollections(user);
  return () =>
    collections() ? shownMeters(collections()!, session.state().vars) : [];
}

/** Its name, its value and, where it has an end, a bar. */
export function MeterView(props: { meter: Meter }): JSX.Element {
  const { session } = useRuntime();
  const value = (): number =>
    session.state().vars[props.meter.variable] as number;
  const written = (number: number): string =>
    number.toLocaleString(pageLanguage(), { maximumFractionDigits: 2 });
  const share = (): number => {
    const { min, max } = props.meter;
    return Math.max(0, Math.min(1, (value() - min) / (max! - min)));
  };
  const hasEnd = (): boolean => props.meter.max !== undefined;

  return (
    <span class="meter">
      <b dir="auto">{props.meter.name}</b>{" "}
      <span dir="ltr">
        {written(value())}
        <Show when={hasEnd() && props.meter.min >= 0}>
          <small> / {written(props.meter.max!)}</small>
        </Show>{" "}
      </span>
      <Show when={hasEnd()}>
        <span class="meter-bar" style={{ "--share": share() }} />
      </Show>
    </span>
  );
}
