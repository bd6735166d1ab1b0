// The JavaScript harness as a Node process. It never yields, so nothing that a solution has put
// off can ever run.

import { readSync, writeSync } from "node:fs";
import { Script } from "node:vm";
import { startHarness } from "../../www/src/runners/javascript/harness.js";

const { parse, stringify } = JSON;
const [chunk, decoder, encoder] = [new Uint8Array(2 ** 20), new TextDecoder(), new TextEncoder()];
const exit = process.exit.bind(process);

function lineOfSyntaxError(_: SyntaxError, script: string): number | undefined {
  try {
    new Script(script, { filename: "solution.js" });
  } catch (error) {
    return Number(/^solution\.js:(\d+)/.exec((error as Error).stack ?? "")?.[1]) || undefined;
  }
  return undefined;
}

/** Requests come one at a time, so a line ends where a chunk does. */
function readLine(): string {
  let line = "";
  for (let part = ""; !part.endsWith("\n"); line += part) {
    const length = readSync(0, chunk);
    if (length === 0) exit();
    part = decoder.decode(chunk.subarray(0, length), { stream: true });
  }
  return line;
}

function writeLine(reply: object): void {
  const bytes = encoder.encode(`${stringify(reply)}\n`);
  for (let done = 0; done < bytes.length; ) done += writeSync(1, bytes, done);
}

const answer = startHarness(lineOfSyntaxError);
writeLine({});
for (;;) writeLine(answer(parse(readLine())));
