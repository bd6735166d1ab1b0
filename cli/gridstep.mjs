#!/usr/bin/env node
// The `gridstep` command. `npm run build` bundles it from main.ts.

await import(new URL("../dist/cli/main.js", import.meta.url).href);
