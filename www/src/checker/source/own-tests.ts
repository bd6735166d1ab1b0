// The learner's own test lines. They are left out, so that they cannot fail or print in the name
// of `solution`.

import type { SyntaxNode } from "@lezer/common";
import { type Code, children, descendants } from "./code.js";

/** Calls that only a test or a local run makes. */
const DRIVES =
  /^(print|input|exit|quit|open|describe|it|test|expect|(console|unittest|pytest|assert)\.\w+|(sys|process)\.exit|sys\.stdin\.read\w*|.*\.readFileSync|.*\.createInterface)$/s;
const DEFINES =
  /^(Function|Class)(Definition|Declaration)$|^(Decorated|Import)Statement$|^(Import|Export)Declaration$/;
const TEST_LIBRARY = /\b(junit|assertj|hamcrest|testng|mockito)\b/;
const TEST_ANNOTATION =
  /@(\w+\.)*(\w*Test|TestFactory|(Before|After)(Each|All|Class)?|DisplayName\w*|Nested|TestInstance|RunWith|ExtendWith)\b/;

export function ownTests(code: Code): SyntaxNode[] {
  if (code.language === "java") return junitParts(code);
  return code.language === "cpp" ? [] : drivingStatements(code);
}

function junitParts(code: Code): SyntaxNode[] {
  const imports = code
    .named("ImportDeclaration")
    .filter((node) => TEST_LIBRARY.test(code.textOf(node)));
  const annotations = code
    .named("Annotation", "MarkerAnnotation")
    .filter((node) => TEST_ANNOTATION.test(code.textOf(node)));
  const annotated = annotations.map((node) =>
    node.parent?.parent?.name === "MethodDeclaration" ? node.parent.parent : node,
  );
  const needsLibrary = (method: SyntaxNode): boolean =>
    /\b(assert[A-Z]\w*\s*\(|Assertions?\.|Arguments\b)/.test(code.textOf(method)) &&
    !/\bsolution$/.test(code.textOf(method.getChild("Definition") ?? method));
  const helpers = imports.length > 0 ? code.named("MethodDeclaration").filter(needsLibrary) : [];
  return [...imports, ...annotated, ...helpers];
}

/** The top-level statements that call `solution`, read, print or exit, and those that need their results. */
function drivingStatements(code: Code): SyntaxNode[] {
  const statements = children(code.top).filter(({ name }) => !name.endsWith("Comment"));
  const names = (node: SyntaxNode): string[] =>
    descendants(node)
      .filter(({ name }) => /^Variable(Name|Definition)$/.test(name))
      .map((it) => code.textOf(it));
  const callees = (node: SyntaxNode): string[] =>
    descendants(node).flatMap((it) =>
      it.name === "CallExpression" && it.firstChild ? [code.textOf(it.firstChild)] : [],
    );
  const isDefinition = (node: SyntaxNode): boolean =>
    DEFINES.test(node.name) ||
    /^((const|let|var)\s+)?[\w$.]+\s*=\s*(async\s*)?(function\b|lambda\b|\([^)]*\)\s*=>|[\w$]+\s*=>)/.test(
      code.textOf(node),
    );

  const drivers = new Set(["solution"]);
  for (const node of statements.filter(isDefinition)) {
    if (callees(node).includes("solution")) drivers.add(names(node)[0] ?? "");
  }
  const results = new Set<string>();
  return statements.filter((node) => {
    if (isDefinition(node) || /^(const|let|var)?\s*solution\s*=/.test(code.textOf(node)))
      return false;
    const isTest =
      node.name === "AssertStatement" ||
      callees(node).some((callee) => drivers.has(callee) || DRIVES.test(callee)) ||
      names(node).some((name) => results.has(name));
    const [, targets = ""] = /^([^=(]*)=[^=]/.exec(code.textOf(node)) ?? [];
    if (isTest && !targets.includes("."))
      for (const name of targets.match(/[\p{L}\d_$]+/gu) ?? []) results.add(name);
    return isTest;
  });
}
