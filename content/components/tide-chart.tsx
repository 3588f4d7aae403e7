import { label } from "paperstage/config";
import { For, type JSX } from "solid-js";
import "./tide-chart.css";

const ROUTES = [
  { id: "posts", minutes: 10 },
  { id: "wreck", minutes: 20 },
];

interface Props {
  /** How long the sea will stay out. */
  minutes: number;
  done(answer: string): void;
}

/** Tam's chart of the sands, with the two ways across. Its picture is in public/. */
export default function TideChart(props: Props): JSX.Element {
  return (
    <section class="tide-chart" aria-label={label("chart.name")}>
      <h2>{label("tide.turns", { minutes: props.minutes })}</h2>
      <img
        src="tide-chart.svg"
        width="720"
        height="400"
        alt={label("chart.description")}
      />
      <For each={ROUTES}>
        {(route) => (
          <p data-route={route.id}>
            {label(`chart.${route.id}`, { minutes: route.minutes })}
          </p>
        )}
      </For>
      <button class="button primary" onClick={() => props.done("fold")}>
        {label("TideChart.fold")}
      </button>
    </section>
  );
}
