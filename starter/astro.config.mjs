import { defineConfig } from "astro/config";
import paperstage from "paperstage";

export default defineConfig({ integrations: [paperstage()] });
