// The page's language: the browser's at first, then the user's choice.

import { recall, remember } from "./storage.js";

export type Language = "en" | "ko";

function preferred(): Language {
  const wishes = [recall("language"), ...navigator.languages];
  return wishes.find((wish) => /^(ko|en)\b/.test(wish ?? ""))?.startsWith("ko") ? "ko" : "en";
}

let current = preferred();
const listeners: (() => void)[] = [];

export function language(): Language {
  return current;
}

export function setLanguage(choice: Language): void {
  current = choice;
  remember("language", choice);
  for (const listener of listeners) listener();
}

/** Calls `render` now, and again whenever the language changes. */
export function withLanguage(render: () => void): void {
  listeners.push(render);
  render();
}

/** Pairs two sets of words, which must have the same shape. The result gives the current one. */
export function translated<T>(en: T, ko: NoInfer<T>): () => T {
  return () => (current === "ko" ? ko : en);
}

/** 1234567 as "1,234,567", which both languages write alike. */
export function digits(value: number | bigint): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "1 row" or "2 rows". */
export function counted(count: number | bigint, one: string, many = `${one}s`): string {
  return `${digits(count)} ${Number(count) === 1 ? one : many}`;
}
