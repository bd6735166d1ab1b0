// A temporary folder and the processes that work in it. When its signal fires, or this program
// ends, nothing of either is left.

import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

export const IS_WINDOWS = process.platform === "win32";
export const MOST_MEGABYTES = 2048;

const MOST_MS_TO_COMPILE = 60_000;
const MOST_COMPILER_OUTPUT = 2 ** 24;
/** Seconds of processor time, and 512-byte blocks of a file. They hold even if this program is killed. */
const LIMITS = "ulimit -c 0; ulimit -t 300; ulimit -f 262144";
/** The JVM and V8 reserve far more than they use, so they get a flag instead. */
const MEMORY_LIMITS = `ulimit -s 262144 || ulimit -s hard; ulimit -v ${1024 * (MOST_MEGABYTES + 512)}`;

export interface Command {
  program: string;
  args: string[];
  /** Whether it takes its memory limit as a flag. */
  limitsItself?: boolean;
}

export class Workshop {
  readonly folder = mkdtempSync(join(tmpdir(), "gridstep-"));
  private readonly running = new Set<ChildProcessWithoutNullStreams>();

  constructor(readonly signal: AbortSignal) {
    const close = (): void => {
      process.off("exit", close);
      for (const child of this.running) this.kill(child);
      rmSync(this.folder, { recursive: true, force: true, maxRetries: 10 });
    };
    process.on("exit", close);
    signal.addEventListener("abort", close, { once: true });
    if (signal.aborted) close();
  }

  write(path: string, text: string): string {
    this.signal.throwIfAborted();
    const file = join(this.folder, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
    return file;
  }

  /** In a process group of its own, so that whatever it starts ends with it. */
  start({ program, args, limitsItself }: Command): ChildProcessWithoutNullStreams {
    this.signal.throwIfAborted();
    const { folder } = this;
    const env = { ...process.env, TMPDIR: folder, TEMP: folder, TMP: folder };
    const limited = `{ ${LIMITS}; ${limitsItself ? "" : MEMORY_LIMITS} \n} 2>/dev/null; exec "$@"`;
    const child = IS_WINDOWS
      ? spawn(program, args, { cwd: folder, env, windowsHide: true })
      : spawn("/bin/sh", ["-c", limited, "sh", program, ...args], {
          cwd: folder,
          env,
          detached: true,
        });
    this.running.add(child);
    child.on("exit", () => this.kill(child));
    // Its end is reported as an exit, not as a broken pipe.
    child.stdin.on("error", () => {});
    return child;
  }

  kill(child: ChildProcessWithoutNullStreams): void {
    if (!this.running.delete(child) || child.pid === undefined) return;
    try {
      if (IS_WINDOWS) spawnSync("taskkill", ["/F", "/T", "/PID", String(child.pid)]);
      else process.kill(-child.pid, "SIGKILL");
    } catch {
      // The whole group has already ended.
    }
  }

  /** Runs a compiler to its end. The result is what it complained of, if it failed. */
  async compile(command: Command): Promise<string | undefined> {
    const child = this.start(command);
    let output = "";
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (chunk) => {
        if (output.length < MOST_COMPILER_OUTPUT) output += chunk;
      });
    }
    const timer = setTimeout(() => this.kill(child), MOST_MS_TO_COMPILE);
    const [status] = await once(child, "close").finally(() => clearTimeout(timer));
    this.signal.throwIfAborted();
    return status === 0 ? undefined : output;
  }
}
