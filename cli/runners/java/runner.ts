// Java on the user's JDK. One JVM both compiles and runs, so that each later source costs little.

import {
  type Ending,
  MissingTool,
  MOST_PRINTED,
  type Program,
  type Runner,
} from "../../../www/src/checker/runner.js";
import caller from "../../../www/src/runners/download/Caller.java?raw";
import { asGuest } from "../../../www/src/runners/download/java.js";
import { BATCH_MS, broken, Harnesses, unlessAborted } from "../../../www/src/runners/harness.js";
import { asLines, type ProcessHarness, startProcess } from "../process.js";
import { findJdk } from "../tools.js";
import { MOST_MEGABYTES, type Workshop } from "../workshop.js";
import harness from "./Harness.java?raw";
import watch from "./Watch.java?raw";

const MOST_MS_TO_COMPILE = 60_000;

type Errors = Record<string, { line: number; message: string }>;

export function javaRunner(workshop: Workshop): Runner {
  let built: Promise<void> | undefined;
  async function build(): Promise<void> {
    const files = Object.entries({
      Harness: harness,
      Watch: watch,
      Caller: `package gridstep;\n${caller}`,
    });
    const paths = files.map(([name, text]) => workshop.write(`${name}.java`, text));
    const quick = ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData"];
    const args = [...quick, "-encoding", "UTF-8", "-d", ".", ...paths];
    // macOS has a `javac` that only says where to get one.
    if (await workshop.compile({ program: findJdk().javac, args, limitsItself: true }))
      throw new MissingTool("jdk");
  }

  const harnesses = new Harnesses(async () => {
    built ??= build();
    await built;
    // The quick compiler alone: the other would spend a whole core on javac itself.
    const flags = [
      `-Xmx${MOST_MEGABYTES}m`,
      "-Xms256m",
      "-XX:TieredStopAtLevel=1",
      "-XX:+UseSerialGC",
      "-XX:-UsePerfData",
      "-XX:-OmitStackTraceInFastThrow",
    ];
    const args = [
      ...flags,
      "-Djava.io.tmpdir=.",
      "-cp",
      ".",
      "gridstep.Harness",
      `${MOST_PRINTED}`,
      `${BATCH_MS}`,
    ];
    return startProcess(workshop, { program: findJdk().java, args, limitsItself: true }, asLines);
  }, 5000);

  let count = 0;
  async function prepare(sources: string[]): Promise<Program[]> {
    const names = sources.map((source) => {
      const name = `guest${count++}`;
      workshop.write(`${name}.java`, `package ${name}; ${asGuest(source, "gridstep.Caller")}`);
      return name;
    });
    const compiler = (await unlessAborted(harnesses.start(), workshop.signal)) as ProcessHarness;
    const asking = compiler.say<{ errors: Errors }>(
      `compile ${names.join(" ")}`,
      MOST_MS_TO_COMPILE,
    );
    const reply = await unlessAborted(asking, workshop.signal);
    if (!("errors" in reply)) throw new Error(`javac failed: ${JSON.stringify(reply)}`);
    return names.map((name) => {
      const error = reply.errors[name];
      const ending: Ending | undefined = error && { how: "failed-to-load", ...error };
      return ending ? broken(ending) : harnesses.program(name, workshop.signal);
    });
  }
  return { slowness: 1, prepare };
}
