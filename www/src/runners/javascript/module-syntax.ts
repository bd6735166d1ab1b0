// Turns `import` and `export` into what may stand inside a function, without moving a line.

const START = String.raw`(?<=(?:^|[;}]|\*/)[ \t]*)`;
const statement = (pattern: RegExp): RegExp => new RegExp(START + pattern.source, "gm");

const IMPORT = statement(/import\b\s*(?:([\w$\s{},*]+?)\s*from\s*)?(["'][^"'\n]*["'])/);
const EXPORT_LIST = statement(/export\s*\{([^}]*)\}/);
const DEFAULT_DECLARATION = statement(/export\s+default\s+(?=function\s+([\w$]+))/);
const DEFAULT_VALUE = statement(/export\s+default\b/);
const EXPORT = statement(/export\s+(?=(?:async|function|class|const|let|var)\b)/);

export function asFunctionBody(source: string): string {
  const rewrites: [RegExp, (first: string, second: string) => string][] = [
    [/^#!.*/g, () => ""],
    [IMPORT, (clause = "", from) => `const {${boundNames(clause)}} = require(${from});`],
    [EXPORT_LIST, (list) => list.split(",").map(exportOne).join("")],
    [DEFAULT_DECLARATION, (name) => `module.exports.default = ${name}; `],
    [DEFAULT_VALUE, () => "module.exports.default ="],
    [EXPORT, () => ""],
  ];
  return rewrites.reduce(
    (text, [pattern, rewrite]) =>
      text.replace(pattern, (old, first, second) => lineBreaksOf(old) + rewrite(first, second)),
    source,
  );
}

/** Every property of a required module is the same stand-in, so only the local names matter. */
function boundNames(clause: string): string {
  return clause.match(/[\w$]+(?=\s*(?:[,}]|$))/g)?.join(", ") ?? "";
}

function exportOne(item: string): string {
  const [local, name = local] = item.trim().split(/\s+as\s+/);
  return local ? `Object.defineProperty(module.exports, "${name}", { get: () => ${local} });` : "";
}

function lineBreaksOf(text: string): string {
  return text.replace(/[^\n]/g, "");
}
