// Who may ask for code to be run: only the page that this very server gave its key to.

import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";

/** Room for the judge's largest input several times over, or for a batch of changed sources. */
const MOST_BYTES = 16 * 2 ** 20;

export class Refusal extends Error {
  constructor(
    readonly status: number,
    reason: string,
  ) {
    super(reason);
  }
}

/** The request's JSON. Throws a `Refusal` if anything about it is off. */
export async function admit(
  request: IncomingMessage,
  key: string,
): Promise<Record<string, unknown>> {
  const { host, origin, "gridstep-key": given = "" } = request.headers;
  const port = request.socket.localPort === 80 ? "" : `:${request.socket.localPort}`;
  // Another name for this address is how a foreign site would become the same origin.
  if (host !== `127.0.0.1${port}` && host !== `localhost${port}`)
    throw new Refusal(403, "Wrong host");
  if (origin !== `http://${host}`) throw new Refusal(403, "Wrong origin");
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  if (!timingSafeEqual(digest(String(given)), digest(key))) throw new Refusal(403, "Wrong key");
  if (request.method !== "POST") throw new Refusal(405, "Only POST");

  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request) {
    size += chunk.length;
    if (size <= MOST_BYTES) chunks.push(chunk);
  }
  if (size > MOST_BYTES) throw new Refusal(413, "Too large");
  try {
    return { ...JSON.parse(Buffer.concat(chunks).toString()) };
  } catch {
    throw new Refusal(400, "Not JSON");
  }
}
