import { requireWasm, type Worded } from "./wasm.js";

/** The codes and numbers that Rust gives for a refusal, from which the page words its own message. */
export interface ErrorDetails {
  /** Names the cause, as in "off-grid". */
  code: string;
  /** The argument at fault, and the row and the position in it, from 0. */
  field?: string | undefined;
  index?: number | undefined;
  item?: number | undefined;
  /** Where in a text, from 1. */
  line?: number | undefined;
  column?: number | undefined;
}

/** Thrown for any input that is refused. The module stays usable. */
export class InputError extends Error implements ErrorDetails {
  override readonly name = "InputError";
  declare readonly code: string;
  declare readonly field?: string;
  declare readonly index?: number;
  declare readonly item?: number;
  declare readonly line?: number;
  declare readonly column?: number;

  constructor(message: string, details: ErrorDetails) {
    super(message);
    Object.assign(this, details);
  }
}

/** Calls into Rust, and turns a refusal of the arguments into an `InputError`. */
export function checked<T>(call: () => T): T {
  requireWasm();
  try {
    return call();
  } catch (thrown) {
    if (thrown instanceof Error) throw thrown;
    const { value, message } = thrown as Worded<import("./wasm.js").InputError>;
    throw new InputError(message, { ...value.fault, ...value.place });
  }
}
