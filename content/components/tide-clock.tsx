import { label, type GameProps } from "paperstage/config";
import { Show, type JSX } from "solid-js";
import "./tide-clock.css";

/** A dial that fills with sea as the hour runs out. */
export default function TideClock(props: GameProps): JSX.Element {
  const minutes = (): number => Number(props.narrative.exposed("minutes"));
  const shown = (): boolean =>
    props.narrative.exposed("crossing") === true &&
    props.narrative.rest().type !== "table";

  return (
    <Show when={shown()}>
      <p
        class="tide-clock"
        role="img"
        aria-label={label("tide.turns", { minutes: minutes() })}
        style={{ "--left": `${(minutes() / 60) * 100}%` }}
      >
        <span>{minutes()}′</span>
      </p>
    </Show>
  );
}
