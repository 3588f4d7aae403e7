import { defineConfig } from "astro/config";
import paperstage from "./plugins/astro/index.ts";

export default defineConfig({ integrations: [paperstage()] });
