// For Java and C++ where no local runner serves the page: one file that holds the learner's code, a
// list of cases, and a loop that tries them.

import { LIST_VERSION } from "../../checker/elsewhere.js";
import { applied, type Code, insertion } from "../../checker/source/code.js";
import { narrowLongs, readSource } from "../../checker/source/read.js";
import type { Submission } from "../../checker/subject.js";
import { Teller } from "../../checker/telling.js";
import { parametersOf } from "../../engine/input.js";
import type { Language } from "../../wording.js";
import caller from "./Caller.java?raw";
import { caseLiterals } from "./cases.js";
import cppLoop from "./check.cpp?raw";
import { headersFor } from "./cpp.js";
import { asGuest } from "./java.js";
import javaLoop from "./Main.java?raw";
import { FILE_WORDS } from "./words.js";

export interface Destination {
  /** Of the page, for the link at the end. */
  address: string;
  language: Language;
  isWindows: boolean;
}

export interface CheckFile {
  name: string;
  text: string;
  /** Any one of them compiles and runs it. */
  commands: string[];
}

export async function writeCheckFile(
  { problem, language, source }: Submission,
  to: Destination,
): Promise<CheckFile> {
  const { code } = await readSource(source, language);
  const parameters = parametersOf(problem);
  const words = Object.entries(FILE_WORDS[to.language]).map(([key, text]) => [
    key,
    JSON.stringify(text),
  ]);
  const shared: Record<string, string> = {
    ...Object.fromEntries(words),
    NAMES: parameters.map(({ name }) => `"${name}"`).join(", "),
    IS_TABLE: parameters.map(({ shape }) => shape === "table").join(", "),
    LINK: JSON.stringify(
      `${to.address.replace(/\?.*/, "")}?ran=${LIST_VERSION}.${problem}.${language}`,
    ),
    CASES: caseLiterals(problem),
  };
  // A browser would save a second `Main.java` under another name, and the command would run the first.
  const tag = fingerprint(source + to.language);
  if (language === "java") {
    const name = `Main-${tag}.java`;
    return { name, text: javaFile(code, shared), commands: [`java ${name}`] };
  }

  const name = `check-${tag}`;
  const [caution] = narrowLongs(code);
  const text = fillIn(cppLoop, {
    ...shared,
    NARROW_LONG: JSON.stringify(caution ? new Teller(to.language).caution(caution) : ""),
    ARGUMENTS: parameters
      .map(({ shape }, index) => `gridstep_arguments[${index}].${shape}`)
      .join(", "),
    HEADERS: headersFor(code.text),
    SOLUTION: code.text.replace(/^[ \t]*#\s*include\s*[<"]bits\/stdc\+\+\.h[>"]/gm, ""),
  });
  const commands = to.isWindows
    ? [
        `g++ -std=c++17 -O2 -Wl,--stack,268435456 ${name}.cpp -o ${name}`,
        `cl /std:c++17 /O2 /EHsc /utf-8 /F268435456 ${name}.cpp`,
      ].map((build) => `cmd /c "${build} && ${name}"`)
    : [`c++ -std=c++17 -O2 ${name}.cpp -o ${name} && ./${name}`];
  // Without the mark, MSVC reads Korean as CP949, and a comment can swallow the next line.
  return { name: `${name}.cpp`, text: `\ufeff${text}`, commands };
}

function javaFile(code: Code, shared: Record<string, string>): string {
  // `java FILE` starts the first class, which shares its line so that no other moves.
  const first =
    code.top.getChildren("ImportDeclaration").at(-1) ?? code.top.getChild("PackageDeclaration");
  const start =
    " class Main { public static void main(String[] unused) throws Exception { GridstepCheck.run(); } } ";
  const guest = applied(code.text, [insertion(first?.to ?? 0, "@START@")]).replace(
    /\bMain\b/g,
    "LearnersMain",
  );
  const classes = code.named(
    "ClassDeclaration",
    "InterfaceDeclaration",
    "EnumDeclaration",
    "RecordDeclaration",
  );
  const names = classes
    .filter(({ parent }) => parent?.type.isTop)
    .map((node) => code.textOf(node.getChild("Definition") ?? node));
  const text = fillIn(javaLoop, {
    ...shared,
    SOLUTION: asGuest(guest, "Caller").replace("@START@", start),
    CLASSES: names.map((name) => `"${name.replace(/^Main$/, "LearnersMain")}"`).join(", "),
    CALLER: caller.replace("public class", "class"),
  });
  // Escaped, so that it compiles whatever encoding the compiler expects.
  return text.replace(/[^\0-~]/g, (it) => `\\u${it.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Replaces each `@NAME@` in one pass, so that nothing in the learner's code is taken for one. */
function fillIn(template: string, parts: Record<string, string>): string {
  return template.replace(/@([A-Z_]+)@/g, (_, name) => parts[name] ?? "");
}

function fingerprint(text: string): string {
  const hash = [...text].reduce(
    (sum, each) => Math.imul(sum ^ each.charCodeAt(0), 16777619),
    2166136261,
  );
  return (hash >>> 0).toString(36);
}
