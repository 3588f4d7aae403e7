import { defineGame } from "paperstage/config";

export default defineGame({
  screens: { hud: () => import("./content/components/tide-clock.tsx") },
  settings: {
    shake: { label: "Screen shake", default: true },
  },
  effectSettings: { "motion shake": "shake" },
  strings: {
    "tide.turns": "The tide turns in {minutes} minutes",
    "chart.name": "Tam's chart",
    "chart.description":
      "Two trails lead from the harbour to the tower: a straight one along some posts, and a long one past a wreck.",
    "chart.posts": "The posts: {minutes} minutes. Dull. Safe.",
    "chart.wreck": "The wreck: {minutes} minutes. Treasure?!",
    "TideChart.fold": "Fold the chart",
  },
});
