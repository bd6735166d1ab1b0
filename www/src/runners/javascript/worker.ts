// Runs a JavaScript solution inside the sandbox. The program is the body of a function, so each
// call of that function gives it new variables.

import { type Call, type Ending, type Outcome, serve } from "../sandbox/protocol.js";
import { freeGlobalNames, snapshotGlobals } from "./globals.js";
import { inspect } from "./inspect.js";
import { asFunctionBody } from "./module-syntax.js";
import { MissingModule, type Output, posingAsNode } from "./node.js";

const FILE = "solution.js";
const FIND_SOLUTION = `return typeof solution === "function" ? solution : undefined`;

type Program = () => unknown;
let compiled: { source: string; program: Program } | undefined;

/** Throws if the source has a syntax error. Its lines keep their numbers. */
function compile(source: string): Program {
  if (compiled?.source !== source) {
    const text = `(function () {${asFunctionBody(source)}\n;${FIND_SOLUTION}})`;
    // biome-ignore lint/security/noGlobalEval: running the learner's code is this worker's job.
    compiled = { source, program: globalThis.eval(`${text}\n//# sourceURL=${FILE}`) };
  }
  return compiled.program;
}

function exported(): unknown {
  const { exports } = Reflect.get(globalThis, "module");
  return [exports?.solution, exports?.default, exports].find((it) => typeof it === "function");
}

function run(call: Call): Ending {
  let isLoaded = false;
  try {
    const solution = compile(call.source)() ?? exported();
    if (typeof solution !== "function") return { how: "no-solution" };
    isLoaded = true;
    return returned(solution(...JSON.parse(call.arguments)));
  } catch (thrown) {
    if (thrown instanceof MissingModule) return { how: "needs-module", module: thrown.message };
    const message = inspect(thrown);
    if (/allocation failed|out of memory|maximum size exceeded/i.test(message)) {
      return { how: "out-of-memory" };
    }
    const line = lineOf(thrown, call.source);
    if (!isLoaded) return { how: "failed-to-load", message, line };
    return { how: "threw", message, line, isTooDeep: /call stack|much recursion/i.test(message) };
  }
}

function returned(value: unknown): Ending {
  const isText = typeof value === "string";
  const isWhole = isText ? /^-?\d{1,40}$/.test(value) : Number.isInteger(value);
  const integer = isWhole || typeof value === "bigint" ? `${BigInt(value as string)}` : undefined;
  return { how: "returned", shown: integer ?? inspect(value), integer, isText };
}

/** A syntax error has no stack, but the browser tells its line to a listener for errors. */
function lineOf(thrown: unknown, source: string): number | undefined {
  if (!(thrown instanceof Error)) return undefined;
  let line = Number(thrown.stack?.match(/solution\.js:(\d+)/)?.[1]);
  if (!line && thrown instanceof SyntaxError) {
    const listener = (event: ErrorEvent): void => {
      event.preventDefault();
      line = event.lineno;
    };
    addEventListener("error", listener, { once: true });
    reportError(thrown);
  }
  return line ? Math.min(line, source.trimEnd().split("\n").length) : undefined;
}

serve(async () => {
  freeGlobalNames();
  const restoreGlobals = snapshotGlobals();
  return (call): Outcome => {
    const output: Output = { text: "" };
    Object.assign(globalThis, posingAsNode(output));
    const ending = run(call);
    const isSpent = !restoreGlobals() || ending.how === "out-of-memory";
    return { ending, printed: output.text, isSpent };
  };
});
