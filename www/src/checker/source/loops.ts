// What a source's loops and early returns say, read from the text alone.

import type { SyntaxNode } from "@lezer/common";
import { ancestors, type Code, children, type Span } from "./code.js";
import { Variables } from "./variables.js";

/** Fewer rounds or cells than this cost nothing worth naming. */
const LARGE_SIZE = 1000;

/** The `if` statements that do nothing but return 0. */
export function zeroTests(code: Code): { node: SyntaxNode; condition: SyntaxNode }[] {
  return code.named("IfStatement").flatMap((node) => {
    const [, condition, body] = children(node);
    const returnsZero =
      body && /^[\s:{]*return\s*\(?0[Lln]*\)?[\s;}]*((#|\/\/).*\s*)*$/.test(code.textOf(body));
    return condition && returnsZero ? [{ node, condition }] : [];
  });
}

/** Whether a line does a large amount of work whose size is written in the source. */
export function fixedCostAt(code: Code, line: number): boolean {
  const statement = code.statements.find(({ node }) => code.lineAt(node.from) === line)?.node;
  const loops = statement
    ? [statement, ...ancestors(statement)].filter((it) => code.isLoop(it))
    : [];
  const texts = [code.line(line), ...loops.map((loop) => headOf(code, loop))].map((it) =>
    code.textOf(it),
  );
  const constants = constantsOf(code);
  const sizes = texts
    .flatMap((text) => text.match(/\w+/g) ?? [])
    .map((word) => constants.get(word) ?? numberOf(word));
  return sizes.some((size) => size >= LARGE_SIZE);
}

/** The busiest loop that no count written in the source will end. */
export function openLoopAt(
  code: Code,
  counts: Record<number, number>,
): { line: number; laps: number } | undefined {
  const constants = constantsOf(code);
  const isCounted = (loop: SyntaxNode): boolean => {
    const head = code.textOf(headOf(code, loop));
    const [, bound] = /^for\b.*?(?:<=?|range\((?:\d+,)?)\s*(\w+)/s.exec(head) ?? [];
    const isOverItems = /^for\b[^;]*$/.test(head);
    return isOverItems || (bound !== undefined && (constants.get(bound) ?? numberOf(bound)) > 0);
  };
  const open = code.nodes.filter((node) => code.isLoop(node) && !isCounted(node));
  const loops = open
    .map((loop) => code.lineAt(loop.from))
    .map((line) => ({ line, laps: counts[line] ?? 0 }));
  const [busiest] = loops.sort((a, b) => b.laps - a.laps);
  // An inner loop that ends by itself can be busier than the outer one that never does.
  const outermost = loops.filter(({ laps }) => busiest && laps * 200 > busiest.laps && laps > 50);
  return outermost.sort((a, b) => a.line - b.line)[0];
}

export function headOf(code: Code, loop: SyntaxNode): Span {
  return { from: loop.from, to: code.bodyOf(loop)?.from ?? loop.to };
}

function constantsOf(code: Code): Map<string, number> {
  const named = new Variables(code).all.map(({ name, node }): [string, number] => {
    const rest = code.text.slice(node.to, code.line(code.lineAt(node.from)).to);
    const factors = /^\s*=\s*([\d_ *+]+)\s*([;,#/]|$)/.exec(rest)?.[1]?.split("*") ?? ["0"];
    return [name, factors.reduce((product, factor) => product * numberOf(factor), 1)];
  });
  const defined = [...code.text.matchAll(/#define\s+(\w+)\s+(\d+)/g)];
  return new Map([
    ...named,
    ...defined.map(([, name = "", value = ""]): [string, number] => [name, numberOf(value)]),
  ]);
}

function numberOf(word: string): number {
  return Number.parseFloat(word.replaceAll("_", "")) || 0;
}
