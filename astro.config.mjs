import { defineConfig } from "astro/config";
import paperstage from "./plugins/site/astro/index.ts";

export default defineConfig({ integrations: [paperstage()] });
