// The `follow` key of a view, which every scene with a moving camera shares.

import type { Control } from "../app/contract.js";
import { words } from "../app/words.js";

export function followControl(on: boolean): Control {
  return {
    kind: "toggle",
    home: "stage",
    label: words().follow,
    on,
    view: { follow: on ? undefined : "1" },
  };
}
