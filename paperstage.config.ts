import { defineGame } from "paperstage/config";

export default defineGame({
  screens: { hud: () => import("./content/components/tide-clock.tsx") },
  settings: {
    shake: { label: "Screen shake", default: true },
  },
  effectSettings: { "motion shake": "shake" },
});
