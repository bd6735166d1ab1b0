// Each guard on the runners that the command serves.

import assert from "node:assert/strict";
import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { after, test } from "node:test";
import { importSource } from "../../tools/source.mjs";
import { startCommand, until } from "../support/command.mjs";
import { ballInCpp } from "../support/solutions.mjs";

const command = startCommand(["--port", "0"]);
after(command.stop);
const address = new URL(await command.address());
const key = address.searchParams.get("key");

async function send(action, body, { method = "POST", ...headers } = {}) {
  const all = Object.entries({ origin: address.origin, "gridstep-key": key, ...headers }).filter(
    ([, value]) => value,
  );
  const sent = request(`${address.origin}/runner/${action}`, {
    method,
    headers: Object.fromEntries(all),
    agent: false,
  });
  sent.end(method === "POST" ? JSON.stringify(body) : undefined);
  return (await once(sent, "response"))[0];
}

async function openRun(source) {
  const opened = await send("open", { language: "cpp" });
  const run = opened.headers["gridstep-run"];
  const ask = async (action, body) => JSON.parse(await text(await send(action, { run, ...body })));
  const [program] = await ask("prepare", { sources: [source], purpose: "study" });
  const call = async (n, mostMs) =>
    (await ask("call", { program, inputs: [`[${n},1,0,0,[[0,1]]]`], limits: { mostMs } }))[0];
  return { call, run, program, close: () => opened.destroy() };
}

test("it listens on loopback alone, with a new key at each start", async () => {
  const { serve } = await importSource("cli/serve.ts");
  const { url, server } = await serve("dist/site", 0);
  assert.equal(server.address().address, "127.0.0.1");
  server.close();
  assert.match(key, /^[\da-f]{48}$/);
  assert.notEqual(new URL(url).searchParams.get("key"), key);
});

test("every request needs the key, this host and this origin, and none is opened to other sites", async () => {
  for (const action of ["greet", "open", "prepare", "call"]) {
    for (const headers of [
      { "gridstep-key": "" },
      { "gridstep-key": key.replace(/.$/, "x") },
      { origin: "" },
      { origin: "null" },
      { origin: "http://localhost:1" },
      { host: `other.invalid:${address.port}`, origin: `http://other.invalid:${address.port}` },
      { method: "OPTIONS", origin: "http://other.invalid" },
    ]) {
      const response = (await send(action, { language: "cpp" }, headers)).resume();
      assert.equal(response.statusCode, 403, `${action} ${JSON.stringify(headers)}`);
      assert.doesNotMatch(Object.keys(response.headers).join(), /access-control/);
    }
  }
  assert.equal((await send("greet", {})).resume().statusCode, 200);
  assert.deepEqual(command.leftovers(), []);
});

test("a request that is too large or makes no sense is refused", async () => {
  assert.equal(
    (await send("greet", { padding: "x".repeat(17 * 2 ** 20) })).resume().statusCode,
    413,
  );
  assert.equal((await send("open", { language: "sh" })).resume().statusCode, 400);
  assert.equal((await send("prepare", { run: "none", sources: [""] })).resume().statusCode, 404);
});

test("one run goes at a time, within limits, and leaves nothing when its page is gone", async () => {
  const { call, close, run, program } = await openRun(
    ballInCpp(
      `if (n == 1) for (volatile bool on = true; on;) {}
       if (n == 2) return std::vector<char>(8LL << 30).size();
       if (n == 3) for (int i = 0; i < 1000000; i++) std::puts("more");
       std::fopen("left-behind.txt", "w");
       return 5;`,
      "#include <cstdio>\n",
    ),
  );
  assert.equal((await send("open", { language: "java" })).resume().statusCode, 409);
  assert.equal(
    (await send("call", { run, program, inputs: ["[1]\ncall"] })).resume().statusCode,
    400,
  );
  assert.equal((await call(1, 50)).ending.how, "out-of-time");
  if (process.platform === "linux") assert.equal((await call(2, 9000)).ending.how, "out-of-memory");
  const { ending, printed } = await call(3, 9000);
  assert.deepEqual([ending.shown, printed.length <= 12_000], ["5", true]);

  const spinning = call(1, 30_000).catch(() => {});
  await until(() => process.platform !== "linux" || command.processes().length === 2);
  close();
  await until(() => command.leftovers().length === 0);
  await spinning;
});
