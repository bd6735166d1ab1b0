// The page's language: the browser's at first, then the user's choice.

import type { Language } from "../../wording.js";
import { recall, remember } from "../lib/storage.js";
import { state, update } from "./state.js";

/** `wanted` is the language of the lesson that led here. */
export function startLanguage(wanted: string | null): void {
  const wishes = [wanted, recall("language"), ...navigator.languages];
  const wish = wishes.find((each) => /^(ko|en)\b/.test(each ?? ""));
  update({ language: wish?.startsWith("ko") ? "ko" : "en" });
  if (wanted) remember("language", state.language);
}

export function otherLanguage(): Language {
  return state.language === "ko" ? "en" : "ko";
}

export function toggleLanguage(): void {
  remember("language", otherLanguage());
  update({ language: otherLanguage() });
}

/** Pairs two sets of words, which must have the same shape. The result gives the current one. */
export function translated<T>(en: T, ko: NoInfer<T>): () => T {
  return () => (state.language === "ko" ? ko : en);
}
