import { instance, type Graph } from "@viz-js/viz";

const viz = await instance();

export default function layOutOne(graph: Graph): string {
  return viz.renderString(graph, { format: "svg" });
}
