#!/usr/bin/env node
import module from "node:module";

// Node 20 has no compile cache.
module.enableCompileCache?.();
await import("../lib/plugins/commands/cli/main.js");
