// For Java and C++: one file that holds the learner's code, a harness and the cases.

import { KINDS } from "../../../../engine/check.js";
import { parametersOf } from "../../../../engine/input.js";
import { caseLiterals } from "./cases.js";
import javaHarness from "./Harness.java?raw";
import cppHarness from "./harness.cpp?raw";

/** A language that is checked on the learner's own machine. */
export interface Compiler {
  fileName: string;
  /** What compiles and runs the file. */
  commands: string[];
  write(problem: string, source: string): string;
}

export const JAVA: Compiler = {
  fileName: "Main.java",
  commands: ["javac Main.java", "java Main"],
  write(problem, source) {
    // Only `Main` may be public, or have that name. No line moves, so line numbers hold.
    const code = source
      .replace(/^[ \t]*package[ \t]+[^;\n]+;/m, "")
      .replace(/\bpublic[ \t]+(?=((final|abstract)\s+)*(class|interface|enum|record)\b)/g, "")
      .replace(/\bMain\b/g, "LearnersMain");
    const classes = [...code.matchAll(/\bclass\s+([\p{L}\d_$]+)/gu)].map(([, name]) => name);
    const file = fillIn(javaHarness, problem, { SOLUTION: code, CLASSES: quoted(classes) });
    // Escaped, so that it compiles whatever encoding the compiler expects.
    return file.replace(/[^\0-~]/g, (it) => `\\u${it.charCodeAt(0).toString(16).padStart(4, "0")}`);
  },
};

export const CPP: Compiler = {
  fileName: "check.cpp",
  commands: ["g++ -std=c++17 -O2 check.cpp -o check", "./check"],
  write(problem, source) {
    const values = parametersOf(problem).map(
      ({ shape }, index) => `gridstep_arguments[${index}].${shape}`,
    );
    return fillIn(cppHarness, problem, { SOLUTION: source, ARGUMENTS: values.join(", ") });
  },
};

/** Replaces each `@NAME@` in one pass, so that nothing in the learner's code is taken for one. */
function fillIn(harness: string, problem: string, parts: Record<string, string>): string {
  const parameters = parametersOf(problem);
  const all: Record<string, string> = {
    KINDS: quoted(KINDS),
    NAMES: quoted(parameters.map(({ name }) => name)),
    IS_TABLE: parameters.map(({ shape }) => shape === "table").join(", "),
    CASES: caseLiterals(problem),
    ...parts,
  };
  return harness.replace(/@([A-Z_]+)@/g, (_, name) => all[name] ?? "");
}

function quoted(words: readonly unknown[]): string {
  return words.map((word) => `"${word}"`).join(", ");
}
