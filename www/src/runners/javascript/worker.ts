// The JavaScript harness inside the sandbox.

import { serve } from "../sandbox/protocol.js";
import { startHarness, type WebKitPlace } from "./harness.js";

/** Browsers other than WebKit tell it only to a listener for errors. */
function lineOfSyntaxError(error: SyntaxError & WebKitPlace): number | undefined {
  if (error.line) return error.line;
  let line: number | undefined;
  const listener = (event: ErrorEvent): void => {
    event.preventDefault();
    line = event.lineno;
  };
  addEventListener("error", listener, { once: true });
  reportError(error);
  return line;
}

serve(async () => startHarness(lineOfSyntaxError));
