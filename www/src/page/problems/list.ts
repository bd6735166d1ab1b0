import type { Problem } from "../app/contract.js";
import { ball } from "./ball/problem.js";
import { robots } from "./robots/problem.js";

/** The page opens on the first. */
export const PROBLEMS: [Problem, ...Problem[]] = [ball, robots];
