// What runs on today's Python and fails on 3.8, which published solutions give as the judge's.

import type { SyntaxNode } from "@lezer/common";
import type { Caution } from "../report.js";
import { ancestors, type Code } from "./code.js";
import { Variables } from "./variables.js";

const NEWER_NAMES: Record<string, string[]> = {
  functools: ["cache"],
  itertools: ["pairwise", "batched"],
  math: ["lcm", "nextafter", "cbrt", "exp2", "sumprod"],
  typing: ["TypeAlias", "Self"],
};
const NEWER_METHODS = /\.(bit_count|removeprefix|removesuffix)\s*\($/;
const NEWER_KEYWORDS = /^(?:\w+\.)?(zip|bisect\w*|insort\w*)\(.*\b(strict|key)\s*=/s;
const CONTAINERS = /^(\w+\.)?(list|dict|set|frozenset|tuple|type|deque|defaultdict|OrderedDict)$/;
const TYPING_NAMES =
  /^(List|Dict|Set|Tuple|Deque|DefaultDict|Optional|Union|Any|Iterable|Iterator|Sequence|Callable|Generator)$/;

export function newerPython(code: Code): Caution[] {
  const imports = code
    .named("ImportStatement")
    .map((node) => code.textOf(node))
    .join("\n");
  const defined = new Set(new Variables(code).all.map(({ name }) => name));
  const isLazy = /__future__.*\bannotations\b/.test(imports);
  const isKnown = (name: string): boolean =>
    defined.has(name) ||
    new RegExp(`\\b${name}\\b|typing\\s+import\\s+\\*`).test(imports) ||
    code.text.includes(`class ${name}`);

  /** The annotation of a local variable is never evaluated. */
  function isEvaluated(node: SyntaxNode): boolean {
    const annotation = ancestors(node).find(({ name }) => name === "TypeDef");
    return (
      !annotation ||
      !(isLazy || (annotation.parent?.name === "AssignStatement" && code.functionOf(annotation)))
    );
  }

  function newerFeature(node: SyntaxNode): string | undefined {
    const text = code.textOf(node);
    switch (node.name) {
      case "MatchStatement":
        return "match";
      case "BitOp":
        return text === "|" && ancestors(node).some(({ name }) => name === "TypeDef")
          ? code.textOf(node.parent ?? node)
          : undefined;
      case "MemberExpression": {
        const owner = code.textOf(node.firstChild ?? node);
        const isGeneric =
          node.getChild("Subscript") && CONTAINERS.test(owner) && !defined.has(owner);
        const isNewer =
          Object.hasOwn(NEWER_NAMES, owner) &&
          NEWER_NAMES[owner]?.includes(text.slice(owner.length + 1));
        return isGeneric
          ? `${owner}[…]`
          : isNewer
            ? text
            : NEWER_METHODS.exec(code.text.slice(node.from, node.to + 1))?.[1];
      }
      case "CallExpression": {
        const [, callee, keyword] = NEWER_KEYWORDS.exec(text) ?? [];
        const isOwn = node.lastChild
          ?.getChildren("VariableName")
          .some((it) => code.textOf(it) === keyword);
        return isOwn ? `${callee}(${keyword}=…)` : undefined;
      }
      case "Decorator":
        return text.includes("functools.cache\n") ? "functools.cache" : undefined;
      case "VariableName": {
        const isFrom = (module: string): boolean =>
          node.parent?.name === "ImportStatement"
            ? code.textOf(node.parent).startsWith(`from ${module} `)
            : !defined.has(text) && imports.includes(`from ${module} import *`);
        const module = Object.keys(NEWER_NAMES).find(
          (it) => NEWER_NAMES[it]?.includes(text) && isFrom(it),
        );
        return module && `${module}.${text}`;
      }
      default:
        return undefined;
    }
  }

  const found = code.nodes.filter(isEvaluated).flatMap((node) => {
    const isUnimported =
      node.name === "VariableName" &&
      TYPING_NAMES.test(code.textOf(node)) &&
      !isKnown(code.textOf(node));
    const feature = isUnimported ? code.textOf(node) : newerFeature(node);
    const kind = isUnimported ? ("unimported-type" as const) : ("newer-python" as const);
    return feature ? [{ code: kind, line: code.lineAt(node.from), feature }] : [];
  });
  return found.filter(
    ({ feature }, index) => found.findIndex((it) => it.feature === feature) === index,
  );
}
