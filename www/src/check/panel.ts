import type { CheckerHost } from "./host.js";

export function mountChecker(_panel: HTMLElement, _host: CheckerHost): void {}
