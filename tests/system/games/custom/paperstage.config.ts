import { defineGame } from "paperstage/config";

export default defineGame({
  screens: {
    title: {
      component: () => import("./title.tsx"),
      leadsTo: ["game", "settings", "about", "broken"],
    },
    backlog: () => import("./backlog.tsx"),
    hud: () => import("./hud.tsx"),
  },
  modes: {
    about: { kind: "page", component: () => import("./about.tsx") },
    purse: {
      kind: "game-overlay",
      title: "Purse",
      component: () => import("./hud.tsx"),
    },
    broken: { kind: "overlay", component: () => import("./broken.tsx") },
  },
  settings: {
    hints: { label: "Hints", default: true },
    tone: {
      label: "Tone",
      default: "dry",
      options: { dry: "Dry", warm: "Warm" },
    },
  },
  bindings: { advance: ["X", "click"], "open purse": ["A"] },
  slots: { manual: 2 },
});
