// Serves the page and its runners, on loopback only.

import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { sendFile } from "./files.js";
import { RunnerService } from "./runner-service.js";

export interface Served {
  /** With the key that lets the page run code. */
  url: string;
  server: Server;
  service: RunnerService;
}

/** Port 0 takes any free one. */
export async function serve(folder: string, port: number): Promise<Served> {
  const service = new RunnerService();
  const server = createServer((request, response) => {
    if (request.url?.startsWith("/runner/")) void service.answer(request, response);
    else void sendFile(folder, request, response);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = server.address() as AddressInfo;
  return { url: `http://127.0.0.1:${address.port}/?key=${service.key}`, server, service };
}
