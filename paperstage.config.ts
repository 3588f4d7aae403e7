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
    "TideChart.posts": "Follow the posts",
    "TideChart.posts.note": "{minutes} minutes. Dull. Safe.",
    "TideChart.wreck": "Go by the wreck",
    "TideChart.wreck.note": "{minutes} minutes. Treasure?!",
  },
});
