import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import "./tests/support/scratch.ts";

export default defineConfig({
  test: {
    maxWorkers: Math.min(availableParallelism(), 4),
    // Loading the compiler again for each file would be a quarter of the time. So a test must undo what it stubs.
    isolate: false,
    include: ["tests/**/*.test.ts"],
    // Generous, because the slowest tests run a real build on a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
