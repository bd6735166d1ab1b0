// `npm run bench`, or one half of it with `-- library` or `-- page`. docs/performance.md has the method.

import { cpus } from "node:os";
import { benchLibrary } from "./library.mjs";
import { benchPage } from "./page.mjs";

const only = process.argv[2];
console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.version}\n`);
if (only !== "page") await benchLibrary();
if (only !== "library") await benchPage();
