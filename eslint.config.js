import css from "@eslint/css";
import js from "@eslint/js";
import solid from "eslint-plugin-solid/configs/typescript";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";
import { browserCss } from "./scripts/lint/browser-css.js";
import {
  restrictedGlobals,
  restrictedProperties,
} from "./scripts/lint/browser-scripts.js";
import { folderOrder, UNORDERED } from "./scripts/lint/folder-order.js";

const forbidImports = (regex, message) => ({
  "no-restricted-imports": ["error", { patterns: [{ regex, message }] }],
});

export default defineConfig(
  globalIgnores([
    "lib",
    "**/dist",
    "**/.astro",
    "**/.paperstage",
    "test-results",
    "playwright-report",
  ]),
  {
    files: ["{src,content,starter}/**/*.css"],
    language: "css/css",
    plugins: { css, browsers: { rules: { css: browserCss } } },
    rules: { "browsers/css": "error" },
  },
  {
    files: ["**/*.{js,mjs,cjs,ts,tsx}"],
    extends: [js.configs.recommended, typescript.configs.strict],
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      "no-eval": "error",
      "no-new-func": "error",
      "no-restricted-syntax": [
        "error",
        {
          selector:
            "ExpressionStatement > CallExpression[callee.object.name='fc'][callee.property.name='assert']",
          message: "Await it, or a failing property leaves the test green.",
        },
      ],
      // Indexing is checked by the compiler, so `!` marks a lookup that the caller has proved.
      "@typescript-eslint/no-non-null-assertion": "off",
      "@typescript-eslint/no-unused-vars": [
        "error",
        { ignoreRestSiblings: true },
      ],
    },
  },
  { files: ["**/*.tsx"], ...solid },
  {
    files: ["{src,plugins,scripts}/**/*.{ts,tsx}"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": [
        "error",
        { allowExpressions: true },
      ],
    },
  },
  {
    files: ["{src,plugins}/**/*.{ts,tsx}"],
    ignores: UNORDERED,
    plugins: { paperstage: { rules: { "folder-order": folderOrder } } },
    rules: { "paperstage/folder-order": "error" },
  },
  {
    files: ["{src,content,starter}/**/*.{ts,tsx}"],
    rules: {
      "no-restricted-globals": ["error", ...restrictedGlobals],
      "no-restricted-properties": ["error", ...restrictedProperties],
    },
  },
  {
    files: ["src/**/*.{ts,tsx}"],
    rules: forbidImports(
      "^node:",
      "src ships to the player, so it cannot import build-time code.",
    ),
  },
  {
    files: ["src/story/**/*.ts"],
    rules: {
      ...forbidImports(
        "^(?!zod/mini$)[^.]|^\\.\\./(?!(types/)?[\\w-]+\\.ts$)",
        "The story machine imports nothing outside src/story.",
      ),
      "no-restricted-globals": [
        "error",
        ...restrictedGlobals,
        "window",
        "document",
        "localStorage",
        "fetch",
        "Date",
        "performance",
        "setTimeout",
        "crypto",
      ],
      "no-restricted-properties": [
        "error",
        ...restrictedProperties,
        { object: "Math", property: "random" },
      ],
    },
  },
  {
    files: ["src/ui/**/*.{ts,tsx}"],
    rules: {
      "@typescript-eslint/no-restricted-imports": [
        "error",
        {
          paths: [
            {
              name: "solid-js/web",
              importNames: ["Dynamic"],
              message:
                "It would weigh on the first page. Use src/ui/dynamic.tsx.",
            },
          ],
          patterns: [
            {
              regex: "/story/(step|playthrough|run|state)\\.ts$",
              allowTypeImports: true,
              message:
                "The interface reaches the story through the narrative handle.",
            },
          ],
        },
      ],
    },
  },
);
