#!/usr/bin/env node
// The `gridstep` command: serves the built page.

import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { serve } from "./server.mjs";

const DEFAULT_PORT = 8391;
const HELP = `Usage: gridstep [--port PORT]

Serves the gridstep page to this machine only, and prints its address.

  -p, --port PORT  the port to listen on; 0 takes any free one
                   (default: ${DEFAULT_PORT}, or a free one if that is taken)
  -h, --help       show this help`;

const site = fileURLToPath(new URL("../dist/site", import.meta.url));

/** @param {string | undefined} port */
async function start(port) {
  if (port === undefined) return serve(site, DEFAULT_PORT).catch(() => serve(site, 0));
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new Error(`--port takes a number from 0 to 65535, not "${port}"`);
  }
  return serve(site, Number(port)).catch((error) => {
    throw error.code === "EADDRINUSE" ? new Error(`port ${port} is in use; try another`) : error;
  });
}

try {
  const { values } = parseArgs({
    options: { port: { type: "string", short: "p" }, help: { type: "boolean", short: "h" } },
  });
  if (values.help) console.log(HELP);
  else console.log(`gridstep is at ${(await start(values.port)).url} (Ctrl+C stops it)`);
} catch (error) {
  console.error(`gridstep: ${/** @type {Error} */ (error).message}\nSee gridstep --help.`);
  process.exitCode = 1;
}
