// Keeps all that the page starts with in one script.
//
// esbuild makes a chunk for each set of entry points that share some files, which would cut the
// start-up code into a dozen requests. If every lazy part imports the start, there is one such set.

import { relative, resolve } from "node:path";

/**
 * @param {string} start The page's entry point.
 * @returns {import("esbuild").Plugin}
 */
export function oneFirstChunk(start) {
  const namespace = "lazy";
  return {
    name: namespace,
    setup(bundler) {
      bundler.onResolve({ filter: /./ }, async ({ kind, path, resolveDir }) => {
        if (kind !== "dynamic-import") return undefined;
        const found = await bundler.resolve(path, { kind: "import-statement", resolveDir });
        return { path: relative(".", found.path), namespace, errors: found.errors };
      });
      bundler.onLoad({ filter: /./, namespace }, ({ path }) => ({
        contents: `import ${quoted(start)}; export * from ${quoted(path)};`,
        resolveDir: resolve("."),
      }));
    },
  };
}

/** @param {string} path */
const quoted = (path) => JSON.stringify(resolve(path));
