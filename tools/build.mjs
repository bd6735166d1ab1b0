// `npm run build`: the wasm, then the site with its lessons, the one-file page, the library and the command, in dist/.

import { setUp } from "./setup.mjs";
import { root } from "./shell.mjs";

process.chdir(root);
setUp();

// Imported only now, because they need the packages that `setUp` installs.
const { buildWasm } = await import("./build/wasm.mjs");
const { buildSite, buildSingleFile } = await import("./build/page.mjs");
const { buildLessons } = await import("./build/lessons.mjs");
const { buildLibrary } = await import("./build/library.mjs");
const { buildCommand } = await import("./build/command.mjs");

buildWasm();
await Promise.all([
  buildSite().then(buildLessons),
  buildSingleFile(),
  buildLibrary(),
  buildCommand(),
]);
