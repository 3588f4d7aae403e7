import js from "@eslint/js";
import solid from "eslint-plugin-solid/configs/typescript";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";
import { folderOrder } from "./scripts/lint/folder-order.js";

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
  js.configs.recommended,
  typescript.configs.strict,
  {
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
    // It describes the game's own modules, which stand above all of ours.
    ignores: ["src/delivery/virtual.d.ts"],
    plugins: { paperstage: { rules: { "folder-order": folderOrder } } },
    rules: { "paperstage/folder-order": "error" },
  },
  {
    files: ["src/**"],
    rules: forbidImports(
      "^node:",
      "src ships to the player, so it cannot import build-time code.",
    ),
  },
  {
    files: ["src/story/**"],
    rules: {
      ...forbidImports(
        "^(?!zod/mini$)[^.]|^\\.\\./(?!(types/)?[\\w-]+\\.ts$)",
        "The story machine imports nothing outside src/story.",
      ),
      "no-restricted-globals": [
        "error",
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
        { object: "Math", property: "random" },
      ],
    },
  },
  {
    files: ["src/ui/**"],
    rules: {
      "@typescript-eslint/no-restricted-imports": [
        "error",
        {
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
