// The JavaScript harness inside the sandbox.

import { serve } from "../sandbox/protocol.js";
import { startHarness } from "./harness.js";

/** The browser tells it only to a listener for errors. */
function lineOfSyntaxError(error: SyntaxError): number | undefined {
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
