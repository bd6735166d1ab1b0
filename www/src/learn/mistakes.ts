// What code with a known mistake returns, from the checker's models of them.

import { loadChecker, mistakesOf } from "../engine/check.js";
import url from "../engine/generated/checker_bg.wasm";
import { compile } from "../page/app/wasm-module.js";
import type { RichText } from "../page/lib/rich-text.js";
import { digits } from "../wording.js";
import type { Staged } from "./staging.js";
import { words } from "./words.js";

let loading: Promise<void> | undefined;

/** Await it before the rest. The models are in a wasm file that only these figures need. */
export function loadMistakes(): Promise<void> {
  loading ??= loadChecker(compile(url));
  return loading;
}

export function wrongAnswer(code: string, { input }: Staged): string {
  const mistake = mistakesOf(input.problem).find((it) => it.code === code);
  const answer = mistake?.replay(input)?.answer;
  return answer === undefined ? words().crash : digits(answer);
}

export function verdictOn(code: string, staged: Staged): RichText {
  return words().verdict(wrongAnswer(code, staged), digits(staged.answer));
}
