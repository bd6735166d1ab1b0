// A static file server for one folder, on loopback only.

import { createReadStream } from "node:fs";
import { realpath, stat } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, sep } from "node:path";
import { pipeline } from "node:stream";

/** @type {Record<string, string>} */
const CONTENT_TYPES = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".mjs": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".wasm": "application/wasm",
};

/**
 * The file that a request asks for, if it really lies in `folder`.
 * @param {string} folder
 * @param {string} url
 */
async function findFile(folder, url) {
  try {
    const path = decodeURIComponent(new URL(url, "http://localhost").pathname);
    const file = await realpath(join(folder, path.endsWith("/") ? `${path}index.html` : path));
    const stats = await stat(file);
    return file.startsWith(folder + sep) && stats.isFile() ? { file, size: stats.size } : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} folder
 * @param {number} port 0 takes any free one.
 * @returns {Promise<{ url: string, server: import("node:http").Server }>}
 */
export async function serve(folder, port) {
  const realFolder = await realpath(folder);
  const server = createServer(async (request, response) => {
    if (request.method !== "GET" && request.method !== "HEAD") {
      return response.writeHead(405, { Allow: "GET, HEAD" }).end();
    }
    const found = await findFile(realFolder, request.url ?? "/");
    if (!found) return response.writeHead(404).end("Not found");
    response.writeHead(200, {
      "Content-Type": CONTENT_TYPES[extname(found.file)] ?? "application/octet-stream",
      "Content-Length": found.size,
      "Cache-Control": "no-cache",
    });
    // The only failure left is a browser that hangs up, and then there is nobody to tell.
    return pipeline(createReadStream(found.file), response, () => {});
  });
  await new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, "127.0.0.1", () => resolve(undefined));
  });
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${address.port}/`, server };
}
