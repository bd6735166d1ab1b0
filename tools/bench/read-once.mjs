// Reads one of the texts in a fresh process, since wasm memory never shrinks, and prints the cost.

import { TEXTS } from "./texts.mjs";

/** @type {WebAssembly.Memory[]} */
const memories = [];
const { instantiate } = WebAssembly;
Object.assign(WebAssembly, {
  /** @type {(bytes: BufferSource, imports: WebAssembly.Imports) => Promise<unknown>} */
  async instantiate(bytes, imports) {
    const made = await instantiate(bytes, imports);
    // Node instantiates compiled modules of its own, which give a bare instance.
    const memory = made.instance?.exports.memory;
    if (memory instanceof WebAssembly.Memory) memories.push(memory);
    return made;
  },
});

/** @type {typeof import("../../www/src/engine/node.js")} */
const gridstep = await import(new URL("../../dist/lib/node.js", import.meta.url).href);
await gridstep.init();

const [name = "", scale] = process.argv.slice(2);
const text = TEXTS[name]?.(Number(scale)) ?? "";

function cpuTime() {
  const start = process.cpuUsage();
  try {
    gridstep.readInput(text);
  } catch (error) {
    if (!(error instanceof gridstep.InputError)) throw error;
  }
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

const first = cpuTime();
const bytes = memories.reduce((sum, memory) => sum + memory.buffer.byteLength, 0);
const best = Math.min(...Array.from({ length: 5 }, cpuTime));
console.log(JSON.stringify({ first, best, memory: bytes / text.length }));
