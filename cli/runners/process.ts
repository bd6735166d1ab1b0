// A harness in a process: requests go to its standard input, and replies are lines of JSON.

import type { Ending } from "../../www/src/checker/runner.js";
import type { Harness, Reply, Request } from "../../www/src/runners/harness.js";
import type { Command, Workshop } from "./workshop.js";

const MOST_MS_TO_START = 60_000;
const LONGEST_REPLY = 2 ** 26;
const KEPT_COMPLAINT = 2000;

export interface ProcessHarness extends Harness {
  /** Sends any text, and gives the reply, or how the process ended. */
  say<T>(text: string, mostMs: number): Promise<T | Ending>;
}

/** As Java and C++ read it: a line of numbers, then a line for each input. */
export function asLines({ program, inputs, mostMs, watch }: Request): string {
  const head = [
    "call",
    program,
    inputs.length,
    Math.ceil(mostMs),
    Number(Boolean(watch)),
    watch?.skip ?? 0,
    watch?.most ?? 0,
    watch?.mostALine ?? 0,
  ];
  return [head.join(" "), ...inputs].join("\n");
}

/** The process greets with an empty object. */
export async function startProcess(
  workshop: Workshop,
  command: Command,
  encode: (request: Request) => string,
): Promise<ProcessHarness> {
  const child = workshop.start(command);
  let [unread, complaint] = ["", ""];
  let ended: Ending | undefined;
  let deliver: ((reply: unknown) => void) | undefined;

  child.stdout.setEncoding("utf8").on("data", (chunk: string) => {
    const lines = chunk.split("\n");
    lines[0] = unread + lines[0];
    unread = lines.pop() ?? "";
    if (unread.length > LONGEST_REPLY) workshop.kill(child);
    for (const line of lines) {
      // Anything else was printed past the harness.
      const reply = /^\{("\w+":|\})/.test(line) && parsed(line);
      if (reply) deliver?.(reply);
    }
  });
  child.stderr.setEncoding("utf8").on("data", (chunk: string) => {
    if (complaint.length < KEPT_COMPLAINT) complaint += chunk;
  });
  const end = (message: string): void => {
    ended =
      /out of memory|OutOfMemory|Invalid (array|string) length|invalid (table |array )?(size|length)/i.test(
        complaint,
      )
        ? { how: "out-of-memory" }
        : { how: "threw", message };
    deliver?.(ended);
  };
  child.on("close", (status, signal) => end(signal ?? `exit(${status})`));
  child.on("error", ({ message }) => end(message));

  const reply = <T>(mostMs: number): Promise<T | Ending> =>
    new Promise((resolve) => {
      const timer = setTimeout(resolve, mostMs, { how: "out-of-time" });
      deliver = (message) => {
        clearTimeout(timer);
        resolve(message as T);
      };
      if (ended) deliver(ended);
    });
  const say = <T>(text: string, mostMs: number): Promise<T | Ending> => {
    child.stdin.write(`${text}\n`);
    return reply<T>(mostMs);
  };

  if ("how" in (await reply<object>(MOST_MS_TO_START))) {
    workshop.kill(child);
    workshop.signal.throwIfAborted();
    throw new Error(`${command.program} did not start. ${complaint}`.trim());
  }
  return {
    say,
    ask: (request, mostMs) => say<Reply>(encode(request), mostMs),
    close: () => workshop.kill(child),
  };
}

function parsed(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
