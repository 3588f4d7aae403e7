import { For, type JSX } from "solid-js";
import chart from "./tide-chart.svg?url";
import "./tide-chart.css";

const ROUTES = [
  { id: "posts", name: "Follow the posts", note: "Dull. Safe.", minutes: 10 },
  { id: "wreck", name: "Go by the wreck", note: "Treasure?!", minutes: 20 },
];

interface Props {
  /** How long the sea will stay out. */
  minutes: number;
  done(route: string): void;
}

/** Tam's chart of the sands, on which the player picks a way across. */
export default function TideChart(props: Props): JSX.Element {
  return (
    <section class="tide-chart" aria-label="Tam's chart">
      <h2>The tide turns in {props.minutes} minutes</h2>
      <img
        src={chart}
        width="720"
        height="400"
        alt="Two trails lead from the harbour to the tower: a straight one along some posts, and a long one past a wreck."
      />
      <For each={ROUTES}>
        {(route) => (
          <button data-route={route.id} onClick={() => props.done(route.id)}>
            <strong>{route.name}</strong>
            {route.minutes} minutes. {route.note}
          </button>
        )}
      </For>
    </section>
  );
}
